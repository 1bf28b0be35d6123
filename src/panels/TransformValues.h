#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Limits.h>
#include <grip3d/Transform.h>

namespace grip3d {

/// One of the nine numbers that a user sees of a Transform.
struct TransformComponent {
    Channel channel;
    int axis;
};

/// Reads and writes those numbers. Angles are in degrees, about the parent's X, then Y, then Z. A hinge
/// with a range shows its own angle, with all of its turns.
class TransformValues {
public:
    Eigen::Vector3d read(const Transform& transform, const Limits& limits, Channel channel) const;
    /// `transform` with one number changed. The other channels keep every bit.
    Transform written(Transform transform, const Limits& limits, TransformComponent component, double value) const;
    /// Many triples of angles give one rotation. This makes read() give the triple that was typed, for as long as an
    /// object keeps that rotation, so that typing 120 does not rewrite the other two fields.
    void remember(const Transform& transform, const Limits& limits, TransformComponent component, double value);

private:
    Eigen::Vector3d m_typedAngles = Eigen::Vector3d::Zero();
    Quat m_typedRotation = Quat::Identity();
};

}  // namespace grip3d
