#include "interaction/tools/Solvers.h"

namespace grip3d {
namespace {

// The sine of the angle within which a line counts as end-on, or a plane as edge-on.
constexpr double degenerateSine = 0.01;
// The number of places on an ellipse at which a search looks for a minimum.
constexpr int samples = 64;

// An ellipse in homogeneous screen coordinates, with the pointer as their origin.
class ScreenEllipse {
public:
    ScreenEllipse(const Camera& camera, const Ellipse& curve, QPointF position)
        : m_middle(homogeneousPosition(camera, position, curve.center - camera.eye(), 1)),
          m_first(homogeneousPosition(camera, position, curve.first, 0)),
          m_second(homogeneousPosition(camera, position, curve.second, 0)) {}

    double distanceAt(double angle) const {
        const Vec3 point = m_middle + m_first * std::cos(angle) + m_second * std::sin(angle);
        return point.z() > 0 ? std::hypot(point.x(), point.y()) / point.z() : infinity;
    }
    // It has the sign of the derivative of distanceAt().
    double slopeAt(double angle) const {
        const double cosine = std::cos(angle);
        const double sine = std::sin(angle);
        const Vec3 point = m_middle + m_first * cosine + m_second * sine;
        const Vec3 step = m_second * cosine - m_first * sine;
        const Vec3 velocity = step * point.z() - point * step.z();
        return point.x() * velocity.x() + point.y() * velocity.y();
    }
    // The distance must fall from `from` towards `to`. The result is on the side of `from`.
    double minimumBetween(double from, double to) const {
        const double sense = to - from;
        for (int step = 0; step < 48; ++step)
            (slopeAt((from + to) / 2) * sense < 0 ? from : to) = (from + to) / 2;
        return from;
    }
    double descend(double angle, double low, double high) const {
        const double sense = slopeAt(angle) < 0 ? 1 : -1;
        for (int i = 0; i < samples; ++i) {
            const double next = std::clamp(angle + sense * 2 * pi / samples, low, high);
            if (next == angle || distanceAt(next) == infinity)
                break;
            if (slopeAt(next) * sense >= 0)
                return minimumBetween(angle, next);
            angle = next;
        }
        return angle;
    }

private:
    Vec3 m_middle, m_first, m_second;
};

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
    const ScreenEllipse circle(camera, {center, spoke, axis.cross(spoke)}, position);
    // An ellipse has at most two locally nearest points. Find each local minimum of the distance by bisection.
    std::optional<double> best;
    bool falling = circle.slopeAt(-pi) < 0;
    for (int i = 0; i <= samples; ++i) {
        double low = -pi + 2 * pi * i / samples;
        const double high = low + 2 * pi / samples;
        if (!std::exchange(falling, circle.slopeAt(high) < 0) || falling)
            continue;
        low = circle.minimumBetween(low, high);
        if (!best || circle.distanceAt(low) < circle.distanceAt(*best))
            best = low;
    }
    if (best && circle.distanceAt(*best + pi / 2) + circle.distanceAt(*best + pi) - 2 * circle.distanceAt(*best) < 1e-3)
        return std::nullopt;
    return best;
}

double followOnEllipse(const Camera& camera, const Ellipse& curve, QPointF position, const AngleSearch& search) {
    const ScreenEllipse ellipse(camera, curve, position);
    double best = ellipse.descend(search.from, search.low, search.high);
    // The nearest place may lie on the other side of a flat ellipse. Only a clear gain is worth the change of sides.
    constexpr int starts = 4;
    for (int i = 1; i <= starts && ellipse.distanceAt(best) > 1e-4; ++i) {
        for (const double end : {std::max(search.low, search.from - pi), std::min(search.high, search.from + pi)}) {
            const double other =
                ellipse.descend(std::lerp(search.from, end, double(i) / starts), search.low, search.high);
            if (ellipse.distanceAt(other) < 0.6 * ellipse.distanceAt(best))
                best = other;
        }
    }
    return best;
}

}  // namespace grip3d
