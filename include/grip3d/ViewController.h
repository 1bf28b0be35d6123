#pragma once

#include <grip3d/Bindings.h>
#include <grip3d/CameraController.h>
#include <grip3d/HostTool.h>
#include <grip3d/Manipulator.h>
#include <grip3d/Plane.h>
#include <grip3d/Scene.h>
#include <grip3d/Theme.h>

#include <QCursor>
#include <QLocale>

class QPainter;

namespace grip3d {

class ValueHandle;
class ViewControllerPrivate;

/// Does all that a 3D view does, except draw the scene. Use it to put Grip3D's handles, tools, keys and gestures over
/// a viewport of your own. It is part of `Grip3D::Core`, and ManipulatorWidget is built on it.
///
/// Pass it your camera with CameraController::setCamera(), and your viewport's events with handleEvent(). Call paint()
/// after drawing the scene, and repaint on updateRequested(). The edit signals and snapping settings are those of
/// manipulator(). A slot may do anything, except delete the controller at once: use `deleteLater()`.
///
/// A setter that gets an unusable value logs one warning and changes nothing. One that gets the current value does
/// nothing.
class GRIP3D_EXPORT ViewController : public QObject {
    Q_OBJECT
    /// The handles that the selection shows, or how it is dragged without any.
    Q_PROPERTY(grip3d::Tool tool READ tool WRITE setTool NOTIFY settingsChanged)
    /// Whether hovering, clicks and selection boxes choose objects, or faces, edges or vertices. Changing it deselects
    /// the elements of other kinds.
    Q_PROPERTY(grip3d::SelectionMode selectionMode READ selectionMode WRITE setSelectionMode NOTIFY settingsChanged)
    /// The unit of one world unit, in read-outs and typed values.
    Q_PROPERTY(grip3d::LengthUnit lengthUnit READ lengthUnit WRITE setLengthUnit NOTIFY settingsChanged)
    /// The plane in which DirectTool moves an object.
    Q_PROPERTY(grip3d::DirectPlane directPlane READ directPlane WRITE setDirectPlane NOTIFY settingsChanged)
    /// What DirectTool may do; all three channels by default.
    Q_PROPERTY(grip3d::Channels directChannels READ directChannels WRITE setDirectChannels NOTIFY settingsChanged)
    /// The fraction by which a wheel notch enlarges an object in DirectTool; 0.1 by default.
    Q_PROPERTY(double wheelScaleStep READ wheelScaleStep WRITE setWheelScaleStep NOTIFY settingsChanged)
    /// For how many milliseconds the read-out of a finished drag stays, as a field in which the user can type the exact
    /// value; 3000 by default. 0 switches the field off.
    Q_PROPERTY(int correctionTime READ correctionTime WRITE setCorrectionTime NOTIFY settingsChanged)
    /// The preset of the camera's bindings. Changing it replaces those in bindings(), and keeps the keys.
    Q_PROPERTY(grip3d::Navigation navigation READ navigation WRITE setNavigation NOTIFY settingsChanged)
    /// What scrolling on a trackpad does. With Ctrl it always zooms.
    Q_PROPERTY(grip3d::TrackpadScroll trackpadScroll READ trackpadScroll WRITE setTrackpadScroll NOTIFY settingsChanged)
    /// Where the buttons and the keypad appear that do for fingers what keys do. They come with the first touch, and go
    /// when the mouse is used.
    Q_PROPERTY(grip3d::TouchControls touchControls READ touchControls WRITE setTouchControls NOTIFY settingsChanged)
    /// Whether a tap with two fingers undoes, and one with three redoes; true by default.
    Q_PROPERTY(bool undoTapsEnabled READ undoTapsEnabled WRITE setUndoTapsEnabled NOTIFY settingsChanged)
    /// Whether the view cube is shown, where there is room for it; true by default.
    Q_PROPERTY(bool viewCubeVisible READ viewCubeVisible WRITE setViewCubeVisible NOTIFY settingsChanged)
    /// The colours of the axes, unless a theme is set.
    Q_PROPERTY(grip3d::ColorSet colorSet READ colorSet WRITE setColorSet NOTIFY settingsChanged)
    /// Whether input moves the camera; true by default. If false, there is no view cube, and handleEvent() leaves the
    /// wheel, the view keys and all drags that no tool takes to the host. Clicks and taps still select, and SelectTool
    /// still selects by box.
    Q_PROPERTY(bool navigationEnabled READ isNavigationEnabled WRITE setNavigationEnabled NOTIFY settingsChanged)
    /// Whether a drag looks around and keys move the camera, in perspective. It needs #navigationEnabled.
    Q_PROPERTY(bool flying READ isFlying WRITE setFlying NOTIFY settingsChanged STORED false)
    /// Whether clicks on points, edges and faces measure them. The result is shown in the view, and is the status().
    Q_PROPERTY(bool measuring READ isMeasuring WRITE setMeasuring NOTIFY settingsChanged STORED false)

public:
    /// Constructs a controller with an empty scene of its own, the same defaults as ManipulatorWidget, and @p parent.
    explicit ViewController(QObject* parent = nullptr);
    /// Cancels an edit in progress.
    ~ViewController() override;

