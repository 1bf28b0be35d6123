#include "widget/WidgetParts.h"

#include "base/Misuse.h"
#include "interaction/input/KeyCommands.h"
#include "scene/Clearance.h"
#include "widget/Accessibility.h"
#include "widget/Cursors.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMetaProperty>
#include <QOpenGLContext>

namespace grip3d {
namespace {

// After this long without motion, the picture is drawn in full detail.
constexpr InputTime restTime{0.2};

// The properties that ManipulatorWidget adds.
template <typename Visit>
void forEachOwnProperty(Visit visit) {
    const QMetaObject& type = ManipulatorWidget::staticMetaObject;
    for (int i = type.propertyOffset(); i < type.propertyCount(); ++i)
        visit(i - type.propertyOffset(), type.property(i));
}

}  // namespace

WidgetParts::WidgetParts(ManipulatorWidget& widget)
    : context{*EditEngine::of(manipulator),
              manipulator,
              cameraController,
              {},
              Device::Mouse,
              {},
              [this](const QString& text) { report(text); },
              [this](QPointF position) { m_menuPosition = position; }},
      m_widget(widget) {
    m_clock.start();
    m_watcher.requestFrame = [this] {
        if (m_dispatching > 0)
            m_objectsMovedAt = now();
        requestFrame();
    };
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout([this] { dispatch([this](Router& target) { target.tick(now()); }); });
    m_refine.setSingleShot(true);
    m_refine.setInterval(std::chrono::ceil<std::chrono::milliseconds>(restTime * 1.1));
    m_refine.callOnTimeout([this] { m_widget.update(); });
    // Qt emits this for each new framebuffer, even of the same size.
    QObject::connect(&m_widget, &QOpenGLWidget::resized, &m_refine,
                     [this] { framebufferContents = Contents::Unknown; });
    context.engine.setFallbackScene(&ownScene);
    syncTheme();
    watchScene();
    forwardSignals();
}

WidgetParts::~WidgetParts() {
    m_watched->unwatch(&m_watcher);
    for (const QObject* part : std::array<const QObject*, 3>{&manipulator, &cameraController, &ownScene})
        part->disconnect(&m_widget);
    QObject::disconnect(m_selectionConnection);
}

void WidgetParts::forwardSignals() {
    using Widget = ManipulatorWidget;
    QObject::connect(&manipulator, &Manipulator::started, &m_widget, [this](const Edit& edit) {
        report({});
        Q_EMIT m_widget.started(edit);
    });
    QObject::connect(&manipulator, &Manipulator::translating, &m_widget, &Widget::translating);
    QObject::connect(&manipulator, &Manipulator::rotated, &m_widget, &Widget::rotated);
    QObject::connect(&manipulator, &Manipulator::scaled, &m_widget, &Widget::scaled);
    // An edit can end by a call from the host, without any input. The mouse is let go before a slot opens a dialog.
    QObject::connect(&manipulator, &Manipulator::finished, &m_widget, [this](const Edit& edit) {
        afterInput(true, Pace::Stops);
        announceValue(m_widget);
        Q_EMIT m_widget.finished(edit);
    });
    QObject::connect(&manipulator, &Manipulator::canceled, &m_widget, [this] {
        afterInput(true, Pace::Stops);
        report({});
        Q_EMIT m_widget.canceled();
    });
    QObject::connect(&manipulator, &Manipulator::settingsChanged, &m_widget, [this] { announceProperties(); });
    QObject::connect(&manipulator, &Manipulator::sceneChanged, &m_widget, [this] {
        // A scene is often destroyed with the host's window, whose slots must not be called any more.
        const Qt::ConnectionType when =
            m_watched->pendingSignals().isClosed() ? Qt::QueuedConnection : Qt::DirectConnection;
        watchScene();
        dispatch([](Router& target) { target.cancelAll(); });
        QMetaObject::invokeMethod(
            &m_widget,
            [this] {
                Q_EMIT m_widget.sceneChanged();
                Q_EMIT m_widget.selectionChanged();
            },
            when);
    });
    QObject::connect(&cameraController, &CameraController::settingsChanged, &m_widget,
                     [this] { announceProperties(); });
    QObject::connect(&cameraController, &CameraController::cameraChanged, &m_widget, [this] { cameraMoved(); });
}

void WidgetParts::watchScene() {
    if (m_watched)
        m_watched->unwatch(&m_watcher);
    m_watched = SceneData::of(*manipulator.scene());
    m_watched->watch(&m_watcher);
    m_watcher.changed.clear();
    // The renderer may have missed changes to a scene that it showed before.
    if (m_renderer)
        m_renderer->forgetScene();
    QObject::disconnect(m_selectionConnection);
    m_selectionConnection = QObject::connect(manipulator.scene(), &Scene::selectionChanged, &m_widget, [this] {
        announceValue(m_widget);
        Q_EMIT m_widget.selectionChanged();
    });
    requestFrame();
}

void WidgetParts::cameraMoved() {
    if (m_dispatching > 0 || cameraController.isAnimating())
        m_viewMovedAt = now();
    if (m_dispatching == 0)
        context.lastOrbitPivot.reset();
    requestFrame();
    Q_EMIT m_widget.cameraChanged();
}

void WidgetParts::syncCamera() {
    cameraController.setViewport(m_widget.size());
    SceneData& scene = context.scene();
    const Camera camera = cameraController.camera();
    const Bounds all = scene.tree().bounds().merged(scene.previewBounds());
    if (!all.isEmpty() && !all.sizes().allFinite())
        return;
    const double depth = std::max(camera.distance(), all.isEmpty() ? 0 : all.exteriorDistance(camera.eye()));
    // A host may draw near the eye, outside the bounds of its proxies.
    const double wanted = depth / (paintHook ? 64 : 4);
    cameraController.setSceneExtent(all, isPerspective(camera) ? clearanceAt(scene, camera.eye(), wanted) : wanted);
}

void WidgetParts::syncTheme() {
    context.settings.theme = theme.value_or(Theme::fromPalette(m_widget.palette(), colorSet));
    context.settings.locale = m_widget.locale();
    m_widget.update();
}

void WidgetParts::updateHover() {
    m_hoverIsStale = false;
    const Router::Hover& hover = router.updateHover();
    if (std::exchange(m_hover, hover) != hover)
        m_widget.update();
}

void WidgetParts::requestFrame() {
    // A queued call comes before the repaint, which Qt posts with a low priority. A dispatch updates the hover itself.
    if (m_dispatching == 0 && !std::exchange(m_hoverIsStale, true)) {
        QMetaObject::invokeMethod(
            &m_refine,
            [this] {
                if (m_hoverIsStale)
                    updateHover();
            },
            Qt::QueuedConnection);
    }
    m_widget.update();
}

void WidgetParts::afterInput(bool repaints, Pace pace) {
    if (const std::optional<InputTime> due = router.deadline())
        m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(*due - now(), InputTime(0))));
    else
        m_deadline.stop();
    if (pace == Pace::Stops && router.isIdle()) {
        m_viewMovedAt = m_objectsMovedAt = std::nullopt;
        repaints = repaints || m_refine.isActive();
    }
    if (repaints || !router.isIdle())
        m_widget.update();
    if (const Cursor cursor = router.cursor(); std::exchange(m_cursor, cursor) != cursor)
        showCursor(m_widget, cursor);
    // Wayland lets only popups grab, and warns otherwise.
    const bool grabs =
        router.followsPointer() && m_widget.isVisible() && !QGuiApplication::platformName().startsWith(u"wayland");
    if (std::exchange(m_grabsMouse, grabs) != grabs)
        grabs ? m_widget.grabMouse() : m_widget.releaseMouse();
    if (std::exchange(m_wasFlying, router.isFlying()) != router.isFlying())
        announceProperties();
}

