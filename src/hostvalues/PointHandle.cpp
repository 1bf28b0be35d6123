#include <grip3d/PointHandle.h>

#include "base/Misuse.h"
#include "geometry/Math.h"

namespace grip3d {

PointHandle::PointHandle(const Vec3& position, QObject* parent)
    : PositionedHandle(QVariant::fromValue(Vec3(0, 0, 0)), parent) {
    connect(this, &ValueHandle::variantChanged, this, [this] { Q_EMIT valueChanged(value()); });
    setValue(position);
}

Vec3 PointHandle::value() const {
    return variant().value<Vec3>();
}

void PointHandle::setValue(const Vec3& value) {
    setVariant(QVariant::fromValue(value));
}

void PointHandle::setFree() {
    constrain(HandleTracker::Kind::Free, Vec3::Zero(), Vec3::UnitZ());
}

void PointHandle::keepOnLine(const Vec3& point, const Vec3& direction) {
    constrain(HandleTracker::Kind::Line, point, direction);
}

void PointHandle::keepOnPlane(const Plane& plane) {
    constrain(HandleTracker::Kind::Plane, plane.point, plane.normal);
}

void PointHandle::keepOnSurfaces() {
    constrain(HandleTracker::Kind::Surface, Vec3::Zero(), Vec3::UnitZ());
}

void PointHandle::constrain(HandleTracker::Kind kind, const Vec3& point, const Vec3& direction) {
    if (!require(HandleTracker::line(point, direction, 0).isValid(), "PointHandle",
                 "unusable point or direction:", point, direction) ||
        (kind == m_kind && point == m_point && unitVector(direction) == m_direction))
        return;
    m_kind = kind;
    m_point = point;
    m_direction = unitVector(direction);
    update();
}

// On a line or a plane, the coordinates are those of the point's X, Y and Z that can change the most. So the read-out
// and typed values are the value itself.
HandleTracker PointHandle::trackerAt(const Vec3& position) const {
    const int main = dominantIndex(m_direction);
    if (m_kind == HandleTracker::Kind::Line) {
        const Vec3 step = m_direction / m_direction[main];
        return HandleTracker::line(m_point - step * m_point[main], step, position[main]);
    }
    if (m_kind != HandleTracker::Kind::Plane)
        return m_kind == HandleTracker::Kind::Free ? HandleTracker::freePoint(position)
                                                   : HandleTracker::surface(position);
    const auto [x, y] = otherAxes(main);
    const auto step = [&](int axis) {
        return Vec3(Vec3::Unit(axis) - Vec3::Unit(main) * (m_direction[axis] / m_direction[main]));
    };
    return HandleTracker::plane(m_point - step(x) * m_point[x] - step(y) * m_point[y], step(x), step(y), position[x],
                                position[y]);
}

QList<HandlePart> PointHandle::parts() const {
    HandlePart dot =
        positionPart(HandleShape::Dot, trackerAt(value()), [](const Vec3& at) { return QVariant::fromValue(at); });
    for (int i = 0; i < 3; ++i) {
        if (dot.tracker.count() == 3 || (i == dominantIndex(m_direction)) == (m_kind == HandleTracker::Kind::Line))
            dot.names.append(axisName(i));
    }
    return {dot};
}

std::optional<QVariant> PointHandle::accepted(const QVariant& value) const {
    auto position = value.value<Vec3>();
    if (!isInRange(position))
        return std::nullopt;
    const Vec3 along = m_direction * m_direction.dot(position - m_point);
    const Vec3 away = m_kind == HandleTracker::Kind::Line    ? Vec3(position - m_point - along)
                      : m_kind == HandleTracker::Kind::Plane ? along
                                                             : Vec3::Zero();
    // A point that is off by rounding alone stays as it is, so that undo restores every bit.
    if (away.norm() > 1e-14 * (position.norm() + m_point.norm()))
        position -= away;
    if (limited(position) == position)
        return QVariant::fromValue(position);
    const HandlePart dot =
        positionPart(HandleShape::Dot, trackerAt(position), [](const Vec3& at) { return QVariant::fromValue(at); });
    return QVariant::fromValue(limited(dot.valueAt(dot.tracker.coordinates).value<Vec3>()));
}

}  // namespace grip3d
