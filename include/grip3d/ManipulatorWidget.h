#pragma once

#include <grip3d/ViewController.h>

#include <QOpenGLWidget>

namespace grip3d {

class ManipulatorWidgetPrivate;

/// Shows a Scene, and lets the user move, rotate and scale its objects with handles, keys, a pen or fingers. It is a
/// ViewController with an OpenGL renderer and properties for Qt Designer.
///
/// The edit signals are those of manipulator(), which states their contract. A slot may do anything, except delete
/// the widget at once: use `deleteLater()`. A setter that gets an unusable value logs one warning and changes nothing,
/// and one that gets the current value does nothing.
class GRIP3D_WIDGET_EXPORT ManipulatorWidget : public QOpenGLWidget {
    Q_OBJECT
    /// The handles that the selection shows, or how it is dragged without any.
    Q_PROPERTY(grip3d::Tool tool READ tool WRITE setTool NOTIFY toolChanged)
    /// Whether hovering, clicks and selection boxes choose objects, or faces, edges or vertices.
    Q_PROPERTY(
        grip3d::SelectionMode selectionMode READ selectionMode WRITE setSelectionMode NOTIFY selectionModeChanged)
    /// The axes of handles and axis keys.
    Q_PROPERTY(grip3d::Space space READ space WRITE setSpace NOTIFY spaceChanged)
    /// The point about which the selection rotates and scales.
    Q_PROPERTY(grip3d::Pivot pivot READ pivot WRITE setPivot NOTIFY pivotChanged)
    /// The unit of one world unit, in read-outs and typed values.
    Q_PROPERTY(grip3d::LengthUnit lengthUnit READ lengthUnit WRITE setLengthUnit NOTIFY lengthUnitChanged)
    /// Whether edits snap; off by default. Ctrl inverts it during an edit.
    Q_PROPERTY(bool snapEnabled READ snapEnabled WRITE setSnapEnabled NOTIFY snapEnabledChanged)
    /// What a move snaps to, besides its step; nothing by default.
    Q_PROPERTY(grip3d::SnapTargets snapTargets READ snapTargets WRITE setSnapTargets NOTIFY snapTargetsChanged)
    /// Whether a snap to a face turns the object's up axis along its normal; off by default.
    Q_PROPERTY(bool alignToFaces READ alignToFaces WRITE setAlignToFaces NOTIFY alignToFacesChanged)
    /// Whether edited objects stop where they touch others; off by default.
    Q_PROPERTY(bool collisionsEnabled READ collisionsEnabled WRITE setCollisionsEnabled NOTIFY collisionsEnabledChanged)
    /// Whether a move shows the gap to the nearest object in its direction; off by default.
    Q_PROPERTY(bool gapVisible READ gapVisible WRITE setGapVisible NOTIFY gapVisibleChanged)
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
    /// Perspective or orthographic. Changing it keeps the framing.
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
    /// Where the buttons and the keypad for fingers appear, once the widget is touched.
    Q_PROPERTY(
        grip3d::TouchControls touchControls READ touchControls WRITE setTouchControls NOTIFY touchControlsChanged)
    /// Whether a tap with two fingers undoes, and one with three redoes; on by default.
    Q_PROPERTY(bool undoTapsEnabled READ undoTapsEnabled WRITE setUndoTapsEnabled NOTIFY undoTapsEnabledChanged)
    /// How long a change of view takes, in milliseconds; 250 by default. 0 means no animation and no inertia.
    Q_PROPERTY(int animationDuration READ animationDuration WRITE setAnimationDuration NOTIFY animationDurationChanged)
    /// Whether a drag looks around and keys move the camera, in perspective.
    Q_PROPERTY(bool flying READ isFlying WRITE setFlying NOTIFY flyingChanged DESIGNABLE false STORED false)
    /// Whether clicks on points, edges and faces measure them.
    Q_PROPERTY(bool measuring READ isMeasuring WRITE setMeasuring NOTIFY measuringChanged DESIGNABLE false STORED false)
    /// How surfaces are drawn; ShadedWithEdgesStyle by default.
    Q_PROPERTY(grip3d::DisplayStyle displayStyle READ displayStyle WRITE setDisplayStyle NOTIFY displayStyleChanged)
    /// Whether the ground grid is drawn; on by default.
    Q_PROPERTY(bool gridVisible READ gridVisible WRITE setGridVisible NOTIFY gridVisibleChanged)
    /// Whether the view cube is shown, where there is room for it; on by default.
    Q_PROPERTY(bool viewCubeVisible READ viewCubeVisible WRITE setViewCubeVisible NOTIFY viewCubeVisibleChanged)
    /// The colours of the axes, unless a theme is set.
    Q_PROPERTY(grip3d::ColorSet colorSet READ colorSet WRITE setColorSet NOTIFY colorSetChanged)
    /// The multisampling of the scene, from 0 to 32 samples; 4 by default. Handles are always antialiased.
    Q_PROPERTY(int samples READ samples WRITE setSamples NOTIFY samplesChanged)

public:
    /// Draws the host's own geometry, as @p camera sees it, into the framebuffer that is bound. The depth test is on,
    /// and the depth buffer is shared with the scene's objects. It may leave any OpenGL state, but must not clear, set
    /// the depth range or change the scene. A very deep view calls it once for each of several depth ranges, with the
    /// camera's clip planes set to match.
    using PaintHook = std::function<void(const Camera& camera)>;
    /// When a PaintHook runs. The handles are drawn after both stages.
    enum class PaintStage {
        BeforeObjects,  ///< After the background. Use it for opaque geometry.
        AfterObjects  ///< After the opaque objects and the grid, for blending. Leave writing to the alpha channel off.
    };

