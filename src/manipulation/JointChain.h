#pragma once

#include "scene/SceneData.h"

#include <grip3d/Camera.h>

namespace grip3d {

/// The jointed objects among `link` and its ancestors, from the topmost down.
std::vector<Slot> jointsAbove(const SceneData& scene, Slot link);

/// How far a hinge may turn, in radians, while the pointer moves by `travel` times the length of its lever. It is
/// enough to follow the pointer even with a straight arm, and makes a swing to another solution take several moves.
inline double turnAllowedFor(double travel) {
    return 4 * std::sqrt(travel) + 2 * travel;
}

/// Inverse kinematics for one point on the last link of a chain of joints. It is a snapshot of the chain at the start
/// of a drag, and all its values are changes since then.
class JointChain {
public:
    /// For each joint, an angle in radians or a distance.
    using Pose = std::vector<double>;

    JointChain(const SceneData& scene, const std::vector<Slot>& joints, const Vec3& point);

    const Vec3& point() const { return m_point; }
    Pose start() const { return Pose(m_joints.size(), 0); }
    /// The value of the joint `index` in `pose`, in degrees or world units. The ends of its range are exact.
    double valueOf(const Pose& pose, size_t index) const;
    /// How far `pose` moves the point.
    Vec3 offsetAt(const Pose& pose) const { return place(pose, nullptr); }
    /// The most by which any link rotates from one pose to another, in radians.
    double turnBetween(const Pose& from, const Pose& to) const;

    /// Returns the pose near `from` that moves the point by `offset`, or as nearly so as the ranges allow.
    Pose reach(const Pose& from, const Vec3& offset) const;
    /// Likewise for a `position` on screen, at any depth. `travel` is how many pixels that has moved since `from`.
    Pose reach(const Pose& from, const Camera& camera, QPointF position, double travel) const;

private:
    struct Axis {
        bool isHinge;
        Vec3 origin;  // relative to the point
        Vec3 direction;
        double value, minimum, maximum;
        double toChange(double to) const { return isHinge ? radians(to - value) : to - value; }
    };
    /// How the point moves with one joint.
    struct Influence {
        Vec3 velocity;
        double lever;  // the distance from the joint to the point
    };
    class Solver;

    Vec3 place(const Pose& pose, std::vector<Influence>* influences) const;

    std::vector<Axis> m_joints;
    Vec3 m_point;
    double m_size = 0;  // a typical length of the chain
};

}  // namespace grip3d
