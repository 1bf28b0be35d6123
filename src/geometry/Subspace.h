#pragma once

#include "geometry/Math.h"

namespace grip3d {

/// The directions in which motion is allowed: all of space, a plane, a line or none.
class Subspace {
public:
    Subspace() = default;
    Subspace(const Quat& frame, Axes axes) {
        for (int i = 0; i < 3; ++i) {
            if (!axes.testFlag(axisAt(i)))
                remove(axisOf(frame, i));
        }
    }

    int rank() const { return int(std::lround(m_projector.trace())); }
    Vec3 project(const Vec3& vector) const { return m_projector * vector; }
    bool contains(const Vec3& vector) const { return (project(vector) - vector).norm() <= tolerance * vector.norm(); }
    bool isAcross(const Vec3& vector) const { return project(vector).norm() <= tolerance * vector.norm(); }
    /// The direction of a subspace that is a line.
    Vec3 direction() const { return m_projector.col(dominantIndex(m_projector.diagonal())).normalized(); }
    /// The normal of a subspace that is a plane.
    Vec3 normal() const { return complement().direction(); }

    /// Keeps only the directions that are perpendicular to `vector`.
    void remove(const Vec3& vector) {
        if (isAcross(vector))
            return;
        const Vec3 unit = project(vector).normalized();
        m_projector -= unit * unit.transpose();
    }
    Subspace extendedBy(const Vec3& vector) const {
        Subspace excluded = complement();
        excluded.remove(vector);
        return excluded.complement();
    }

    Subspace intersected(const Subspace& other) const {
        Subspace result = *this;
        const Mat3 excluded = other.complement().m_projector;
        for (int i = 0; i < 3; ++i) {
            if (excluded.col(i).norm() > 0.1)
                result.remove(excluded.col(i));
        }
        return result;
    }

private:
    static constexpr double tolerance = 1e-7;

    Subspace complement() const {
        Subspace result;
        result.m_projector -= m_projector;
        return result;
    }

    Mat3 m_projector = Mat3::Identity();
};

}  // namespace grip3d
