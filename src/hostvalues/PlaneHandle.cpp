#include <grip3d/PlaneHandle.h>

#include "base/Misuse.h"
#include "geometry/Math.h"

namespace grip3d {
namespace {

// It is exactly zero at right angles, so that a typed 90 gives a normal along an axis.
double cosOfDegrees(double angle) {
    return std::abs(std::remainder(angle, 180)) == 90 ? 0 : std::cos(radians(angle));
}

// Tilts about X and Y count from +Z, and those about Z from +X.
HandlePart tiltPart(const Plane& plane, int index) {
    const Vec3 axis = Vec3::Unit(index);
    const Vec3 zero = index == 2 ? Vec3::UnitX() : Vec3::UnitZ();
    const Vec3 along = axis * plane.normal[index];
    const double across = (plane.normal - along).norm();
    const double angle = degrees(std::atan2(plane.normal.dot(axis.cross(zero)), plane.normal.dot(zero)));
    const auto tilted = [=](const Vec3& at) {
        const Vec3 normal =
            along + (zero * cosOfDegrees(at.x()) + axis.cross(zero) * cosOfDegrees(at.x() - 90)) * across;
        return QVariant::fromValue(Plane{plane.point, normal});
    };
    // About an axis near the normal, the plane would hardly change.
    return {across > 0.6 ? HandleShape::AxisArc : HandleShape::None,
            HandleTracker::circle(plane.point, axis, zero, angle),
            tilted,
            {PlaneHandle::tr("tilt %1").arg(axisName(index))},
            axisAt(index)};
}

}  // namespace

PlaneHandle::PlaneHandle(const Plane& plane, QObject* parent) : PositionedHandle(QVariant::fromValue(Plane()), parent) {
    connect(this, &ValueHandle::variantChanged, this, [this] { Q_EMIT valueChanged(value()); });
    setValue(plane);
}

Plane PlaneHandle::value() const {
    return variant().value<Plane>();
}

void PlaneHandle::setValue(const Plane& value) {
    setVariant(QVariant::fromValue(value));
}

void PlaneHandle::setChannels(Channels channels) {
    if (requireKnown(channels, MoveChannel | RotateChannel, "PlaneHandle::setChannels") &&
        std::exchange(m_channels, channels) != channels)
        update();
}

QList<HandlePart> PlaneHandle::parts() const {
    const Plane plane = value();
    const double offset = plane.normal.dot(plane.point);
    QList<HandlePart> list{positionPart(m_channels.testFlag(MoveChannel) ? HandleShape::Plate : HandleShape::None,
                                        HandleTracker::line(plane.point - plane.normal * offset, plane.normal, offset),
                                        [=](const Vec3& at) { return QVariant::fromValue(Plane{at, plane.normal}); })};
    for (int i = 0; i < 3 && m_channels.testFlag(RotateChannel); ++i)
        list.append(tiltPart(plane, i));
    return list;
}

std::optional<QVariant> PlaneHandle::accepted(const QVariant& value) const {
    const auto plane = value.value<Plane>();
    if (!HandleTracker::line(plane.point, plane.normal, 0).isValid())
        return std::nullopt;
    return QVariant::fromValue(Plane{limited(plane.point), unitVector(plane.normal)});
}

}  // namespace grip3d
