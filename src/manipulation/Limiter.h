#pragma once

#include "geometry/Ground.h"
#include "geometry/Slabs.h"
#include "manipulation/Extent.h"
#include "manipulation/Freedom.h"
#include "manipulation/PositionLimits.h"

namespace grip3d {

/// Keeps a shared motion within the Limits or the Joint of every object that it moves, so that they move as one rigid
/// body.
class Limiter {
public:
    Limiter() = default;
    Limiter(const SceneData& scene, const std::vector<Slot>& roots, const Ground& ground);
    /// Also keeps the motion within `freedom`, whose axis of rotation goes through `center`.
    void confineTo(const Freedom& freedom, const Vec3& center);

    const Subspace& moveDirections() const { return m_moveDirections; }
    /// The axes that all objects can rotate about.
    const Subspace& rotationAxes() const { return m_rotationAxes; }
    /// The point that mates keep a rotation about, if any.
    const std::optional<Vec3>& axisPoint() const { return m_axisPoint; }
    /// Returns `frame` if each free direction of `channels` is along its axes. Otherwise it returns the first of
    /// `others` for which that holds, or else a frame that is made to fit.
    Quat frameToFit(const Quat& frame, std::span<const Quat> others, Channels channels) const;
    /// Whether exactly these axes of `frame` can be scaled.
    bool canScale(const Quat& frame, Axes axes) const;

    /// Returns the allowed motion nearest to that of `proposed`, with a translation within `free`.
    Motion limit(const Displacement& proposed, const Subspace& free) const;

    /// Returns the allowed translation nearest to that of `proposed`, which lies in the slabs `more` too, if any does.
    std::optional<Vec3> limitTranslation(const Displacement& proposed, const Subspace& free,
                                         std::span<const Slab> more = {}) const;

    /// How far above the ground `displacement` leaves objects that should rest on it.
    Vec3 liftOf(const Displacement& displacement) const;

    /// Parts of limit(), for a tool whose translation depends on their results.
    Vec3 limitScale(const Displacement& proposed) const;
    Eigen::AngleAxisd limitRotation(const Eigen::AngleAxisd& rotation) const;

private:
    /// How far the twist about one of an object's own axes may change, in radians.
    struct TwistRange {
        Mat3 parentAxes;
        Quat start;
        int ownAxis;
        double low, high;
    };

    struct Enclosed {
        Extent extent;
        Bounds room;  // relative to its origin
    };

    /// Where an object is, in the coordinates that its limits are given in.
    struct Placement {
        Mat3 parent;  // from those coordinates to the world's
        Vec3 origin;  // in the world
        Vec3 position;
        Quat rotation;
        Vec3 twist;
        Vec3 scale;
    };

    void addJoint(const PlacedJoint& joint, const Vec3& origin);
    void add(const Placement& placement, const Limits& limits);
    void addPositionLimits(const Placement& placement, const Limits& limits);
    void addRotationLimits(const Placement& placement, const Mat3& outer, const Limits& limits);

    void addExtentLimits(const Extent& extent, const Limits& limits);
    /// The upward translation with which the resting objects touch the ground.
    double restingHeight(const Displacement& proposed) const;

    Subspace m_moveDirections, m_rotationAxes;
    PositionLimits m_positions;
    std::vector<Enclosed> m_enclosed;
    std::vector<Extent> m_resting;
    Ground m_ground;
    std::optional<Vec3> m_axisPoint;
    std::vector<TwistRange> m_twistRanges;
    std::vector<Slab> m_scaleSlabs;  // each bounds the factor along its direction
    bool m_uniformOnly = false;
};

}  // namespace grip3d
