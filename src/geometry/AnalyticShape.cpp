#include <grip3d/AnalyticShape.h>

#include "geometry/Math.h"

namespace grip3d {

std::optional<AnalyticShape> AnalyticShape::transformed(const AffineMatrix& matrix) const {
    const Mat3 linear = matrix.linear();
    const Vec3 along = linear * direction;
    AnalyticShape result = *this;
    result.point = matrix * point;
    result.direction = (kind == Kind::Plane ? Vec3(linear.inverse().transpose() * direction) : along).normalized();
    result.length *= along.norm();
    if (!isRound())
        return result;
    const Vec3 first = linear * direction.unitOrthogonal();
    const Vec3 second = linear * direction.cross(direction.unitOrthogonal());
    if (kind == Kind::Circle)
        result.direction = first.cross(second).normalized() * std::copysign(1, linear.determinant());
    Mat3 axes;
    axes << first, second, result.direction * first.norm();
    if (!isConformal(axes))
        return std::nullopt;
    result.radius *= first.norm();
    result.halfAngle = degrees(std::atan(std::tan(radians(halfAngle)) * first.norm() / along.norm()));
    return result;
}

}  // namespace grip3d
