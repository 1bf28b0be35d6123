// STL and glTF store vertices as floats.
#pragma once

#include <grip3d/Mesh.h>

namespace grip3d {

// Returns the offset to subtract from points within `bounds` so that they keep their shape in single precision. It is
// zero unless they are far from the origin relative to their size, as survey data is.
inline Eigen::Vector3d singlePrecisionOrigin(const Bounds& bounds) {
    const bool isFar = !bounds.isEmpty() && bounds.center().norm() > 16 * bounds.diagonal().norm();
    return isFar ? Eigen::Vector3d(bounds.center()) : Eigen::Vector3d::Zero();
}

inline Eigen::Vector3d roundedToFloats(const Eigen::Vector3d& point) {
    return point.unaryExpr([](double value) {
        // The volatile keeps an optimiser from dropping the rounding.
        const volatile auto stored = float(value);
        return double(stored);
    });
}

// Returns true if the transformed mesh keeps its shape in floats. It does not if rounding moves a vertex by 0.1% of the
// mesh's length or 5% of its thickness, or moves over 1% of its triangles by a tenth of their own length.
bool survivesSinglePrecision(const Mesh& mesh, const AffineMatrix& placement);

}  // namespace grip3d
