#include <grip3d/HandleTracker.h>

#include "geometry/Math.h"

namespace grip3d {

HandleTracker HandleTracker::line(const Vec3& origin, const Vec3& direction, double distance) {
    return {Kind::Line, origin, direction, Vec3::Zero(), {distance, 0, 0}};
}

HandleTracker HandleTracker::plane(const Vec3& origin, const Vec3& first, const Vec3& second, double x, double y) {
    return {Kind::Plane, origin, first, second, {x, y, 0}};
}

HandleTracker HandleTracker::freePoint(const Vec3& position) {
    return {.coordinates = position};
}

HandleTracker HandleTracker::surface(const Vec3& position) {
    return {.kind = Kind::Surface, .coordinates = position};
}

HandleTracker HandleTracker::circle(const Vec3& center, const Vec3& axis, const Vec3& arm, double degrees) {
    const Vec3 unit = axis.normalized();
    const Vec3 alongAxis = unit * unit.dot(arm);
    return {Kind::Circle, center + alongAxis, arm - alongAxis, unit.cross(arm), {degrees, 0, 0}};
}

HandleTracker HandleTracker::scale(const Vec3& center, const Vec3& direction, double factor) {
    return {Kind::Scale, center, direction, Vec3::Zero(), {factor, 0, 0}};
}

HandleTracker HandleTracker::within(double minimum, double maximum) const {
    HandleTracker copy = *this;
    copy.range = Bounds(Vec3::Constant(minimum), Vec3::Constant(maximum));
    return copy;
}

int HandleTracker::count() const {
    return kind == Kind::Free || kind == Kind::Surface ? 3 : kind == Kind::Plane ? 2 : 1;
}

Vec3 HandleTracker::pointAt(const Vec3& at) const {
    switch (kind) {
    case Kind::Line: return origin + first * at.x();
    case Kind::Plane: return origin + first * at.x() + second * at.y();
    case Kind::Circle: return origin + first * std::cos(radians(at.x())) + second * std::sin(radians(at.x()));
    case Kind::Scale: return origin;
    case Kind::Free:
    case Kind::Surface: break;
    }
    return at;
}

bool HandleTracker::isValid() const {
    const bool needsSecond = kind == Kind::Plane || kind == Kind::Circle;
    return isInRange(origin) && isInRange(coordinates) && isInRange(second) && isRangeOrEmpty(range) &&
           isPositive(first.norm()) && (!needsSecond || first.normalized().cross(second.normalized()).norm() > 1e-9) &&
           (kind != Kind::Scale || coordinates.x() != 0);
}

}  // namespace grip3d