void WidgetParts::announceProperties() {
    const bool isFirst = m_announced.isEmpty();
    forEachOwnProperty([&](int index, const QMetaProperty& property) {
        const QVariant value = property.read(&m_widget);
        if (isFirst)
            m_announced.append(value);
        else if (std::exchange(m_announced[index], value) != value)
            property.notifySignal().invoke(
                &m_widget, Qt::DirectConnection,
                QGenericArgument(property.notifySignal().parameterTypeName(0).constData(), value.constData()));
    });
    requestFrame();
}

void WidgetParts::report(const QString& text) {
    if (std::exchange(status, text) != text)
        Q_EMIT m_widget.statusChanged(QString(text));
}

void WidgetParts::raiseContextMenu() {
    const QPoint position = std::exchange(m_menuPosition, std::nullopt)->toPoint();
    ClickedMenuEvent event(position, m_widget.mapToGlobal(position));
    QCoreApplication::sendEvent(&m_widget, &event);
}

void WidgetParts::fit(Command command) {
    syncCamera();
    runCommand(context, command);
    if (m_widget.isVisible())
        return;
    cameraController.finishAnimation();
    m_fitWhenShown = {command, cameraController.camera()};
}

void WidgetParts::shown() {
    require(openGLFault.isEmpty(), "ManipulatorWidget", qUtf8Printable(openGLFault));
    const auto pending = std::exchange(m_fitWhenShown, std::nullopt);
    const Camera camera = cameraController.camera();
    if (!pending || pending->second.eye() != camera.eye() || pending->second.distance() != camera.distance())
        return;
    fit(pending->first);
    cameraController.finishAnimation();
}

