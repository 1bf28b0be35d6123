#pragma once

#include <grip3d/Bindings.h>
#include <grip3d/CameraController.h>
#include <grip3d/HostTool.h>
#include <grip3d/Manipulator.h>
#include <grip3d/Scene.h>
#include <grip3d/Theme.h>

#include <QOpenGLWidget>

namespace grip3d {

class WidgetParts;

/// Shows a Scene, and lets the user move, turn and scale its objects with handles, keys, a pen or fingers.
///
/// The edit signals are those of manipulator(), which states their contract. A slot may do anything, except delete
/// the widget at once: use `deleteLater()`. A setter that gets an unusable value logs one warning and changes nothing,
/// and one that gets the current value does nothing.
class GRIP3D_WIDGET_EXPORT ManipulatorWidget : public QOpenGLWidget {
    Q_OBJECT
    /// What a drag on the selection does.
    Q_PROPERTY(grip3d::Tool tool READ tool WRITE setTool NOTIFY toolChanged)
    /// The axes of handles and axis keys.
    Q_PROPERTY(grip3d::Space space READ space WRITE setSpace NOTIFY spaceChanged)
    /// What the selection turns and scales about.
    Q_PROPERTY(grip3d::Pivot pivot READ pivot WRITE setPivot NOTIFY pivotChanged)
    /// What one world unit is called in read-outs and typed values.
    Q_PROPERTY(grip3d::LengthUnit lengthUnit READ lengthUnit WRITE setLengthUnit NOTIFY lengthUnitChanged)
    /// Whether edits snap; off by default. Ctrl inverts it during an edit.
    Q_PROPERTY(bool snapEnabled READ snapEnabled WRITE setSnapEnabled NOTIFY snapEnabledChanged)
    /// What a move snaps to, besides its step; nothing by default.
    Q_PROPERTY(grip3d::SnapTargets snapTargets READ snapTargets WRITE setSnapTargets NOTIFY snapTargetsChanged)
    /// Whether a snap to a face turns the object's up axis along its normal; off by default.
    Q_PROPERTY(bool alignToFaces READ alignToFaces WRITE setAlignToFaces NOTIFY alignToFacesChanged)
    /// The step of a snapped move and of a nudge, in world units; 1 by default.
    Q_PROPERTY(double translationStep READ translationStep WRITE setTranslationStep NOTIFY translationStepChanged)
    /// The step of a snapped rotation, in degrees; 10 by default.
    Q_PROPERTY(double rotationStep READ rotationStep WRITE setRotationStep NOTIFY rotationStepChanged)
    /// The step of a snapped scale factor; 0.1 by default.
    Q_PROPERTY(double scaleStep READ scaleStep WRITE setScaleStep NOTIFY scaleStepChanged)
    /// The plane in which DirectTool moves an object.
    Q_PROPERTY(grip3d::DirectPlane directPlane READ directPlane WRITE setDirectPlane NOTIFY directPlaneChanged)
    /// What DirectTool may do, with a mouse or with fingers; all three by default.
    Q_PROPERTY(grip3d::Channels directChannels READ directChannels WRITE setDirectChannels NOTIFY directChannelsChanged)
    /// By how much a notch of the wheel enlarges an object in DirectTool; 0.1 by default.
    Q_PROPERTY(double wheelScaleStep READ wheelScaleStep WRITE setWheelScaleStep NOTIFY wheelScaleStepChanged)
    /// How the camera projects. Changing it keeps the framing.
    Q_PROPERTY(grip3d::Projection projection READ projection WRITE setProjection NOTIFY projectionChanged)
    /// The vertical field of view, from 1 to 150 degrees; 45 by default.
    Q_PROPERTY(double fieldOfView READ fieldOfView WRITE setFieldOfView NOTIFY fieldOfViewChanged)
    /// The world axis that points up.
    Q_PROPERTY(grip3d::UpAxis upAxis READ upAxis WRITE setUpAxis NOTIFY upAxisChanged)
    /// The height of the ground along the up axis; 0 by default.
    Q_PROPERTY(double groundHeight READ groundHeight WRITE setGroundHeight NOTIFY groundHeightChanged)
    /// The preset of the camera's bindings. Changing it replaces those in bindings(), and keeps the keys.
    Q_PROPERTY(grip3d::Navigation navigation READ navigation WRITE setNavigation NOTIFY navigationChanged)
    /// How a drag orbits.
    Q_PROPERTY(grip3d::OrbitStyle orbitStyle READ orbitStyle WRITE setOrbitStyle NOTIFY orbitStyleChanged)
    /// What scrolling on a trackpad does. With Ctrl it always zooms.
    Q_PROPERTY(
        grip3d::TrackpadScroll trackpadScroll READ trackpadScroll WRITE setTrackpadScroll NOTIFY trackpadScrollChanged)
    /// How long a change of view takes, in milliseconds; 250 by default. 0 means no animation and no inertia.
    Q_PROPERTY(int animationDuration READ animationDuration WRITE setAnimationDuration NOTIFY animationDurationChanged)
    /// Whether a drag looks around and keys move the camera, in perspective.
    Q_PROPERTY(bool flying READ isFlying WRITE setFlying NOTIFY flyingChanged DESIGNABLE false STORED false)
    /// Whether the ground grid is drawn; on by default.
    Q_PROPERTY(bool gridVisible READ gridVisible WRITE setGridVisible NOTIFY gridVisibleChanged)
    /// Whether the view cube is shown, where there is room for it; on by default.
    Q_PROPERTY(bool viewCubeVisible READ viewCubeVisible WRITE setViewCubeVisible NOTIFY viewCubeVisibleChanged)
    /// The colours of the axes, unless a theme is set.
    Q_PROPERTY(grip3d::ColorSet colorSet READ colorSet WRITE setColorSet NOTIFY colorSetChanged)
    /// Samples for each pixel of the scene, from 0 to 32; 4 by default. Handles are smooth either way.
    Q_PROPERTY(int samples READ samples WRITE setSamples NOTIFY samplesChanged)

public:
    /// Draws the host's own geometry, as @p camera sees it, into the framebuffer that is bound. The background is
    /// there already and the depth test is on; our objects follow, in the same depth buffer. It may leave any OpenGL
    /// state, but must not clear, set the depth range or change the scene. A very deep view calls it once for each of
    /// several ranges of depth, with the camera's clip planes set to match.
    using PaintHook = std::function<void(const Camera& camera)>;