    /// The longest side of renderImage(), in pixels.
    GRIP3D_CONSTANT static constexpr int maxImageSide = 16384;

    /// Constructs a widget with an empty scene of its own, and @p parent.
    explicit ManipulatorWidget(QWidget* parent = nullptr);
    /// Cancels an edit in progress.
    ~ManipulatorWidget() override;

    /// Returns true if this system has the OpenGL 3.3 or OpenGL ES 3.0 that the widget needs; if not, @p error says
    /// why. Ask before showing one, since Qt crashes where it has no OpenGL. It needs a QApplication.
    ///
    /// Qt composes a window in a context of QSurfaceFormat::defaultFormat(). Where the widget's context cannot share
    /// with that, as on macOS, this function and the constructor make the widget's format the default.
    static bool isOpenGLUsable(QString* error = nullptr);

    /// Returns the controller that handles the widget's input and holds most of its settings. The widget owns it.
    ViewController* viewController() const;
    Scene* scene() const;                                                ///< See ViewController::scene().
    void setScene(Scene* scene);                                         ///< See ViewController::setScene().
    CameraController* cameraController() const;                          ///< See ViewController::cameraController().
    Manipulator* manipulator() const;                                    ///< See ViewController::manipulator().
    QUndoStack* undoStack() const;                                       ///< See ViewController::undoStack().
    void setUndoStack(QUndoStack* stack);                                ///< See ViewController::setUndoStack().
    void addHandle(ValueHandle* handle);                                 ///< See ViewController::addHandle().
    void removeHandle(ValueHandle* handle);                              ///< See ViewController::removeHandle().
    std::optional<GizmoHandle> handleAt(const QPointF& position) const;  ///< See ViewController::handleAt().
    Bindings bindings() const;                                           ///< See ViewController::bindings().
    void setBindings(const Bindings& bindings);                          ///< See ViewController::setBindings().
    Theme theme() const;                                                 ///< See ViewController::theme().
    void setTheme(const std::optional<Theme>& theme);                    ///< See ViewController::setTheme().
    void setHostTool(HostTool* tool);                                    ///< See ViewController::setHostTool().
    QList<Plane> sectionPlanes() const;                                  ///< See ViewController::sectionPlanes().
    /// Adds @p model to the scene, converted to this view's #lengthUnit and #upAxis. Returns its top-level objects.
    QList<ObjectId> addModel(const Model& model);
    /// Returns the whole scene as a model that records this view's #lengthUnit and #upAxis.
    Model toModel() const;
    /// See ViewController::setSectionPlanes(). Closed meshes get a hatched cap, and all get an outline.
    void setSectionPlanes(const QList<Plane>& planes);
    /// Returns a picture of the scene and its labels, without handles or selection. It shows the same height of the
    /// world as the widget, with lines and text scaled to match. It works before the widget is shown, but then without
    /// paint hooks. If a side of @p size is not between 1 and #maxImageSide, it logs a warning and returns a null
    /// image.
    QImage renderImage(const QSize& size, ImageBackground background = ViewBackground);
    /// Sets the @p hook of one @p stage. With any hook, every frame is drawn in full; call `update()` to ask for one.
    void setPaintHook(PaintHook hook, PaintStage stage = PaintStage::BeforeObjects);
    QString status() const;           ///< Returns the text of the last statusChanged().
    QSize sizeHint() const override;  ///< Returns 640 × 480.

