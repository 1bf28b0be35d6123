#pragma once

#include <Eigen/Core>
#include <cmath>

namespace grip3d {

/// A vector of plain scalars, for inner loops. Eigen handles three numbers as a SIMD packet plus one scalar, and the
/// CPU stalls when the two are mixed, which makes such loops about three times slower.
template <typename Scalar>
struct Triple {
    template <typename EigenVector>
    static Triple of(const EigenVector& vector) {
        return {vector[0], vector[1], vector[2]};
    }

    Eigen::Matrix<Scalar, 3, 1> toEigen() const { return {x, y, z}; }

    Triple operator+(const Triple& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Triple operator-(const Triple& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Triple operator*(Scalar factor) const { return {x * factor, y * factor, z * factor}; }
    Scalar dot(const Triple& other) const { return x * other.x + y * other.y + z * other.z; }
    Triple cross(const Triple& other) const {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    Scalar norm() const { return std::sqrt(dot(*this)); }
    Triple abs() const { return {std::abs(x), std::abs(y), std::abs(z)}; }
    /// A zero vector stays zero.
    Triple normalized() const {
        const Scalar size = norm();
        return size > 0 ? *this * (1 / size) : Triple{};
    }

    Scalar x = 0, y = 0, z = 0;
};

}  // namespace grip3d
