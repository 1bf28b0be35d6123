#pragma once

#include "geometry/Subspace.h"
#include "scene/SceneData.h"

namespace grip3d {

/// Holds a shared motion within the Limits of every object that it moves, so that they stay rigid together.
class Limiter {
public:
    Limiter() = default;
    Limiter(const SceneData& scene, const std::vector<Slot>& roots);

    const Subspace& moves() const { return m_moves; }
    /// The axes that all can turn about.
    const Subspace& turns() const { return m_turns; }
    /// Whether exactly these axes of `frame` can be scaled.
    bool canScale(const Quat& frame, Axes axes) const;

    /// The allowed motion nearest to that of `proposed`, whose translation keeps to `free`.
    Motion limit(const Displacement& proposed, const Subspace& free) const;

    /// Parts of limit(), for a driver whose translation depends on them.
    Vec3 limitScale(const Displacement& proposed) const;
    Eigen::AngleAxisd limitRotation(const Eigen::AngleAxisd& rotation) const;

    /// A limit on the dot product of a vector with `direction`.
    struct Slab {
        Vec3 direction;
        double low, high;
    };

private:
    struct PositionSlab : Slab {
        Vec3 origin;
    };
    /// How far the twist about one of an object's own axes may change, in radians.
    struct TwistRange {
        Mat3 parentAxes;
        Quat start;
        int ownAxis;
        double low, high;
    };

    void addPositionLimits(const Node& node, const Node& parent, const Limits& limits);
    void addRotationLimits(const Node& node, const Node& parent, const Limits& limits);

    std::optional<Vec3> limitTranslation(const Displacement& displacement, const Subspace& free) const;

    Subspace m_moves, m_turns;
    std::vector<PositionSlab> m_positionSlabs;
    std::vector<TwistRange> m_twistRanges;
    std::vector<Slab> m_scaleSlabs;  // each bounds the factor along its direction
    bool m_uniformOnly = false;
};

}  // namespace grip3d
