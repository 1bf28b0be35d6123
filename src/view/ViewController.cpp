#include <grip3d/ViewController.h>

#include "base/Misuse.h"
#include "interaction/input/KeyCommands.h"
#include "interaction/tools/PointPicker.h"
#include "interaction/tools/ShapePickers.h"
#include "overlay/PainterBackend.h"
#include "view/Cursors.h"
#include "view/ViewControllerPrivate.h"

#include <QPainter>

namespace grip3d {

ViewController::ViewController(QObject* parent)
    : QObject(parent), m_private(std::make_unique<ViewControllerPrivate>(*this)) {
    // Connections by name, as in forms, need these types to be known before they are made.
    qRegisterMetaType<Edit>();
    qRegisterMetaType<QList<Contact>>();
    qRegisterMetaType<Eigen::Vector3d>("Eigen::Vector3d");
    qRegisterMetaType<Eigen::AngleAxisd>("Eigen::AngleAxisd");
}

ViewController::~ViewController() {
    // The viewport that owns this controller may be half destroyed, and must not be asked to repaint.
    blockSignals(true);
    m_private->cancelAll();
}

bool ViewController::handleEvent(QEvent* event) {
    if (!require(event != nullptr, "ViewController::handleEvent", "the event is null") ||
        !m_private->handleEvent(*event))
        return false;
    event->accept();
    return true;
}

std::optional<GizmoHandle> ViewController::handleAt(const QPointF& position) const {
    const auto on = m_private->router.showsHandles() && !valueHandleAt(position)
                        ? grip3d::handleAt(m_private->context.edit, position, m_private->device)
                        : std::nullopt;
    return on ? std::optional(on->id.handle) : std::nullopt;
}

std::optional<Hit> ViewController::pickAt(const QPointF& position) const {
    const ViewContext& context = m_private->context.edit;
    if (!require(isFinite(position), "ViewController::pickAt", "unusable position", position))
        return std::nullopt;
    return context.pickAt(position).transform([&](const SurfaceHit& hit) { return withFace(context.scene(), hit); });
}

ValueHandle* ViewController::valueHandleAt(const QPointF& position) const {
    const std::optional<ValuePart> part =
        valuePartAt(m_private->context.edit, position, pickTolerance(m_private->device));
    return part ? part->handle->owner : nullptr;
}

void ViewController::addHandle(ValueHandle* handle) {
    if (!require(handle != nullptr, "ViewController::addHandle", "the handle is null"))
        return;
    const std::shared_ptr<ValueHandleData>& data = ValueHandleData::of(*handle);
    if (!m_private->settings.valueHandles.try_emplace(data->serial, data).second)
        return;
    const QObject* lifetime = &m_private->handleConnections;
    connect(handle, &ValueHandle::changed, lifetime, [this] { m_private->requestUpdate(); });
    connect(handle, &QObject::destroyed, lifetime, [this, serial = data->serial] { m_private->removeHandle(serial); });
    m_private->requestUpdate();
}

void ViewController::removeHandle(ValueHandle* handle) {
    if (!require(handle != nullptr, "ViewController::removeHandle", "the handle is null"))
        return;
    const std::shared_ptr<ValueHandleData> data = ValueHandleData::of(*handle);
    handle->disconnect(&m_private->handleConnections);
    const bool wasShown = m_private->settings.valueHandles.contains(data->serial);
    m_private->removeHandle(data->serial);
    if (wasShown)
        data->cancelEdit();
}

void ViewController::setTime(InputTime time) {
    if (require(std::abs(time.count()) < 1e10, "ViewController::setTime", "unusable time", time.count()))
        m_private->setTime(time);
}

void ViewController::paint(QPainter& painter) {
    if (require(painter.isActive(), "ViewController::paint", "the painter is not active"))
        paintOverlay(painter, m_private->beginFrame(painter.font()), cameraController()->camera().viewport());
}

void ViewController::paint(QPainter& painter, const Camera& camera) {
    m_private->setCameraOfFrame(camera);
    paint(painter);
}

void ViewController::cancel() {
    m_private->run([this] { m_private->cancelAll(); });
}

Scene* ViewController::scene() const {
    return m_private->manipulator.scene();
}

void ViewController::setScene(Scene* scene) {
    m_private->manipulator.setScene(scene);
}

CameraController* ViewController::cameraController() const {
    return &m_private->cameraController;
}

Manipulator* ViewController::manipulator() const {
    return &m_private->manipulator;
}

QUndoStack* ViewController::undoStack() const {
    return m_private->manipulator.undoStack();
}

void ViewController::setUndoStack(QUndoStack* stack) {
    m_private->manipulator.setUndoStack(stack);
}

ObjectId ViewController::hoveredObject() const {
    return scene()->contains(m_private->hoveredObject()) ? m_private->hoveredObject() : 0;
}

std::optional<Element> ViewController::hoveredElement() const {
    const std::optional<Element>& element = m_private->hoveredElement();
    // The hover is brought up to date a little later than the scene changes.
    return element && scene()->contains(element->object) && hasElement(scene()->mesh(element->object), *element)
               ? element
               : std::nullopt;
}

QCursor ViewController::cursor() const {
    return toQCursor(m_private->cursor());
}

bool ViewController::followsPointer() const {
    return m_private->router.followsPointer();
}

QString ViewController::status() const {
    return m_private->status;
}

void ViewController::fitAll() {
    runViewCommand(m_private->context.navigation, Command::FitAll);
}

void ViewController::fitSelection() {
    runViewCommand(m_private->context.navigation, Command::FitSelection);
}

void ViewController::pickFaceToLayFlat() {
    m_private->run([this] { m_private->router.start(pickFaceToLay(m_private->context.edit)); });
}

void ViewController::pickGizmoFrame() {
    m_private->run([this] { m_private->router.start(grip3d::pickGizmoFrame(m_private->context.edit)); });
}

void ViewController::pickMate() {
    m_private->run([this] { m_private->router.start(pickShapesToMate(m_private->context.edit)); });
}

void ViewController::pickPivot() {
    m_private->run([this] { m_private->router.start(pickCustomPivot(m_private->context.edit)); });
}

}  // namespace grip3d