    /// A widget with an empty scene of its own.
    explicit ManipulatorWidget(QWidget* parent = nullptr);
    /// Cancels an edit in progress.
    ~ManipulatorWidget() override;

    /// Returns true if this system has the OpenGL 3.3 or OpenGL ES 3.0 that the widget needs; if not, @p error says
    /// why. Ask before showing one, since Qt crashes where it has no OpenGL. It needs a QApplication.
    ///
    /// Qt composes a window in a context of QSurfaceFormat::defaultFormat(). Where the widget's context cannot share
    /// with that, as on macOS, this function and the constructor make the widget's format the default.
    static bool isOpenGLUsable(QString* error = nullptr);

    Scene* scene() const;                        ///< Never null: its own, unless another is set and alive.
    void setScene(Scene* scene);                 ///< Not owned; null goes back to its own. It cancels an edit.
    CameraController* cameraController() const;  ///< Its own, for all of its life.
    Manipulator* manipulator() const;            ///< Its own, for all of its life.
    QUndoStack* undoStack() const;               ///< Null without one.
    void setUndoStack(QUndoStack* stack);        ///< Not owned. Each finished edit pushes one command.
    std::optional<GizmoHandle> handleAt(const QPointF& position) const;  ///< The handle there, as drawn now.
    Bindings bindings() const;                                           ///< What buttons and keys do.
    void setBindings(const Bindings& bindings);                          ///< Replaces the whole table.
    Theme theme() const;                                                 ///< The colours in use.
    void setTheme(const std::optional<Theme>& theme);  ///< Without one, the colours follow the palette.
    void setHostTool(HostTool* tool);                  ///< Not owned. A tool that is destroyed stops being used.
    void setPaintHook(PaintHook hook);  ///< With one, every frame is drawn whole; call `update()` to ask for one.
    QString status() const;             ///< The text of the last statusChanged().
    QSize sizeHint() const override;    ///< 640 × 480.

    /// @cond
    // The getters of the properties above.
    grip3d::Tool tool() const;
    grip3d::Space space() const;
    grip3d::Pivot pivot() const;
    grip3d::LengthUnit lengthUnit() const;
    bool snapEnabled() const;
    grip3d::SnapTargets snapTargets() const;
    bool alignToFaces() const;
    double translationStep() const;
    double rotationStep() const;
    double scaleStep() const;
    grip3d::DirectPlane directPlane() const;
    grip3d::Channels directChannels() const;
    double wheelScaleStep() const;
    grip3d::Projection projection() const;
    double fieldOfView() const;
    grip3d::UpAxis upAxis() const;
    double groundHeight() const;
    grip3d::Navigation navigation() const;
    grip3d::OrbitStyle orbitStyle() const;
    grip3d::TrackpadScroll trackpadScroll() const;
    int animationDuration() const;
    bool isFlying() const;
    bool gridVisible() const;
    bool viewCubeVisible() const;
    grip3d::ColorSet colorSet() const;
    int samples() const;
    /// @endcond

public Q_SLOTS:
    void fitAll();        ///< Frames all that is visible. Before the widget is shown, it waits for its final size.
    void fitSelection();  ///< Frames the selection; without one, everything.
    void setView(grip3d::StandardView view);  ///< Looks from a named side.
    void viewFront();                         ///< For forms: setView() with FrontView.
    void viewBack();                          ///< For forms: setView() with BackView.
    void viewLeft();                          ///< For forms: setView() with LeftView.
    void viewRight();                         ///< For forms: setView() with RightView.
    void viewTop();                           ///< For forms: setView() with TopView.
    void viewBottom();                        ///< For forms: setView() with BottomView.
    void viewIsometric();                     ///< For forms: setView() with IsometricView.
    void selectAll();                         ///< Scene::selectAll().
    void dropToGround();                      ///< Manipulator::dropToGround().
    /// Lets the user click a face, and lays the part on it: the selection if the face is of it, else that object.
    void pickFaceToLayFlat();
    /// Lets the user click a point of any object, with snapping, and makes it the CustomPivot. Nothing moves.
    void pickPivot();

