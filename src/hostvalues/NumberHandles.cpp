// NumberHandle, and its two kinds.
#include <grip3d/AngleHandle.h>
#include <grip3d/LengthHandle.h>

#include "base/Misuse.h"
#include "geometry/Math.h"

#include <algorithm>

namespace grip3d {

NumberHandle::NumberHandle(QObject* parent) : ValueHandle(0.0, parent) {
    connect(this, &ValueHandle::variantChanged, this, [this] { Q_EMIT valueChanged(value()); });
}

double NumberHandle::value() const {
    return variant().toDouble();
}

void NumberHandle::setValue(double value) {
    setVariant(value);
}

void NumberHandle::setRange(double minimum, double maximum) {
    if (!require(isRange(minimum, maximum), "NumberHandle::setRange", "a range must run from low to high:", minimum,
                 maximum) ||
        (minimum == m_minimum && maximum == m_maximum))
        return;
    m_minimum = minimum;
    m_maximum = maximum;
    update();
}

std::optional<QVariant> NumberHandle::accepted(const QVariant& value) const {
    const double number = value.toDouble();
    return std::abs(number) <= largestValue ? std::optional<QVariant>(std::clamp(number, m_minimum, m_maximum))
                                            : std::nullopt;
}

HandlePart NumberHandle::numberPart(HandleShape shape, const HandleTracker& tracker) const {
    return {shape, tracker.within(m_minimum, m_maximum), [](const Vec3& at) { return QVariant(at.x()); }};
}

LengthHandle::LengthHandle(const Vec3& origin, const Vec3& direction, QObject* parent) : NumberHandle(parent) {
    setLine(origin, direction);
}

void LengthHandle::setLine(const Vec3& origin, const Vec3& direction) {
    if (!require(HandleTracker::line(origin, direction, 0).isValid(), "LengthHandle::setLine",
                 "unusable origin or direction:", origin, direction) ||
        (origin == m_origin && unitVector(direction) == m_direction))
        return;
    m_origin = origin;
    m_direction = unitVector(direction);
    update();
}

QList<HandlePart> LengthHandle::parts() const {
    return {numberPart(HandleShape::Arrow, HandleTracker::line(m_origin, m_direction, value()))};
}

AngleHandle::AngleHandle(const Vec3& center, const Vec3& axis, const Vec3& arm, QObject* parent)
    : NumberHandle(parent) {
    setCircle(center, axis, arm);
}

void AngleHandle::setCircle(const Vec3& center, const Vec3& axis, const Vec3& arm) {
    if (!require(HandleTracker::plane(center, axis, arm, 0, 0).isValid(), "AngleHandle::setCircle",
                 "unusable centre, axis or arm:", center, axis, arm) ||
        (center == m_center && unitVector(axis) == m_axis && arm == m_arm))
        return;
    m_center = center;
    m_axis = unitVector(axis);
    m_arm = arm;
    update();
}

QList<HandlePart> AngleHandle::parts() const {
    return {numberPart(HandleShape::Knob, HandleTracker::circle(m_center, m_axis, m_arm, value()))};
}

}  // namespace grip3d
