#pragma once

#include <grip3d/Motion.h>

#include "scene/ObjectTable.h"

namespace grip3d {

inline bool isSame(const Motion& a, const Motion& b) {
    return a.translation == b.translation && a.scale == b.scale &&
           a.rotation.angle() * a.rotation.axis() == b.rotation.angle() * b.rotation.axis();
}

/// A Motion with its pivot and frame. Both the preview and the commit compute transforms through it.
class GRIP3D_PRIVATE_EXPORT Displacement {
public:
    Displacement() = default;
    /// Without a pivot, each object rotates and scales about its own origin.
    Displacement(const Motion& motion, const std::optional<Vec3>& pivot, const Quat& frame);

    const Motion& motion() const { return m_motion; }
    const std::optional<Vec3>& pivot() const { return m_pivot; }
    const Quat& frame() const { return m_frame; }
    const Mat3& linear() const { return m_linear; }
    bool rotates() const { return m_rotation.w() != 1 || m_rotation.vec() != Vec3::Zero(); }
    bool isAtRest() const { return m_motion.translation == Vec3::Zero() && !rotates() && !scales(); }
    bool scales() const { return m_motion.scale != Vec3::Ones(); }
    bool scalesUnevenly() const { return m_motion.scale != Vec3::Constant(m_motion.scale.x()); }

    /// Returns how far `point` moves. It is exactly zero for a point that stays in place.
    Vec3 offsetAt(const Vec3& point) const;
    /// Returns the scale factors along the object's local axes.
    Vec3 factorsFor(const Node& node, const Node& parent) const;
    Transform applyTo(const Node& node, const Node& parent) const;
    /// Whether applyTo() equals multiplying the object's world matrix by linear(), as the GPU does.
    bool isExactFor(const Node& node, const Node& parent) const;

private:
    /// Returns the object's local axes in the coordinates of frame().
    Mat3 axesInFrame(const Node& node, const Node& parent) const;
    /// Applies the rotation, and the reflection that negative `factors` cause, without deforming the object.
    void reorient(Transform& transform, const Vec3& factors, const Node& node, const Node& parent) const;
    Vec3 windingAfter(const Node& node, const Node& parent) const;

    Motion m_motion;
    std::optional<Vec3> m_pivot;
    Quat m_frame = Quat::Identity();
    Quat m_rotation = Quat::Identity();
    Mat3 m_linear = Mat3::Identity();
};

}  // namespace grip3d
