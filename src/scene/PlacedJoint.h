#pragma once

#include "scene/ObjectTable.h"

namespace grip3d {

/// An object's joint under its present parent. It converts between the object's transform and the joint's value, and
/// is valid until the scene changes.
class PlacedJoint {
public:
    static std::optional<PlacedJoint> of(const Node& node, const Node& parent) {
        return node.extra().joint ? std::optional(PlacedJoint(node, parent)) : std::nullopt;
    }

    const Joint& joint() const { return m_state->joint; }
    bool isHinge() const { return joint().kind == Joint::Kind::Hinge; }
    /// The unit direction in the world, about or along which the value increases.
    const Vec3& axis() const { return m_axis; }

    double value() const { return valueAt(m_node->transform); }
    /// The value that comes nearest to `transform`.
    double valueAt(const Transform& transform) const;
    /// Limits `wanted` to the range. A joint that is outside its range may stay there.
    double limited(double wanted) const;
    /// The object's transform with the joint at `wanted`, which may be outside the range.
    Transform transformAt(double wanted) const;

private:
    PlacedJoint(const Node& node, const Node& parent);

    const Node* m_node;
    const JointState* m_state;
    Mat3 m_parent;
    Vec3 m_step;  // a hinge's axis before the object's rotation, or one unit of a slider in the parent's coordinates
    Vec3 m_axis;
};

}  // namespace grip3d
