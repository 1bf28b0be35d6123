#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Ray.h>
#include <grip3d/Transform.h>

#include <QDebug>
#include <QPointF>
#include <array>
#include <limits>
#include <numbers>

namespace grip3d {

using Vec3 = Eigen::Vector3d;
using Mat3 = Eigen::Matrix3d;

constexpr double pi = std::numbers::pi;
constexpr double infinity = std::numeric_limits<double>::infinity();
/// Positions and scale factors stay below this, so that their products fit in a float.
constexpr double largestValue = 1e15;
/// A relative difference below this is treated as the rounding error of a matrix that was stored in floats.
constexpr double floatRounding = 1e-6;

constexpr double radians(double angle) {
    return angle * pi / 180;
}
constexpr double degrees(double angle) {
    return angle * 180 / pi;
}
/// The equivalent angle between -pi and pi.
inline double wrapped(double angle) {
    return std::remainder(angle, 2 * pi);
}
/// The volatile keeps an optimiser from dropping the rounding when the result goes back to a double.
inline float nearestFloat(double value) {
    const volatile auto rounded = float(value);
    return rounded;
}
/// 0 up to `from`, 1 from `to` on, and smooth between.
double smoothStep(double from, double to, double value);

inline double dot(QPointF a, QPointF b) {
    return QPointF::dotProduct(a, b);
}
inline double length(QPointF vector) {
    return std::sqrt(dot(vector, vector));
}
/// Counter-clockwise as the user sees it, although y runs down the screen.
inline double screenAngle(QPointF vector) {
    return std::atan2(-vector.y(), vector.x());
}
inline bool isFinite(QPointF point) {
    return std::isfinite(point.x()) && std::isfinite(point.y());
}
inline bool isInRange(const Vec3& vector) {
    return (vector.array().abs() <= largestValue).all();
}
inline bool isPositive(double value) {
    return value > 0 && value <= largestValue;
}
inline bool isRotation(const Quat& rotation) {
    return isPositive(rotation.norm());
}

/// Returns `vector` with unit length. One that has it already is left bit-identical.
inline Vec3 unitVector(const Vec3& vector) {
    return std::abs(vector.squaredNorm() - 1) <= 1e-14 ? vector : vector.normalized();
}

inline Axis axisAt(int index) {
    return Axis(1 << index);
}
inline QString axisName(int index) {
    return QChar(u'X' + index);
}
/// X, X and Y, or all three.
inline Axes firstAxes(int count) {
    return Axes::fromInt((1 << count) - 1);
}
/// The indices of the two axes other than `index`, in ascending order.
inline std::pair<int, int> otherAxes(int index) {
    return {index == 0 ? 1 : 0, index == 2 ? 1 : 2};
}
inline Axes axesAcross(int index) {
    return Axes(AllAxes).setFlag(axisAt(index), false);
}
inline Vec3 axisOf(const Quat& frame, int index) {
    return frame * Vec3::Unit(index);
}
inline int upIndex(UpAxis axis) {
    return axis == ZUp ? 2 : 1;
}
/// The index of the component with the largest magnitude.
GRIP3D_PRIVATE_EXPORT int dominantIndex(const Vec3& vector);
/// Returns `vector` or its opposite, whichever has a positive largest component.
inline Vec3 pointingPositive(const Vec3& vector) {
    return vector[dominantIndex(vector)] < 0 ? Vec3(-vector) : vector;
}
/// The part of `vector` that lies along `axes` of `frame`.
Vec3 partAlong(const Vec3& vector, const Quat& frame, Axes axes);

QDebug operator<<(QDebug debug, const Transform& transform);
/// Returns `transform` with its rotation normalised. A rotation that is already normalised is left bit-identical.
Transform normalized(Transform transform);
Quat rotationAbout(const Vec3& axis, double angle);
/// The shortest rotation that takes one unit vector to another.
Eigen::AngleAxisd rotationBetween(const Vec3& from, const Vec3& to);
/// The frame whose X axis is along `first`, and whose Y axis is as near to `second` as possible.
Quat frameAlong(const Vec3& first, const Vec3& second);
/// The rotation by the vector's length about its direction.
Eigen::AngleAxisd fromRotationVector(const Vec3& vector);

/// The rotation, or rotation and mirror, nearest to `linear`.
GRIP3D_PRIVATE_EXPORT Mat3 orthogonalPart(const Mat3& linear);
/// Expresses a rotation axis in the orthogonal frame `axes`. A mirrored frame reverses the direction of rotation.
inline Vec3 axisWithin(const Mat3& axes, const Vec3& axis) {
    return axes.transpose() * axis * (axes.determinant() < 0 ? -1 : 1);
}
/// The right-handed orientation of an object that is transformed by `linear`.
Quat orientationOf(const Mat3& linear);
/// Returns true if `linear` preserves angles: it has no shear and no non-uniform scale.
bool isConformal(const Mat3& linear);
/// An upper bound on the factor by which `linear` lengthens any vector. It is exact if there is no shear.
GRIP3D_PRIVATE_EXPORT double largestStretch(const Mat3& linear);

Bounds transformed(const Bounds& bounds, const AffineMatrix& matrix);
GRIP3D_PRIVATE_EXPORT Bounds inflated(const Bounds& bounds, double margin);
inline Vec3 clampedTo(const Bounds& bounds, const Vec3& point) {
    return point.cwiseMax(bounds.min()).cwiseMin(bounds.max());
}
inline bool isSameBox(const Bounds& a, const Bounds& b) {
    return (a.isEmpty() && b.isEmpty()) || (a.min() == b.min() && a.max() == b.max());
}
/// Whether a range runs from low to high and contains a usable number. Its ends may be infinite.
inline bool isRange(double low, double high) {
    return low <= high && low <= largestValue && high >= -largestValue;
}
/// Whether a box is empty on all axes, which means no limit, or a range on each.
bool isRangeOrEmpty(const Bounds& box);
inline bool hasNaN(const Bounds& bounds) {
    return bounds.min().hasNaN() || bounds.max().hasNaN();
}
inline Vec3 cornerOf(const Bounds& bounds, int index) {
    return bounds.corner(Bounds::CornerType(index));
}

inline Vec3 pointAt(const Ray& ray, double distance) {
    return ray.origin + distance * ray.direction;
}
double distanceToTriangle(const Vec3& point, const std::array<Vec3, 3>& corners);
double distanceToSegment(const Vec3& point, const Vec3& from, const Vec3& to);
double distanceToSegment(QPointF point, QPointF from, QPointF to);

}  // namespace grip3d
