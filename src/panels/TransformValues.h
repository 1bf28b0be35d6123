#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Limits.h>
#include <grip3d/Transform.h>

namespace grip3d {

/// One of the nine numbers that the panel shows for a Transform.
struct TransformComponent {
    Channel channel;
    int axis;
};

/// Reads and writes those numbers. Angles are in degrees, about the parent's X, then Y, then Z. A hinge with a range
/// shows its hinge angle, including full turns.
class TransformValues {
public:
    Eigen::Vector3d read(const Transform& transform, const Limits& limits, Channel channel) const;
    /// Returns `transform` with one number changed. The other channels stay bit-identical.
    Transform written(Transform transform, const Limits& limits, TransformComponent component, double value) const;
    /// Different Euler angles can give the same rotation. This makes read() return the angles that were typed, for as
    /// long as an object keeps that rotation, so that typing 120 does not change the other two fields.
    void remember(const Transform& transform, const Limits& limits, TransformComponent component, double value);

private:
    Eigen::Vector3d m_typedAngles = Eigen::Vector3d::Zero();
    Quat m_typedRotation = Quat::Identity();
};

}  // namespace grip3d
