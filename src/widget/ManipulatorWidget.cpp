// ManipulatorWidget: its life, its parts and its commands.
#include <grip3d/ManipulatorWidget.h>

#include "interaction/tools/PointPicker.h"
#include "widget/Accessibility.h"
#include "widget/SurfaceFormat.h"
#include "widget/WidgetParts.h"

namespace grip3d {

ManipulatorWidget::ManipulatorWidget(QWidget* parent)
    : QOpenGLWidget(parent), m_parts(std::make_unique<WidgetParts>(*this)) {
    // Connections by name, as in forms, need these known before they are made.
    qRegisterMetaType<Edit>();
    qRegisterMetaType<Eigen::Vector3d>("Eigen::Vector3d");
    qRegisterMetaType<Eigen::AngleAxisd>("Eigen::AngleAxisd");
    installAccessibility();
    const FormatChoice choice = chooseSurfaceFormat();
    setFormat(choice.format);
    m_parts->openGLFault = choice.fault;
    // A frame redraws only what has changed.
    setUpdateBehavior(PartialUpdate);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTabletTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    m_parts->announceProperties();
}

ManipulatorWidget::~ManipulatorWidget() {
    m_parts->router.cancelAll();
    m_parts->manipulator.cancel();
    m_parts->destroyRenderer();
}

bool ManipulatorWidget::isOpenGLUsable(QString* error) {
    const QString fault = chooseSurfaceFormat().fault;
    if (error)
        *error = fault;
    return fault.isEmpty();
}

Scene* ManipulatorWidget::scene() const {
    return m_parts->manipulator.scene();
}

void ManipulatorWidget::setScene(Scene* scene) {
    m_parts->manipulator.setScene(scene);
}

CameraController* ManipulatorWidget::cameraController() const {
    // A hidden widget learns of its size only when it is shown.
    m_parts->cameraController.setViewport(size());
    return &m_parts->cameraController;
}

Manipulator* ManipulatorWidget::manipulator() const {
    return &m_parts->manipulator;
}

QUndoStack* ManipulatorWidget::undoStack() const {
    return m_parts->manipulator.undoStack();
}

void ManipulatorWidget::setUndoStack(QUndoStack* stack) {
    m_parts->manipulator.setUndoStack(stack);
}

std::optional<GizmoHandle> ManipulatorWidget::handleAt(const QPointF& position) const {
    m_parts->cameraController.setViewport(size());
    const auto on = m_parts->router.showsHandles()
                        ? grip3d::handleAt(m_parts->context, position, m_parts->context.device)
                        : std::nullopt;
    return on ? std::optional(on->id.handle) : std::nullopt;
}

Bindings ManipulatorWidget::bindings() const {
    return m_parts->context.settings.bindings;
}

void ManipulatorWidget::setBindings(const Bindings& bindings) {
    if (std::exchange(m_parts->context.settings.bindings, bindings) != bindings)
        Q_EMIT bindingsChanged();
}

Theme ManipulatorWidget::theme() const {
    return m_parts->context.theme();
}

void ManipulatorWidget::setTheme(const std::optional<Theme>& theme) {
    if (std::exchange(m_parts->theme, theme) != theme)
        m_parts->syncTheme();
}

void ManipulatorWidget::setHostTool(HostTool* tool) {
    m_parts->context.settings.hostTool = HostToolPointer(tool);
}

void ManipulatorWidget::setPaintHook(PaintHook hook) {
    if (!hook && !m_parts->paintHook)
        return;
    m_parts->paintHook = std::move(hook);
    update();
}

QString ManipulatorWidget::status() const {
    return m_parts->status;
}

QSize ManipulatorWidget::sizeHint() const {
    return {640, 480};
}

void ManipulatorWidget::fitAll() {
    m_parts->fit(Command::FitAll);
}

void ManipulatorWidget::fitSelection() {
    m_parts->fit(Command::FitSelection);
}

void ManipulatorWidget::setView(StandardView view) {
    m_parts->cameraController.setView(view);
    if (!isVisible())
        m_parts->cameraController.finishAnimation();
}

void ManipulatorWidget::viewFront() {
    setView(FrontView);
}

void ManipulatorWidget::viewBack() {
    setView(BackView);
}

void ManipulatorWidget::viewLeft() {
    setView(LeftView);
}

void ManipulatorWidget::viewRight() {
    setView(RightView);
}

void ManipulatorWidget::viewTop() {
    setView(TopView);
}

void ManipulatorWidget::viewBottom() {
    setView(BottomView);
}

void ManipulatorWidget::viewIsometric() {
    setView(IsometricView);
}

void ManipulatorWidget::selectAll() {
    scene()->selectAll();
}

void ManipulatorWidget::dropToGround() {
    m_parts->manipulator.dropToGround();
}

void ManipulatorWidget::pickFaceToLayFlat() {
    setFocus();
    m_parts->dispatch([this](Router& router) { router.start(pickFaceToLay(m_parts->context)); });
}

void ManipulatorWidget::pickPivot() {
    setFocus();
    m_parts->dispatch([this](Router& router) { router.start(pickCustomPivot(m_parts->context)); });
}

void ManipulatorWidget::initializeGL() {
    m_parts->createRenderer();
}

void ManipulatorWidget::paintGL() {
    m_parts->paint();
}

// A QPainter asks this before it paints on the widget.
QPaintDevice* ManipulatorWidget::redirected(QPoint* offset) const {
    m_parts->framebufferContents = Contents::Unknown;
    return QOpenGLWidget::redirected(offset);
}

}  // namespace grip3d