    /// @cond
    // The setters of the properties above.
    void setTool(grip3d::Tool tool);
    void setSpace(grip3d::Space space);
    void setPivot(grip3d::Pivot pivot);
    void setLengthUnit(grip3d::LengthUnit unit);
    void setSnapEnabled(bool enabled);
    void setSnapTargets(grip3d::SnapTargets targets);
    void setAlignToFaces(bool aligns);
    void setTranslationStep(double length);
    void setRotationStep(double degrees);
    void setScaleStep(double factor);
    void setDirectPlane(grip3d::DirectPlane plane);
    void setDirectChannels(grip3d::Channels channels);
    void setWheelScaleStep(double fraction);
    void setProjection(grip3d::Projection projection);
    void setFieldOfView(double degrees);
    void setUpAxis(grip3d::UpAxis axis);
    void setGroundHeight(double height);
    void setNavigation(grip3d::Navigation navigation);
    void setOrbitStyle(grip3d::OrbitStyle style);
    void setTrackpadScroll(grip3d::TrackpadScroll scroll);
    void setAnimationDuration(int milliseconds);
    void setFlying(bool flying);
    void setGridVisible(bool visible);
    void setViewCubeVisible(bool visible);
    void setColorSet(grip3d::ColorSet colorSet);
    void setSamples(int samples);
    /// @endcond

Q_SIGNALS:
    void started(const grip3d::Edit& edit);           ///< A drag has passed its threshold, or a key has begun an edit.
    void translating(const Eigen::Vector3d& offset);  ///< The total since started(), in world space.
    void rotated(const Eigen::AngleAxisd& rotation);  ///< The total, about a world axis; it runs past a full turn.
    void scaled(const Eigen::Vector3d& factors);      ///< The total, along the axes of Edit::frame.
    void finished(const grip3d::Edit& edit);          ///< The edit is committed, and its undo command pushed.
    void canceled();                                  ///< The edit has ended without a change.
    void selectionChanged();                          ///< The selection of scene() is another.
    /// The read-out, such as "Move X 12.5 mm", ready for a QLabel. It stays from finished() to the next edit.
    void statusChanged(const QString& text);
    void bindingsChanged();  ///< Emitted when setBindings(), or a change of #navigation, changes bindings().
    void cameraChanged();    ///< CameraController::cameraChanged().
    void sceneChanged();     ///< scene() is another. Where the last one was destroyed, it comes from the event loop.

    /// @cond
    // The notifications of the properties above.
    void toolChanged(grip3d::Tool tool);
    void spaceChanged(grip3d::Space space);
    void pivotChanged(grip3d::Pivot pivot);
    void lengthUnitChanged(grip3d::LengthUnit unit);
    void snapEnabledChanged(bool enabled);
    void snapTargetsChanged(grip3d::SnapTargets targets);
    void alignToFacesChanged(bool aligns);
    void translationStepChanged(double length);
    void rotationStepChanged(double degrees);
    void scaleStepChanged(double factor);
    void directPlaneChanged(grip3d::DirectPlane plane);
    void directChannelsChanged(grip3d::Channels channels);
    void wheelScaleStepChanged(double fraction);
    void projectionChanged(grip3d::Projection projection);
    void fieldOfViewChanged(double degrees);
    void upAxisChanged(grip3d::UpAxis axis);
    void groundHeightChanged(double height);
    void navigationChanged(grip3d::Navigation navigation);
    void orbitStyleChanged(grip3d::OrbitStyle style);
    void trackpadScrollChanged(grip3d::TrackpadScroll scroll);
    void animationDurationChanged(int milliseconds);
    void flyingChanged(bool flying);
    void gridVisibleChanged(bool visible);
    void viewCubeVisibleChanged(bool visible);
    void colorSetChanged(grip3d::ColorSet colorSet);
    void samplesChanged(int samples);
    /// @endcond

protected:
    /// @cond
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    QPaintDevice* redirected(QPoint* offset) const override;
    /// @endcond

private:
    std::unique_ptr<WidgetParts> m_parts;
};

}  // namespace grip3d
