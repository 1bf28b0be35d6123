#include "widget/SceneCanvas.h"

#include "base/Misuse.h"
#include "interaction/tools/ObjectLabels.h"
#include "render/TiledImage.h"
#include "view/ViewControllerPrivate.h"
#include "widget/CurrentContext.h"

namespace grip3d {

SceneCanvas::SceneCanvas(QOpenGLWidget& widget, ViewController& controller)
    : m_widget(widget), m_controller(controller) {
    m_refine.setSingleShot(true);
    m_refine.setTimerType(Qt::PreciseTimer);
    m_refine.setInterval(std::chrono::ceil<std::chrono::milliseconds>(restTime * 1.1));
    m_refine.callOnTimeout([this] { m_widget.update(); });
    // Qt emits this for each new framebuffer, even of the same size.
    QObject::connect(&m_widget, &QOpenGLWidget::resized, &m_refine, [this] { invalidateFramebuffer(); });
    QObject::connect(controller.manipulator(), &Manipulator::sceneChanged, &m_refine, [this] { watchScene(); });
    watchScene();
}

SceneCanvas::~SceneCanvas() {
    destroyRenderer();
    m_scene->changes().removeDirtySet(&m_dirty);
}

void SceneCanvas::watchScene() {
    if (m_scene)
        m_scene->changes().removeDirtySet(&m_dirty);
    m_scene = SceneData::of(*m_controller.scene());
    m_scene->changes().addDirtySet(&m_dirty);
    m_dirty.clear();
    // The renderer may have missed changes to a scene that it showed before.
    if (m_renderer)
        m_renderer->forgetScene();
}

void SceneCanvas::setPaintHook(ManipulatorWidget::PaintHook hook, ManipulatorWidget::PaintStage stage) {
    ManipulatorWidget::PaintHook& place =
        stage == ManipulatorWidget::PaintStage::BeforeObjects ? m_paintBefore : m_paintAfter;
    if (std::exchange(place, std::move(hook)) || place)
        m_widget.update();
    // A host may draw near the eye, outside the bounds of its proxies.
    ViewControllerPrivate::of(m_controller).nearPlaneReach =
        m_paintBefore || m_paintAfter ? 1.0 / 64 : ViewControllerPrivate::usualNearPlaneReach;
}

void SceneCanvas::initialize() {
    QOpenGLContext& context = *m_widget.context();
    if (!require(isCapable(context), "ManipulatorWidget", "needs OpenGL 3.3 or OpenGL ES 3.0, and got",
                 context.format().majorVersion(), context.format().minorVersion()))
        return;
    m_renderer = std::make_unique<Renderer>(context, MeshData::Patience::DoesNotWait);
    // Floating or docking the widget destroys its context.
    m_contextConnection =
        QObject::connect(&context, &QOpenGLContext::aboutToBeDestroyed, &m_refine, [this] { destroyRenderer(); });
}

void SceneCanvas::destroyRenderer() {
    QObject::disconnect(m_contextConnection);
    if (!m_renderer)
        return;
    m_widget.makeCurrent();
    m_renderer.reset();
    m_widget.doneCurrent();
}

Frame SceneCanvas::frameOf(const Camera& camera, QSize pixels) const {
    const ViewControllerPrivate& view = ViewControllerPrivate::of(m_controller);
    const Ground ground{view.cameraController.upAxis(), view.cameraController.groundHeight()};
    return {.scene = m_scene,
            .camera = camera,
            .theme = view.settings.theme,
            .grid = gridVisible ? std::optional(ground) : std::nullopt,
            .look = {view.context.edit.sight(), pixels.height() / camera.viewport().height(), samples},
            .pixels = pixels,
            .tile = {QPoint(), pixels},
            .font = m_widget.font()};
}

void SceneCanvas::paint() {
    const QSize pixels = m_widget.size() * m_widget.devicePixelRatioF();
    if (!m_renderer || pixels.isEmpty())
        return;
    ViewControllerPrivate& view = ViewControllerPrivate::of(m_controller);
    const Overlay overlay = view.beginFrame(m_widget.font());
    const bool objectsMove = view.isCameraMoving() || view.areObjectsMoving() || m_scene->clock().isRunning();
    // A subclass may draw over the frame with OpenGL, and we would not know.
    const bool keepsFrame =
        typeid(m_widget) == typeid(ManipulatorWidget) && m_widget.updateBehavior() == QOpenGLWidget::PartialUpdate;
    Frame frame = frameOf(view.cameraController.camera(), pixels);
    frame.hovered = view.hoveredObject();
    frame.hoveredElement = view.hoveredElement();
    frame.highlights = view.router.highlights();
    frame.staticDetail = view.isCameraMoving() ? Detail::Reduced : Detail::Full;
    frame.movingDetail = objectsMove ? Detail::Reduced : Detail::Full;
    if (m_sinceLastFrame.isValid())
        m_idleTime += m_sinceLastFrame.nsecsElapsed() * std::chrono::nanoseconds(1);
    frame.time = isPaintingScreen ? std::optional(m_idleTime) : std::nullopt;
    frame.paintBefore = m_paintBefore;
    frame.paintAfter = m_paintAfter;
    frame.framebuffer = m_widget.defaultFramebufferObject();
    frame.contents = std::exchange(m_contents, keepsFrame ? Contents::LastFrame : Contents::Unknown);
    const Detail drawn = m_renderer->draw(frame, m_dirty, overlay);
    m_sinceLastFrame.start();
    if (drawn == Detail::Reduced)
        m_refine.start();
    else
        m_refine.stop();
}

QImage SceneCanvas::renderImage(QSize size, ImageBackground background) {
    const CurrentContext context(m_widget);
    if (!require(context.isUsable(), "ManipulatorWidget::renderImage", "needs OpenGL 3.3 or OpenGL ES 3.0"))
        return {};
    ViewControllerPrivate& view = ViewControllerPrivate::of(m_controller);
    view.updateClipPlanes();
    const Camera shown = view.cameraController.camera();
    const double height = shown.viewport().height();
    Frame frame = frameOf(shown.withViewport({height * size.width() / size.height(), height}), size);
    frame.showsSelection = false;
    if (background == TransparentBackground)
        frame.grid.reset();
    // What the hooks draw with belongs to the widget's context.
    if (m_widget.isValid())
        std::tie(frame.paintBefore, frame.paintAfter) = std::pair(m_paintBefore, m_paintAfter);
    view.settings.font = frame.font;
    Overlay labels;
    drawObjectLabels(labels, view.context.edit, frame.camera);
    return renderInTiles(frame, labels, background);
}

}  // namespace grip3d
