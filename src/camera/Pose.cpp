#include "camera/Pose.h"

namespace grip3d {
namespace {

Vec3 directionWithZUp(StandardView view) {
    switch (view) {
    case FrontView: return {0, -1, 0};
    case BackView: return {0, 1, 0};
    case LeftView: return {-1, 0, 0};
    case RightView: return {1, 0, 0};
    case TopView: return {0, 0, 1};
    case BottomView: return {0, 0, -1};
    case IsometricView: break;
    }
    return {1, -1, 1};
}

}  // namespace

bool isLevel(const Quat& orientation, UpAxis up) {
    const Vec3 upInView = orientation.conjugate() * Vec3::Unit(upIndex(up));
    return std::abs(upInView.x()) < floatRounding && upInView.y() > -floatRounding;
}

Quat fromZUp(UpAxis up) {
    return rotationAbout(Vec3::UnitX(), up == ZUp ? 0 : -pi / 2);
}

Pose Pose::leveled(UpAxis up) const {
    return {eye, Heading::of(orientation, up).orientation(up), distance};
}

Heading Heading::of(const Quat& orientation, UpAxis up) {
    const Quat upright = fromZUp(up).conjugate() * orientation;
    const Vec3 back = axisOf(upright, 2);
    const Vec3 right = axisOf(upright, 0);
    const double level = std::hypot(back.x(), back.y());
    // Looking straight up or down, only the right axis gives the azimuth.
    return {level > 1e-6 ? std::atan2(back.x(), -back.y()) : std::atan2(right.y(), right.x()),
            std::atan2(back.z(), level)};
}

Heading Heading::from(const Vec3& direction, UpAxis up) {
    const Vec3 back = up == ZUp ? direction : Vec3(direction.x(), -direction.z(), direction.y());
    const double level = std::hypot(back.x(), back.y());
    return {level > 1e-12 * std::abs(back.z()) ? std::atan2(back.x(), -back.y()) : 0, std::atan2(back.z(), level)};
}

Quat Heading::orientation(UpAxis up) const {
    return fromZUp(up) * rotationAbout(Vec3::UnitZ(), azimuth) * rotationAbout(Vec3::UnitX(), pi / 2 - elevation);
}

Vec3 directionOf(StandardView view, UpAxis up) {
    return (fromZUp(up) * directionWithZUp(view)).array().round();
}

Pose between(const Pose& from, const Pose& to, double progress, UpAxis up) {
    const Heading start = Heading::of(from.orientation, up);
    const Heading goal = Heading::of(to.orientation, up);
    const bool level = start.orientation(up).angularDistance(from.orientation) < 1e-5 &&
                       goal.orientation(up).angularDistance(to.orientation) < 1e-5;
    const Heading heading{start.azimuth + wrapped(goal.azimuth - start.azimuth) * progress,
                          std::lerp(start.elevation, goal.elevation, progress)};
    // The distance is interpolated geometrically and the target follows it, so that the speed on screen looks even.
    const double distance = from.distance * std::pow(to.distance / from.distance, progress);
    const bool zooms = std::abs(to.distance - from.distance) > 1e-3 * from.distance;
    const double travelled = zooms ? (distance - from.distance) / (to.distance - from.distance) : progress;
    return Pose::around(from.target() + (to.target() - from.target()) * travelled,
                        level ? heading.orientation(up) : Quat(from.orientation.slerp(progress, to.orientation)),
                        distance);
}

}  // namespace grip3d
