#include "geometry/Math.h"

#include <algorithm>

namespace grip3d {

double smoothStep(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

int dominantIndex(const Vec3& vector) {
    int index = 0;
    vector.cwiseAbs().maxCoeff(&index);
    return index;
}

Vec3 partAlong(const Vec3& vector, const Quat& frame, Axes axes) {
    if (axes == AllAxes)
        return vector;
    Vec3 part = Vec3::Zero();
    for (int i = 0; i < 3; ++i) {
        if (axes.testFlag(axisAt(i)))
            part += axisOf(frame, i) * axisOf(frame, i).dot(vector);
    }
    return part;
}

Transform normalized(Transform transform) {
    if (std::abs(transform.rotation.squaredNorm() - 1) > 1e-14)
        transform.rotation.normalize();
    return transform;
}

Quat rotationAbout(const Vec3& axis, double angle) {
    return Quat(Eigen::AngleAxisd(angle, axis));
}

Quat frameAlong(const Vec3& first, const Vec3& second) {
    Mat3 axes;
    axes.col(0) = first.normalized();
    const Vec3 normal = first.normalized().cross(second.normalized());
    axes.col(2) = normal.norm() > 1e-9 ? normal.normalized() : first.unitOrthogonal();
    axes.col(1) = axes.col(2).cross(axes.col(0));
    return Quat(axes).normalized();
}

bool isRangeOrEmpty(const Bounds& box) {
    const auto isRangeOn = [&](int axis) { return isRange(box.min()[axis], box.max()[axis]); };
    return (box.min().array() > box.max().array()).all() || (isRangeOn(0) && isRangeOn(1) && isRangeOn(2));
}

Eigen::AngleAxisd rotationBetween(const Vec3& from, const Vec3& to) {
    const Vec3 across = from.cross(to);
    if (across.norm() < 1e-12)
        return {from.dot(to) > 0 ? 0 : pi, from.unitOrthogonal()};
    return {std::atan2(across.norm(), from.dot(to)), across.normalized()};
}

Eigen::AngleAxisd fromRotationVector(const Vec3& vector) {
    const double angle = vector.norm();
    return angle > 0 ? Eigen::AngleAxisd(angle, vector / angle) : Eigen::AngleAxisd(0, Vec3::UnitZ());
}

Mat3 orthogonalPart(const Mat3& linear) {
    // Newton's iteration for the polar decomposition. With unit columns, it ends immediately if there is no shear.
    Mat3 current = linear.colwise().normalized();
    for (int step = 0; step < 60 && !(current.transpose() * current).isIdentity(1e-14); ++step) {
        const Mat3 next = (current + current.inverse().transpose()) / 2;
        current = next;
    }
    return current.allFinite() ? current : Mat3::Identity();
}

Quat orientationOf(const Mat3& linear) {
    Mat3 axes = orthogonalPart(linear);
    if (axes.determinant() < 0) {
        int mostReversed = 0;
        axes.diagonal().minCoeff(&mostReversed);
        axes.col(mostReversed) *= -1;
    }
    return Quat(axes).normalized();
}

bool isConformal(const Mat3& linear) {
    const Mat3 squared = linear.transpose() * linear;
    return (squared / squared(0, 0)).isIdentity(2 * floatRounding);
}

double largestStretch(const Mat3& linear) {
    const Mat3 squared = linear.transpose() * linear;
    return std::sqrt(squared.cwiseAbs().rowwise().sum().maxCoeff());
}

Bounds transformed(const Bounds& bounds, const AffineMatrix& matrix) {
    if (bounds.isEmpty())
        return bounds;
    const Vec3 center = matrix * Vec3(bounds.center());
    const Vec3 half = matrix.linear().cwiseAbs() * (bounds.sizes() / 2);
    return {center - half, center + half};
}

Bounds inflated(const Bounds& bounds, double margin) {
    if (bounds.isEmpty())
        return bounds;
    return {bounds.min() - Vec3::Constant(margin), bounds.max() + Vec3::Constant(margin)};
}

double distanceToSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 span = to - from;
    const double along = span != Vec3::Zero() ? std::clamp((point - from).dot(span) / span.squaredNorm(), 0.0, 1.0) : 0;
    return (point - from - span * along).norm();
}

double distanceToTriangle(const Vec3& point, const std::array<Vec3, 3>& corners) {
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    bool isOverFace = normal != Vec3::Zero();
    double toEdges = infinity;
    for (int i = 0; i < 3; ++i) {
        const Vec3& next = corners[(i + 1) % 3];
        toEdges = std::min(toEdges, distanceToSegment(point, corners[i], next));
        isOverFace = isOverFace && (next - corners[i]).cross(point - corners[i]).dot(normal) >= 0;
    }
    return isOverFace ? std::abs(normal.normalized().dot(point - corners[0])) : toEdges;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to) {
    const QPointF span = to - from;
    const double squared = dot(span, span);
    const double along = squared > 0 ? std::clamp(dot(point - from, span) / squared, 0.0, 1.0) : 0.0;
    return length(point - from - span * along);
}

}  // namespace grip3d
