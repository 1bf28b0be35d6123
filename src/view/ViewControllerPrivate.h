#pragma once

#include "interaction/input/Router.h"
#include "view/ButtonOwners.h"
#include "view/PointerCapture.h"
#include "view/PointerTranslator.h"
#include "view/WheelTranslator.h"

#include <grip3d/ViewController.h>

#include <QElapsedTimer>
#include <QPalette>
#include <QTimer>

namespace grip3d {

/// What a ViewController owns, and the connections between those parts.
class GRIP3D_PRIVATE_EXPORT ViewControllerPrivate {
public:
    explicit ViewControllerPrivate(ViewController& owner);
    ~ViewControllerPrivate();
    Q_DISABLE_COPY_MOVE(ViewControllerPrivate)
    static ViewControllerPrivate& of(const ViewController& controller) { return *controller.m_private; }

    InputTime now() const { return m_givenTime.value_or(std::chrono::nanoseconds(m_clock.nsecsElapsed())); }
    void setTime(InputTime time);

    /// Whether an input ends a motion, so that the next frame can be drawn in full detail at once.
    enum class Pace { Continues, Stops };
    /// Runs `step`, which calls the router and returns whether its input was used. It updates the clip planes before,
    /// and the hover, cursor and timer after. A slot may delete the controller during the last thing that this does.
    bool dispatch(const std::function<bool()>& step, Pace pace = Pace::Continues);
    /// Likewise, for a call that is not an input.
    void run(const std::function<void()>& step, Pace pace = Pace::Continues) {
        dispatch(
            [&] {
                step();
                return false;
            },
            pace);
    }
    bool handleEvent(QEvent& event);
    /// Unlike ViewController::cancel(), it does not pick, so a destructor may call it.
    void cancelAll();

    /// Sets the camera without a request for a repaint, since the frame is about to be drawn.
    void setCameraOfFrame(const Camera& camera);
    /// Brings the clip planes up to date, and returns the overlay of the frame that is about to be drawn.
    Overlay beginFrame(const QFont& font);
    void updateClipPlanes();
    void updateTheme();
    /// Emits updateRequested(), and updates the hover before the repaint.
    void requestUpdate();

    void removeHandle(quint64 serial);
    void sectionsChanged();

    ObjectId hoveredObject() const { return m_hover.object; }
    const std::optional<Element>& hoveredElement() const { return m_hover.element; }
    Cursor cursor() const { return m_cursor; }
    /// Whether the user has moved the camera, or objects, within the last restTime.
    bool isCameraMoving() const { return isRecent(m_cameraMovedAt); }
    bool areObjectsMoving() const { return isRecent(m_objectsMovedAt); }

    CameraController cameraController;
    Scene ownScene;
    Manipulator manipulator{cameraController};
    ToolSettings settings;
    Device device = Device::Mouse;
    LastValue lastValue{[this] { return now(); }};
    InputContext context;
    Router router{context, device, settings.touchModes};
    PointerTranslator translator;

    Navigation navigation = StandardNavigation;
    ColorSet colorSet = StandardColors;
    std::optional<Theme> theme;
    std::optional<QPalette> palette;
    OverlayHook overlayHook;
    QString status;
    QObject handleConnections;
    /// The near plane is at most this fraction of the distance to the scene.
    static constexpr double usualNearPlaneReach = 0.25;
    double nearPlaneReach = usualNearPlaneReach;

private:
    bool isRecent(const std::optional<InputTime>& time) const { return time && now() - *time < restTime; }
    bool handlePointer(const std::optional<PointerInput>& input);
    bool handleWheel(const QWheelEvent& event);
    bool handleKey(const QKeyEvent& event);
    void keepAltFromMenuBar(const QEvent& event);
    bool isOutside(const QSinglePointEvent& event) const;
    void handleOutside(const QSinglePointEvent& event);
    void connectParts();
    void watchScene();
    void tick();
    void updateHover();
    void emitUpdateRequested();
    void afterInput(bool repaints, Pace pace);
    void report(const QString& text);

    ViewController& m_owner;
    QElapsedTimer m_clock;
    std::optional<InputTime> m_givenTime;
    QTimer m_deadline;
    int m_dispatchDepth = 0;
    std::optional<InputTime> m_cameraMovedAt, m_objectsMovedAt;
    Router::Hover m_hover;
    bool m_hoverIsStale = false;
    bool m_updateIsRequested = false;
    bool m_frameIsDue = false;
    Cursor m_cursor = Cursor::Arrow;
    PointerCapture m_capture{std::bind_front(&ViewControllerPrivate::isOutside, this),
                             std::bind_front(&ViewControllerPrivate::handleOutside, this)};
    WheelTranslator m_wheel;
    std::pair<bool, bool> m_reportedModes;  // flying and measuring
    ButtonOwners m_buttons;
    std::optional<QPointF> m_menuPosition;

    std::shared_ptr<SceneData> m_watched;
    ChangeTracker::RepaintRequest m_sceneChanged;
    QMetaObject::Connection m_selectionConnection, m_elementsConnection;
};

}  // namespace grip3d