    /// @name Parts
    /// @{

    Scene* scene() const;  ///< Returns the scene that is set, or else the controller's own. It is never null.
    /// Uses @p scene, without taking ownership; null returns to the controller's own. It cancels an edit.
    void setScene(Scene* scene);
    CameraController* cameraController() const;  ///< Returns the camera's controller, which this object owns.
    Manipulator* manipulator() const;            ///< Returns the manipulator, which this object owns.
    QUndoStack* undoStack() const;               ///< Returns the undo stack, or null.
    /// Pushes one command on @p stack for each finished edit. It does not take ownership.
    void setUndoStack(QUndoStack* stack);
    /// Shows @p handle, without taking ownership. It leaves when it is destroyed. Several views can show one handle.
    void addHandle(ValueHandle* handle);
    /// Stops showing @p handle, and cancels its drag.
    void removeHandle(ValueHandle* handle);

    /// @}
    /// @name Input
    /// @{

    /// Handles a mouse, wheel, key, touch, tablet or gesture @p event of the viewport, and returns true if it was
    /// used. If not, handle it as you would without Grip3D. Pass it all events: it also needs those about focus,
    /// shortcuts, the context menu and the pointer leaving. The viewport needs mouse tracking and a focus policy.
    /// One finger works as a mouse. For gestures, set `Qt::WA_AcceptTouchEvents` and accept all touch events, even
    /// those that were not used.
    bool handleEvent(QEvent* event);
    /// Returns the handle of the gizmo at @p position, as it is drawn now.
    std::optional<GizmoHandle> handleAt(const QPointF& position) const;
    /// Returns the value handle at @p position, or null. Value handles lie on top of the gizmo.
    ValueHandle* valueHandleAt(const QPointF& position) const;
    /// Returns what a click at @p position hits, with this view's section planes and its tolerance for lines and
    /// points.
    std::optional<Hit> pickAt(const QPointF& position) const;
    /// Returns the object under the pointer, for the host to highlight, or 0. It is 0 unless #selectionMode is
    /// ObjectSelection.
    ObjectId hoveredObject() const;
    /// Returns the face, edge or vertex under the pointer, as #selectionMode chooses. paint() outlines it; filling a
    /// face is left to the viewport.
    std::optional<Element> hoveredElement() const;
    /// Returns the cursor that the viewport should show.
    QCursor cursor() const;
    /// Returns true while an edit that a key began follows the pointer without a button. It then takes the mouse and
    /// the pen from the program's other widgets. To follow the mouse beyond the program's windows too, grab it, except
    /// on Wayland, which does not allow that.
    bool followsPointer() const;
    /// Returns the table of what buttons and keys do.
    Bindings bindings() const;
    /// Replaces the whole table with @p bindings.
    void setBindings(const Bindings& bindings);
    /// Offers input to @p tool first. It does not take ownership, and forgets a tool that is destroyed.
    void setHostTool(HostTool* tool);
    /// Sets the clock of input to @p time and stops it, for tests and replays. Whatever is due by then happens before
    /// this returns: long presses, glides, flying, camera transitions, and the end of a wheel edit or a field.
    void setTime(InputTime time);

    /// @}
    /// @name Drawing
    /// @{

    /// Paints the handles, guides and read-outs with @p painter, in the viewport's logical pixels and in the painter's
    /// font. It leaves the painter's state as it was.
    void paint(QPainter& painter);
    /// Sets the @p camera, and then paints with @p painter. Use it if you know your camera only while you paint: unlike
    /// CameraController::setCamera(), it does not request another repaint.
    void paint(QPainter& painter, const Camera& camera);
    /// Calls @p hook for each frame, to draw under the handles. Repaint the viewport when its drawing changes.
    void setOverlayHook(OverlayHook hook);
    /// Returns the section planes, with unit normals.
    QList<Plane> sectionPlanes() const;
    /// Cuts this view with up to six @p planes. Each removes the side that its normal points to. What is removed cannot
    /// be clicked, snapped to or orbited about. ManipulatorWidget also draws the cut; another viewport must do that
    /// itself.
    void setSectionPlanes(const QList<Plane>& planes);
    /// Returns the colours in use.
    Theme theme() const;
    /// Uses @p theme. Without one, the colours follow the palette.
    void setTheme(const std::optional<Theme>& theme);
    /// Sets the @p palette that the colours follow; by default, the application's.
    void setPalette(const QPalette& palette);
    /// Sets the @p locale of read-outs and typed values; by default, the application's.
    void setLocale(const QLocale& locale);
    /// Returns the text of the last statusChanged().
    QString status() const;

