#include "interaction/handles/ValueCulling.h"

#include "interaction/handles/Gizmo.h"

namespace grip3d {
namespace {

QRectF squareAbout(QPointF center, double half) {
    return {center - QPointF(half, half), QSizeF(2, 2) * half};
}

}  // namespace

Vec3 footOf(const HandlePart& part) {
    return isRing(part.shape) && part.tracker.kind == HandleTracker::Kind::Circle
               ? part.tracker.origin
               : part.tracker.pointAt(part.tracker.coordinates);
}

double reachOf(HandleShape shape) {
    switch (shape) {
    case HandleShape::None: return -infinity;
    case HandleShape::Dot:
    case HandleShape::Cube: return 0.15;
    case HandleShape::Knob: return 0.3;
    case HandleShape::Arrow:
    case HandleShape::Plate:
    case HandleShape::AxisPlane: return 0.75;
    case HandleShape::Ring:
    case HandleShape::AxisArc:
    case HandleShape::AxisRod: return 1.1;
    case HandleShape::AxisArrow: break;
    }
    return 1.5;
}

PartCuller::PartCuller(const ViewContext& context) : m_camera(context.camera()), m_arrow(arrowPixels(context.device)) {
    // Perspective stretches a shape that is far from the lens axis, or that points at the viewer.
    const QPointF corner = viewCenter(m_camera);
    const double offAxis = length(corner) + length(m_camera.lensCenter() - corner);
    const double spread = isPerspective(m_camera) ? offAxis * longPixelSide(m_camera) * m_camera.pixelSizeAt(1) : 0;
    m_stretched = m_arrow * 1.15 * std::hypot(1, spread) / shortPixelSide(m_camera);
}

bool PartCuller::isNear(const Vec3& foot, double reach, const QRectF& area) const {
    const double pixels = m_stretched * reach;
    return pixels > 0 && isInFront(m_camera, foot) &&
           area.adjusted(-pixels, -pixels, pixels, pixels).contains(screenPosition(m_camera, foot));
}

bool PartCuller::mayReach(const HandlePart& part, const AffineMatrix& toWorld, const QRectF& area) const {
    return isNear(toWorld * footOf(part), reachOf(part.shape), area);
}

// The parts of a frame all stand on one point, so one test serves them all.
bool PartCuller::mayTouch(const QList<HandlePart>& parts, const AffineMatrix& toWorld, QPointF position,
                          double tolerance) const {
    if (parts.size() < 2)
        return true;
    const Vec3 foot = footOf(parts.first());
    return isNear(toWorld * foot, reachOf(HandleShape::AxisArrow), squareAbout(position, tolerance)) ||
           !std::ranges::all_of(parts, [&](const HandlePart& part) { return footOf(part).isApprox(foot); });
}

bool PartCuller::mayTouch(const HandlePart& part, const AffineMatrix& toWorld, QPointF position,
                          double tolerance) const {
    using enum HandleTracker::Kind;
    if (!mayReach(part, toWorld, squareAbout(position, tolerance)))
        return false;
    const HandleTracker& tracker = part.tracker;
    const Vec3 foot = toWorld * footOf(part);
    const double unit = arrowLength(m_camera, foot, m_arrow);
    const Vec3 first = toWorld.linear() * tracker.first;
    if (tracker.kind == Line || tracker.kind == Scale) {
        if (isRing(part.shape) || part.shape == HandleShape::AxisPlane || part.shape == HandleShape::Knob)
            return true;
        const Vec3 tip = foot + first.normalized() * unit * reachOf(part.shape);
        return distanceToSegment(position, screenPosition(m_camera, foot), screenPosition(m_camera, tip)) <=
               tolerance + 0.12 * m_stretched;
    }
    const bool isFlat =
        tracker.kind == Circle ? isRing(part.shape) : tracker.kind == Plane && part.shape == HandleShape::AxisPlane;
    if (!isFlat)
        return true;
    // The shape lies in the tracker's plane, between two distances from its foot.
    const Vec3 normal = first.cross(toWorld.linear() * tracker.second).normalized();
    const Ray ray = m_camera.rayAt(position);
    const double facing = normal.dot(ray.direction);
    const double radius = (pointAt(ray, normal.dot(foot - ray.origin) / facing) - foot).norm() / unit;
    const double slack =
        1.5 * (tolerance + 2) * longPixelSide(m_camera) * pixelSizeAt(m_camera, foot) / unit / std::abs(facing);
    return std::abs(facing) < 0.1 ||
           std::abs(radius - (isRing(part.shape) ? 0.86 : 0.54)) <= (isRing(part.shape) ? 0.06 : 0.21) + slack;
}

}  // namespace grip3d
