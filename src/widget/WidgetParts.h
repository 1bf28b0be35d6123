#pragma once

#include <grip3d/ManipulatorWidget.h>

#include "interaction/input/Router.h"
#include "render/Renderer.h"
#include "widget/InputTranslator.h"

#include <QElapsedTimer>
#include <QTimer>

namespace grip3d {

/// A request for the host's menu that follows a click, as opposed to those that Qt sends for any right button.
class ClickedMenuEvent : public QContextMenuEvent {
public:
    ClickedMenuEvent(QPoint position, QPoint onScreen) : QContextMenuEvent(Mouse, position, onScreen) {}
};

/// What a ManipulatorWidget owns, and the wiring between those parts.
class WidgetParts {
public:
    explicit WidgetParts(ManipulatorWidget& widget);
    ~WidgetParts();
    Q_DISABLE_COPY_MOVE(WidgetParts)

    InputTime now() const { return std::chrono::nanoseconds(m_clock.nsecsElapsed()); }

    /// Whether an input is the end of a motion, after which the picture need not wait to be drawn in full.
    enum class Pace { Continues, Stops };
    /// Runs `step` on the router, with the camera up to date before it, and the widget after it.
    template <typename Step>
    void dispatch(Step step, Pace pace = Pace::Continues) {
        const bool wasIdle = router.isIdle();
        const Device device = context.device;
        syncCamera();
        ++m_dispatching;
        step(router);
        --m_dispatching;
        updateHover();
        afterInput(!wasIdle || device != context.device, pace);
        // Last of all, since an item of the host's menu may well delete the widget.
        if (m_menuPosition)
            raiseContextMenu();
    }

    /// Hands the camera the widget's size and the scene's extent.
    void syncCamera();
    void syncTheme();
    /// Emits the signal of each property that has changed, by whatever way, and repaints.
    void announceProperties();
    void fit(Command command);
    /// Frames again, now that the widget has its size, what was framed while it was hidden.
    void shown();
    void createRenderer();
    void destroyRenderer();
    void paint();

    CameraController cameraController;
    Scene ownScene;
    Manipulator manipulator{cameraController};
    Context context;
    Router router{context};
    InputTranslator translator;

    Navigation navigation = StandardNavigation;
    bool gridVisible = true;
    ColorSet colorSet = StandardColors;
    int samples = 4;
    std::optional<Theme> theme;
    ManipulatorWidget::PaintHook paintHook;
    QString status;
    QString openGLFault;
    Contents framebufferContents = Contents::Unknown;

private:
    void forwardSignals();
    void watchScene();
    void cameraMoved();
    /// It picks, and so calls the host's hook, which must not run while the widget paints or is destroyed.
    void updateHover();
    /// Repaints, once the hover has caught up with whatever has moved under the pointer.
    void requestFrame();
    void afterInput(bool repaints, Pace pace);
    void report(const QString& text);
    void raiseContextMenu();

    ManipulatorWidget& m_widget;
    QElapsedTimer m_clock;
    QTimer m_deadline, m_refine;
    int m_dispatching = 0;
    std::optional<InputTime> m_viewMovedAt, m_objectsMovedAt;
    std::optional<std::pair<Command, Camera>> m_fitWhenShown;
    QVariantList m_announced;
    Router::Hover m_hover;
    Cursor m_cursor = Cursor::Arrow;
    bool m_hoverIsStale = false;
    bool m_grabsMouse = false;
    bool m_wasFlying = false;
    std::optional<QPointF> m_menuPosition;

    std::shared_ptr<SceneData> m_watched;
    SceneWatcher m_watcher;
    QMetaObject::Connection m_selectionConnection, m_contextConnection;
    std::unique_ptr<Renderer> m_renderer;
};

}  // namespace grip3d