    /// @}

    /// @cond
    grip3d::Tool tool() const;
    grip3d::SelectionMode selectionMode() const;
    grip3d::LengthUnit lengthUnit() const;
    grip3d::DirectPlane directPlane() const;
    grip3d::Channels directChannels() const;
    double wheelScaleStep() const;
    int correctionTime() const;
    grip3d::Navigation navigation() const;
    grip3d::TrackpadScroll trackpadScroll() const;
    grip3d::TouchControls touchControls() const;
    bool undoTapsEnabled() const;
    bool viewCubeVisible() const;
    grip3d::ColorSet colorSet() const;
    bool isNavigationEnabled() const;
    bool isFlying() const;
    bool isMeasuring() const;
    /// @endcond

public Q_SLOTS:
    void fitAll();        ///< Moves the camera to frame all that is visible.
    void fitSelection();  ///< Moves the camera to frame the selection or, without one, everything.
    /// Lets the user click a face, and lays the part on it: the selection if the face belongs to it, else that object.
    void pickFaceToLayFlat();
    /// Lets the user click a point of any object, with snapping, and makes it the CustomPivot. Nothing moves.
    void pickPivot();
    /// Lets the user click a face or an edge, and puts the gizmo on it; see Manipulator::placeGizmo().
    void pickGizmoFrame();
    /// Lets the user click a face or a rim of one part and then a matching one of another; see Manipulator::mate().
    void pickMate();
    /// Cancels any edit, drag, gesture or mode that is in progress, as Esc does.
    void cancel();

    /// @cond
    void setTool(grip3d::Tool value);
    void setSelectionMode(grip3d::SelectionMode value);
    void setLengthUnit(grip3d::LengthUnit value);
    void setDirectPlane(grip3d::DirectPlane value);
    void setDirectChannels(grip3d::Channels value);
    void setWheelScaleStep(double value);
    void setCorrectionTime(int milliseconds);
    void setNavigation(grip3d::Navigation value);
    void setTrackpadScroll(grip3d::TrackpadScroll value);
    void setTouchControls(grip3d::TouchControls value);
    void setUndoTapsEnabled(bool enabled);
    void setViewCubeVisible(bool value);
    void setColorSet(grip3d::ColorSet value);
    void setNavigationEnabled(bool enabled);
    void setFlying(bool flying);
    void setMeasuring(bool measuring);
    /// @endcond

Q_SIGNALS:
    /// This signal is emitted when the viewport needs a repaint, because the overlay, the scene or the camera changed.
    /// Several changes before the next paint() may emit it only once.
    void updateRequested();
    /// This signal is emitted when cursor() changes to @p cursor.
    void cursorChanged(const QCursor& cursor);
    /// This signal is emitted when followsPointer() changes to @p follows.
    void followsPointerChanged(bool follows);
    /// This signal is emitted for a long press at @p position, and for a right click that handleEvent() used. In the
    /// latter case it also uses Qt's own context menu event, which comes before a click can be told from a drag.
    void contextMenuRequested(const QPointF& position);
    /// This signal is emitted when the read-out changes to @p text, such as "Move X 12.5 mm". The text stays from the
    /// end of one edit to the start of the next.
    void statusChanged(const QString& text);
    /// This signal is emitted when the selection of scene() changes, and after sceneChanged().
    void selectionChanged();
    /// This signal is emitted when Scene::selectedElements() of scene() changes, and after sceneChanged().
    void selectedElementsChanged();
    /// This signal is emitted when hoveredObject() or hoveredElement() changes.
    void hoverChanged();
    /// This signal is emitted when scene() changes. If the last scene was destroyed, it comes from the event loop.
    void sceneChanged();
    /// This signal is emitted when bindings() changes, also through #navigation.
    void bindingsChanged();
    /// This signal is emitted when one of the controller's properties changes.
    void settingsChanged();

private:
    friend class ViewControllerPrivate;
    std::unique_ptr<ViewControllerPrivate> m_private;
};

}  // namespace grip3d
