#pragma once

#include <grip3d/Types.h>

#include <memory>

namespace grip3d {

/// An optional 3 × 3 matrix in a Transform; see Transform::correction. It is immutable, and cheap to copy.
class Correction {
public:
    /// Constructs the identity matrix, which means no correction.
    Correction() = default;
    /// Constructs a correction from @p matrix.
    explicit Correction(const Eigen::Matrix3d& matrix)
        : m_matrix(matrix == Eigen::Matrix3d::Identity() ? nullptr : std::make_shared<const Eigen::Matrix3d>(matrix)) {}

    /// Returns true if there is no correction, as for most objects.
    bool isIdentity() const { return !m_matrix; }
    /// Returns the matrix.
    Eigen::Matrix3d matrix() const { return m_matrix ? *m_matrix : Eigen::Matrix3d::Identity(); }

    /// Returns true if the matrices of @p a and @p b are exactly equal.
    friend bool operator==(const Correction& a, const Correction& b) {
        return a.m_matrix == b.m_matrix || a.matrix() == b.matrix();
    }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Correction& a, const Correction& b) { return !(a == b); }

private:
    std::shared_ptr<const Eigen::Matrix3d> m_matrix;
};

}  // namespace grip3d
