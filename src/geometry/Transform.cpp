#include <grip3d/Transform.h>

#include "base/Misuse.h"
#include "geometry/Stretch.h"

namespace grip3d {

QDebug operator<<(QDebug debug, const Transform& transform) {
    return debug << "position" << transform.position << "rotation" << transform.rotation << "scale" << transform.scale;
}

AffineMatrix Transform::matrix() const {
    AffineMatrix result;
    result.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
    if (!correction.isIdentity())
        result.linear() = correction.matrix() * result.linear();
    result.translation() = position;
    return result;
}

bool Transform::isValid() const {
    const auto isUsable = [](const Mat3& matrix) {
        return (matrix.array().abs() <= largestValue).all() && (matrix.inverse().array().abs() <= largestValue).all();
    };
    return isInRange(position) && isRotation(rotation) && isInRange(scale) &&
           scale.cwiseAbs().minCoeff() >= 1 / largestValue && isInRange(winding) &&
           (correction.isIdentity() || isUsable(correction.matrix()));
}

Transform Transform::fromMatrix(const AffineMatrix& matrix) {
    const Mat3 linear = matrix.linear();
    Transform result{matrix.translation(), orientationOf(linear), linear.colwise().norm().transpose()};
    for (int i = 0; i < 3; ++i)
        result.scale[i] = std::copysign(result.scale[i], axisOf(result.rotation, i).dot(linear.col(i)));
    if (linear.determinant() == 0)
        result.scale.setZero();
    else if (const Mat3 shear = correctionToReach(linear, result); !shear.isIdentity(floatRounding))
        result.correction = Correction(shear);
    return result;
}

}  // namespace grip3d