    /// @cond
    // The getters of the properties above.
    grip3d::Tool tool() const;
    grip3d::SelectionMode selectionMode() const;
    grip3d::Space space() const;
    grip3d::Pivot pivot() const;
    grip3d::LengthUnit lengthUnit() const;
    bool snapEnabled() const;
    grip3d::SnapTargets snapTargets() const;
    bool alignToFaces() const;
    bool collisionsEnabled() const;
    bool gapVisible() const;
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
    grip3d::TouchControls touchControls() const;
    bool undoTapsEnabled() const;
    int animationDuration() const;
    bool isFlying() const;
    bool isMeasuring() const;
    grip3d::DisplayStyle displayStyle() const;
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
    void pickGizmoFrame();  ///< See ViewController::pickGizmoFrame().
    void pickMate();        ///< See ViewController::pickMate().

    /// @cond
    // The setters of the properties above.
    void setTool(grip3d::Tool tool);
    void setSelectionMode(grip3d::SelectionMode mode);
    void setSpace(grip3d::Space space);
    void setPivot(grip3d::Pivot pivot);
    void setLengthUnit(grip3d::LengthUnit unit);
    void setSnapEnabled(bool enabled);
    void setSnapTargets(grip3d::SnapTargets targets);
    void setAlignToFaces(bool aligns);
    void setCollisionsEnabled(bool enabled);
    void setGapVisible(bool visible);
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
    void setTouchControls(grip3d::TouchControls controls);
    void setUndoTapsEnabled(bool enabled);
    void setAnimationDuration(int milliseconds);
    void setFlying(bool flying);
    void setMeasuring(bool measuring);
    void setDisplayStyle(grip3d::DisplayStyle style);
    void setGridVisible(bool visible);
    void setViewCubeVisible(bool visible);
    void setColorSet(grip3d::ColorSet colorSet);
    void setSamples(int samples);
    /// @endcond

Q_SIGNALS:
    /// This signal is emitted when a drag passes its threshold, or a key begins @p edit.
    void started(const grip3d::Edit& edit);
    /// This signal is emitted when the translation changes. @p offset is the total since started(), in world space.
    void translating(const Eigen::Vector3d& offset);
    /// This signal is emitted when the rotation changes. @p rotation is the total about a world axis, and can exceed a
    /// full turn.
    void rotated(const Eigen::AngleAxisd& rotation);
    /// This signal is emitted when the scale changes. @p factors are the total, along the axes of Edit::frame.
    void scaled(const Eigen::Vector3d& factors);
    /// This signal is emitted when @p edit has been committed and its undo command pushed.
    void finished(const grip3d::Edit& edit);
    /// This signal is emitted when an edit ends without a change.
    void canceled();
    /// See Manipulator::contactsChanged(), which names the @p contacts.
    void contactsChanged(const QList<grip3d::Contact>& contacts);
    void selectionChanged();                  ///< See ViewController::selectionChanged().
    void selectedElementsChanged();           ///< See ViewController::selectedElementsChanged().
    void hoverChanged();                      ///< See ViewController::hoverChanged().
    void statusChanged(const QString& text);  ///< See ViewController::statusChanged(). The text suits a QLabel.
    void bindingsChanged();                   ///< See ViewController::bindingsChanged().
    void cameraChanged();                     ///< See CameraController::cameraChanged().
    void sceneChanged();                      ///< See ViewController::sceneChanged().

    /// @cond
    // The notifications of the properties above.
    void toolChanged(grip3d::Tool tool);
    void selectionModeChanged(grip3d::SelectionMode mode);
    void spaceChanged(grip3d::Space space);
    void pivotChanged(grip3d::Pivot pivot);
    void lengthUnitChanged(grip3d::LengthUnit unit);
    void snapEnabledChanged(bool enabled);
    void snapTargetsChanged(grip3d::SnapTargets targets);
    void alignToFacesChanged(bool aligns);
    void collisionsEnabledChanged(bool enabled);
    void gapVisibleChanged(bool visible);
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
    void touchControlsChanged(grip3d::TouchControls controls);
    void undoTapsEnabledChanged(bool enabled);
    void animationDurationChanged(int milliseconds);
    void flyingChanged(bool flying);
    void measuringChanged(bool measuring);
    void displayStyleChanged(grip3d::DisplayStyle style);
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
    std::unique_ptr<ManipulatorWidgetPrivate> m_private;
};

}  // namespace grip3d
