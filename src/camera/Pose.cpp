#include "camera/Pose.h"

namespace grip3d {

Quat fromZUp(UpAxis up) {
    return turnAbout(Vec3::UnitX(), up == ZUp ? 0 : -pi / 2);
}

Pose Pose::leveled(UpAxis up) const {
    return {eye, Heading::of(orientation, up).orientation(up), distance};
}

Heading Heading::of(const Quat& orientation, UpAxis up) {
    const Quat upright = fromZUp(up).conjugate() * orientation;
    const Vec3 back = axisOf(upright, 2);
    const Vec3 right = axisOf(upright, 0);
    const double level = std::hypot(back.x(), back.y());
    // Straight up or down, only the sideways axis tells the azimuth.
    return {level > 1e-6 ? std::atan2(back.x(), -back.y()) : std::atan2(right.y(), right.x()),
            std::atan2(back.z(), level)};
}

Heading Heading::from(const Vec3& direction, UpAxis up) {
    const Vec3 back = up == ZUp ? direction : Vec3(direction.x(), -direction.z(), direction.y());
    const double level = std::hypot(back.x(), back.y());
    return {level > 1e-12 * std::abs(back.z()) ? std::atan2(back.x(), -back.y()) : 0, std::atan2(back.z(), level)};
}

Quat Heading::orientation(UpAxis up) const {
    return fromZUp(up) * turnAbout(Vec3::UnitZ(), azimuth) * turnAbout(Vec3::UnitX(), pi / 2 - elevation);
}

Vec3 directionOf(StandardView view, UpAxis up) {
    // In the order of StandardView.
    const std::array<Vec3, 7> directions{
        {{0, -1, 0}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {1, -1, 1}}};
    return (fromZUp(up) * directions[view]).array().round();
}

Pose between(const Pose& from, const Pose& to, double progress, UpAxis up) {
    const Heading start = Heading::of(from.orientation, up);
    const Heading goal = Heading::of(to.orientation, up);
    const bool level = start.orientation(up).angularDistance(from.orientation) < 1e-5 &&
                       goal.orientation(up).angularDistance(to.orientation) < 1e-5;
    const Heading heading{start.azimuth + wrapped(goal.azimuth - start.azimuth) * progress,
                          std::lerp(start.elevation, goal.elevation, progress)};
    // The distance changes by equal ratios, and the target keeps in step with it, so that neither seems to rush.
    const double distance = from.distance * std::pow(to.distance / from.distance, progress);
    const bool zooms = std::abs(to.distance - from.distance) > 1e-3 * from.distance;
    const double travelled = zooms ? (distance - from.distance) / (to.distance - from.distance) : progress;
    return Pose::around(from.target() + (to.target() - from.target()) * travelled,
                        level ? heading.orientation(up) : Quat(from.orientation.slerp(progress, to.orientation)),
                        distance);
}

}  // namespace grip3d
