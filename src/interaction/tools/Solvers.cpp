#include "interaction/tools/Solvers.h"

namespace grip3d {
namespace {

// The sine of the angle within which a line counts as end-on, or a plane as edge-on.
constexpr double degenerateSine = 0.01;

}  // namespace

DepthLimits DepthLimits::keeping(const Camera& camera, const Vec3& grabbed, const Vec3& follower) {
    DepthLimits limits;
    if (isPerspective(camera) && isInFront(camera, follower))
        limits.nearest = std::max(limits.nearest, 1 - 0.99 * camera.depthOf(follower) / camera.depthOf(grabbed));
    return limits;
}

double solveOnLine(const Camera& camera, const Vec3& grabbed, const Vec3& direction, QPointF displacement,
                   DepthLimits limits) {
    const double pixelSize = pixelSizeAt(camera, grabbed);
    // Per unit along the line: the relative growth of the depth, and the motion on screen in pixels.
    const double depthRate = isPerspective(camera) ? camera.forward().dot(direction) / camera.depthOf(grabbed) : 0;
    const QPointF velocity = toPixels(camera, onScreen(camera, direction)) / pixelSize -
                             (screenPosition(camera, grabbed) - camera.lensCenter()) * depthRate;
    const double speed = length(velocity);
    double distance = -displacement.y() * pixelSize;
    if (speed * pixelSize > degenerateSine) {
        const double linear = dot(displacement, velocity) / (speed * speed);
        const double inverseDepth = 1 - linear * depthRate;
        distance = inverseDepth > 0 ? linear / inverseDepth : std::copysign(infinity, linear);
    }
    const double depth = depthRate != 0 ? 1 + distance * depthRate : 1;
    const double allowed = std::clamp(depth, limits.nearest, limits.farthest);
    return allowed == depth ? distance : (allowed - 1) / depthRate;
}

Vec3 solveOnPlane(const Camera& camera, const Vec3& grabbed, const Vec3& normal, QPointF displacement,
                  DepthLimits limits) {
    const double pixelSize = pixelSizeAt(camera, grabbed);
    const Vec3 viewDirection = viewDirectionTo(camera, grabbed);
    if (std::abs(normal.dot(viewDirection)) < degenerateSine) {
        const Vec3 direction = normal.cross(viewDirection).normalized();
        return direction * solveOnLine(camera, grabbed, direction, displacement, limits);
    }
    if (!isPerspective(camera)) {
        const Vec3 across = acrossView(camera, displacement) * pixelSize;
        return across - viewDirection * (normal.dot(across) / normal.dot(viewDirection));
    }
    // On a plane, the inverse of the depth is linear on screen, so its limits are straight lines there.
    const Vec3 fromEye = grabbed - camera.eye();
    const QPointF gradient = toSquareUnits(camera, onScreen(camera, normal)) * (pixelSize / normal.dot(fromEye));
    const double wanted = 1 + dot(gradient, displacement);
    const double inverseDepth = std::clamp(wanted, 1 / limits.farthest, 1 / limits.nearest);
    if (inverseDepth != wanted)
        displacement += gradient * ((inverseDepth - wanted) / dot(gradient, gradient));
    return (acrossView(camera, displacement) * pixelSize + fromEye * (1 - inverseDepth)) / inverseDepth;
}

std::optional<Vec3> pointOnPlane(const Camera& camera, QPointF position, const Vec3& point, const Vec3& normal) {
    const Ray ray = camera.rayAt(position);
    const double distance = normal.dot(point - ray.origin) / normal.dot(ray.direction);
    if (std::abs(normal.dot(ray.direction)) < degenerateSine || (isPerspective(camera) && !(distance > 0)))
        return std::nullopt;
    return pointAt(ray, distance);
}

std::optional<double> solveOnCircle(const Camera& camera, const Vec3& center, const Vec3& axis, const Vec3& spoke,
                                    QPointF position) {
    // Homogeneous screen coordinates, with the pointer as their origin.
    const Vec3 middle = homogeneousPosition(camera, position, center - camera.eye(), 1);
    const Vec3 first = homogeneousPosition(camera, position, spoke, 0);
    const Vec3 second = homogeneousPosition(camera, position, axis.cross(spoke), 0);
    const auto at = [&](double angle) { return Vec3(middle + first * std::cos(angle) + second * std::sin(angle)); };
    const auto distanceAt = [&](double angle) { return std::hypot(at(angle).x(), at(angle).y()) / at(angle).z(); };
    const auto approaches = [&](double angle) {
        const double cosine = std::cos(angle);
        const double sine = std::sin(angle);
        const Vec3 point = middle + first * cosine + second * sine;
        const Vec3 step = second * cosine - first * sine;
        const Vec3 velocity = step * point.z() - point * step.z();
        return point.x() * velocity.x() + point.y() * velocity.y() < 0;
    };

    // An ellipse has at most two locally nearest points. Find each local minimum of the distance by bisection.
    constexpr int samples = 64;
    std::optional<double> best;
    bool falling = approaches(-pi);
    for (int i = 0; i <= samples; ++i) {
        double low = -pi + 2 * pi * i / samples;
        double high = low + 2 * pi / samples;
        if (!std::exchange(falling, approaches(high)) || falling)
            continue;
        for (int step = 0; step < 48; ++step)
            (approaches((low + high) / 2) ? low : high) = (low + high) / 2;
        if (!best || distanceAt(low) < distanceAt(*best))
            best = low;
    }
    if (best && distanceAt(*best + pi / 2) + distanceAt(*best + pi) - 2 * distanceAt(*best) < 1e-3)
        return std::nullopt;
    return best;
}

}  // namespace grip3d
