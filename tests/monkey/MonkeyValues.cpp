// Monkey: value handles, joints and elements.
#include "monkey/Monkey.h"

#include <grip3d/AngleHandle.h>
#include <grip3d/FrameHandle.h>
#include <grip3d/LengthHandle.h>
#include <grip3d/PlaneHandle.h>
#include <grip3d/PointHandle.h>

namespace grip3d::test {

void Monkey::addValueHandle() {
    const Vec position = m_origin + m_dice.vector(3);
    const Vec direction = m_dice.direction();
    ValueHandle* handle = nullptr;
    switch (m_dice.below(5)) {
    case 0: handle = new LengthHandle(position, direction, m_widget); break;
    case 1: handle = new AngleHandle(position - direction, direction.unitOrthogonal(), direction, m_widget); break;
    case 2: handle = new PointHandle(position, m_widget); break;
    case 3: handle = new PlaneHandle({position, direction}, m_widget); break;
    default: handle = new FrameHandle({position, m_dice.rotation()}, m_widget);
    }
    handle->setLabel(m_dice.oneIn(2) ? QStringLiteral("<b>A & B") : QString());
    const auto before = std::make_shared<std::optional<QVariant>>();
    QObject::connect(handle, &ValueHandle::started,
                     [=] { insist(!std::exchange(*before, handle->variant()), "a handle starts once"); });
    const auto ended = [=] { insist(std::exchange(*before, std::nullopt).has_value(), "a handle ends once"); };
    QObject::connect(handle, &ValueHandle::finished, ended);
    QObject::connect(handle, &ValueHandle::canceled, ended);
    const auto meddleOn = [&](auto signal) { QObject::connect(handle, signal, [this] { meddle(); }); };
    meddleOn(&ValueHandle::started);
    meddleOn(&ValueHandle::changed);
    meddleOn(&ValueHandle::finished);
    meddleOn(&ValueHandle::canceled);
    m_handles.append(handle);
    m_widget->addHandle(handle);
}

std::optional<QPointF> Monkey::onValueHandle() {
    const ValueHandle* handle = m_handles.value(m_dice.below(m_handles.size()));
    std::optional<Vec> point;
    if (const auto* length = qobject_cast<const LengthHandle*>(handle))
        point = length->origin() + length->direction() * length->value();
    else if (const auto* angle = qobject_cast<const AngleHandle*>(handle))
        point = angle->center() + turn(angle->value() * degree, angle->axis()) * angle->arm();
    else if (const auto* dot = qobject_cast<const PointHandle*>(handle))
        point = dot->value();
    else if (const auto* plane = qobject_cast<const PlaneHandle*>(handle))
        point = plane->value().point;
    else if (const auto* frame = qobject_cast<const FrameHandle*>(handle))
        point = frame->value().position;
    const std::optional<QPointF> position =
        point ? m_widget->cameraController()->camera().project(*point) : std::nullopt;
    return position && distance(*position, {}) < 1e4 ? position : std::nullopt;
}

void Monkey::changeValueHandle() {
    m_handles.removeAll(nullptr);
    if (m_handles.size() < 2)
        return addValueHandle();
    ValueHandle* handle = m_handles[m_dice.below(m_handles.size())];
    auto* number = qobject_cast<NumberHandle*>(handle);
    switch (m_dice.below(7)) {
    case 0: delete handle; break;
    case 1: handle->setVisible(!m_dice.oneIn(4)); break;
    case 2: handle->setFollowedObject(m_dice.oneIn(4) ? someObject() : 0); break;
    case 3: m_dice.oneIn(4) ? m_widget->removeHandle(handle) : m_widget->addHandle(handle); break;
    case 4: number&& m_dice.oneIn(2) ? void(number->bind(&m_spinBox, "value")) : handle->unbind(); break;
    case 5: m_spinBox.setValue(m_dice.between(0, 3)); break;
    default:
        if (number)
            number->setRange(-m_dice.between(0, 3), m_dice.pick({2.0, qInf()}));
        else if (auto* point = qobject_cast<PointHandle*>(handle))
            m_dice.oneIn(2) ? point->keepOnSurfaces() : point->keepOnPlane({m_origin, m_dice.direction()});
        else if (auto* frame = qobject_cast<FrameHandle*>(handle))
            frame->setChannels(Channels::fromInt(m_dice.below(8)));
    }
}

void Monkey::changeJointOrElements() {
    Scene& scene = *m_widget->scene();
    const ObjectId object = someObject();
    // What undo must restore is left alone.
    const bool isFree = object != 0 && !m_initial.contains({&scene, object});
    switch (object == 0 ? -1 : m_dice.below(7)) {
    case 0:
        if (isFree)
            scene.setJoint(
                object, m_dice.oneIn(3) ? std::nullopt : std::optional(Joint{Joint::Kind::Hinge, m_dice.direction()}));
        break;
    case 1:
        if (isFree && scene.joint(object))
            scene.setJointValue(object, m_dice.between(-400, 400));
        break;
    case 2: scene.setPickable(object, !m_dice.oneIn(4)); break;
    case 3:
        if (scene.mesh(object).triangleCount() > 0)
            scene.setSelectedElements({{object, Element::Kind(m_dice.below(3)), 0}});
        break;
    case 4: m_widget->pickGizmoFrame(); break;
    case 5: m_widget->manipulator()->enlist({object}); break;
    default: m_widget->setSelectionMode(ObjectSelection);
    }
}

}  // namespace grip3d::test