void WidgetParts::createRenderer() {
    QOpenGLContext& glContext = *m_widget.context();
    if (!require(isCapable(glContext), "ManipulatorWidget", "needs OpenGL 3.3 or OpenGL ES 3.0, and got",
                 glContext.format().majorVersion(), glContext.format().minorVersion()))
        return;
    m_renderer = std::make_unique<Renderer>(glContext);
    // Floating or docking the widget destroys its context.
    m_contextConnection =
        QObject::connect(&glContext, &QOpenGLContext::aboutToBeDestroyed, &m_widget, [this] { destroyRenderer(); });
}

void WidgetParts::destroyRenderer() {
    QObject::disconnect(m_contextConnection);
    if (!m_renderer)
        return;
    m_widget.makeCurrent();
    m_renderer.reset();
    m_widget.doneCurrent();
}

void WidgetParts::paint() {
    const QSize pixels = m_widget.size() * m_widget.devicePixelRatioF();
    if (!m_renderer || pixels.isEmpty())
        return;
    syncCamera();
    const auto isRecent = [this](const std::optional<InputTime>& time) { return time && now() - *time < restTime; };
    const bool viewMoves = isRecent(m_viewMovedAt);
    const bool objectsMove = viewMoves || isRecent(m_objectsMovedAt) || m_watched->clock().isRunning();
    // A subclass may draw over the frame with OpenGL, and nothing would tell.
    const bool keepsFrame =
        typeid(m_widget) == typeid(ManipulatorWidget) && m_widget.updateBehavior() == QOpenGLWidget::PartialUpdate;
    const Frame frame{
        m_watched,
        cameraController.camera(),
        context.theme(),
        gridVisible ? std::optional(Ground{cameraController.upAxis(), cameraController.groundHeight()}) : std::nullopt,
        m_hover.object,
        viewMoves ? Detail::Reduced : Detail::Full,
        objectsMove ? Detail::Reduced : Detail::Full,
        paintHook,
        m_widget.defaultFramebufferObject(),
        std::exchange(framebufferContents, keepsFrame ? Contents::LastFrame : Contents::Unknown),
        pixels,
        samples,
        m_widget.font()};
    if (m_renderer->draw(frame, m_watcher.changed, router.overlay()) == Detail::Reduced)
        m_refine.start();
    else
        m_refine.stop();
}

}  // namespace grip3d
