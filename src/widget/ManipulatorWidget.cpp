// ManipulatorWidget: construction, its parts and its commands.
#include <grip3d/ManipulatorWidget.h>

#include "base/Misuse.h"
#include "view/ViewControllerPrivate.h"
#include "widget/Accessibility.h"
#include "widget/ManipulatorWidgetPrivate.h"
#include "widget/SurfaceFormat.h"

namespace grip3d {

ManipulatorWidget::ManipulatorWidget(QWidget* parent) : QOpenGLWidget(parent) {
    m_private = std::make_unique<ManipulatorWidgetPrivate>(*this);
    installAccessibility();
    const FormatChoice choice = chooseSurfaceFormat();
    setFormat(choice.format);
    m_private->openGLError = choice.error;
    // A frame redraws only what has changed.
    setUpdateBehavior(PartialUpdate);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTabletTracking(true);
    setAttribute(Qt::WA_AcceptTouchEvents);
    m_private->notifyProperties();
}

ManipulatorWidget::~ManipulatorWidget() {
    // Slots of canceled() may still call the widget.
    ViewControllerPrivate::of(m_private->controller).cancelAll();
    m_private.reset();
}

bool ManipulatorWidget::isOpenGLUsable(QString* error) {
    const QString reason = chooseSurfaceFormat().error;
    if (error)
        *error = reason;
    return reason.isEmpty();
}

ViewController* ManipulatorWidget::viewController() const {
    return &m_private->sizedController();
}

Scene* ManipulatorWidget::scene() const {
    return m_private->controller.scene();
}

void ManipulatorWidget::setScene(Scene* scene) {
    m_private->controller.setScene(scene);
}

CameraController* ManipulatorWidget::cameraController() const {
    return viewController()->cameraController();
}

Manipulator* ManipulatorWidget::manipulator() const {
    return m_private->controller.manipulator();
}

QUndoStack* ManipulatorWidget::undoStack() const {
    return m_private->controller.undoStack();
}

void ManipulatorWidget::setUndoStack(QUndoStack* stack) {
    m_private->controller.setUndoStack(stack);
}

void ManipulatorWidget::addHandle(ValueHandle* handle) {
    m_private->controller.addHandle(handle);
}

void ManipulatorWidget::removeHandle(ValueHandle* handle) {
    m_private->controller.removeHandle(handle);
}

std::optional<GizmoHandle> ManipulatorWidget::handleAt(const QPointF& position) const {
    return viewController()->handleAt(position);
}

Bindings ManipulatorWidget::bindings() const {
    return m_private->controller.bindings();
}

void ManipulatorWidget::setBindings(const Bindings& bindings) {
    m_private->controller.setBindings(bindings);
}

Theme ManipulatorWidget::theme() const {
    return m_private->controller.theme();
}

void ManipulatorWidget::setTheme(const std::optional<Theme>& theme) {
    m_private->controller.setTheme(theme);
}

void ManipulatorWidget::setHostTool(HostTool* tool) {
    m_private->controller.setHostTool(tool);
}

QList<ObjectId> ManipulatorWidget::addModel(const Model& model) {
    return scene()->add(model.convertedTo(lengthUnit(), upAxis()));
}

Model ManipulatorWidget::toModel() const {
    Model model = scene()->toModel(scene()->childObjects(0));
    model.setLengthUnit(lengthUnit());
    model.setUpAxis(upAxis());
    return model;
}

QList<Plane> ManipulatorWidget::sectionPlanes() const {
    return m_private->controller.sectionPlanes();
}

void ManipulatorWidget::setSectionPlanes(const QList<Plane>& planes) {
    m_private->controller.setSectionPlanes(planes);
}

QImage ManipulatorWidget::renderImage(const QSize& size, ImageBackground background) {
    const char* function = "ManipulatorWidget::renderImage";
    const bool fits = !size.isEmpty() && std::max(size.width(), size.height()) <= maxImageSide;
    if (!require(fits, function, "each side must have from 1 to 16384 pixels:", size) ||
        !requireKnown(background, function))
        return {};
    m_private->sizedController();
    return m_private->canvas.renderImage(size, background);
}

void ManipulatorWidget::setPaintHook(PaintHook hook, PaintStage stage) {
    m_private->canvas.setPaintHook(std::move(hook), stage);
}

QString ManipulatorWidget::status() const {
    return m_private->controller.status();
}

QSize ManipulatorWidget::sizeHint() const {
    return {640, 480};
}

void ManipulatorWidget::fitAll() {
    m_private->fit(&ViewController::fitAll);
}

void ManipulatorWidget::fitSelection() {
    m_private->fit(&ViewController::fitSelection);
}

void ManipulatorWidget::setView(StandardView view) {
    cameraController()->setView(view);
    if (!isVisible())
        cameraController()->finishAnimation();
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
    manipulator()->dropToGround();
}

void ManipulatorWidget::pickFaceToLayFlat() {
    setFocus();
    viewController()->pickFaceToLayFlat();
}

void ManipulatorWidget::pickPivot() {
    setFocus();
    viewController()->pickPivot();
}

void ManipulatorWidget::pickGizmoFrame() {
    setFocus();
    viewController()->pickGizmoFrame();
}

void ManipulatorWidget::pickMate() {
    setFocus();
    viewController()->pickMate();
}

void ManipulatorWidget::initializeGL() {
    m_private->canvas.initialize();
}

void ManipulatorWidget::paintGL() {
    m_private->sizedController();
    m_private->canvas.paint();
}

// A QPainter calls this before it paints on the widget.
QPaintDevice* ManipulatorWidget::redirected(QPoint* offset) const {
    m_private->canvas.invalidateFramebuffer();
    return QOpenGLWidget::redirected(offset);
}

}  // namespace grip3d
