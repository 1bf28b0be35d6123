#include <grip3d/Transform.h>

#include "geometry/Math.h"

namespace grip3d {

AffineMatrix Transform::matrix() const {
    AffineMatrix result;
    result.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
    result.translation() = position;
    return result;
}

bool Transform::isValid() const {
    return isInRange(position) && isRotation(rotation) && isInRange(scale) &&
           scale.cwiseAbs().minCoeff() >= 1 / largestValue;
}

Transform Transform::fromMatrix(const AffineMatrix& matrix) {
    const Mat3 linear = matrix.linear();
    Transform result{matrix.translation(), orientationOf(linear), linear.colwise().norm().transpose()};
    for (int i = 0; i < 3; ++i)
        result.scale[i] = std::copysign(result.scale[i], axisOf(result.rotation, i).dot(linear.col(i)));
    if (linear.determinant() == 0)
        result.scale.setZero();
    return result;
}

}  // namespace grip3d
