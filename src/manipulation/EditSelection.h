#pragma once

#include <grip3d/Camera.h>
#include <grip3d/ManipulatorSettings.h>

#include "manipulation/Limiter.h"
#include "scene/SceneData.h"

namespace grip3d {

/// The objects that an edit would change, with their pivot, axes and limits.
class EditSelection {
public:
    EditSelection() = default;
    /// The last of `objects` is the active one. Those in any of the `excluded` states are left out.
    EditSelection(SceneData& scene, std::vector<Slot> objects, States excluded, const Ground& ground);
    /// Leaves the objects only `freedom`, and puts every pivot on its axis.
    void confineTo(const Freedom& freedom);

    bool isEmpty() const { return m_roots.empty(); }
    const std::vector<Slot>& roots() const { return m_roots; }
    const Limiter& limiter() const { return m_limiter; }
    /// What mates have left, if there are any.
    const std::optional<Freedom>& freedom() const { return m_freedom; }

    /// Returns the position of the gizmo.
    Vec3 pivot(const ManipulatorSettings& settings) const;
    Quat frame(Space space, const ManipulatorSettings& settings, const Camera& camera) const;
    /// One object scales along its own axes, since any others would shear it.
    Space scaleSpace(Space space) const { return m_roots.size() == 1 ? LocalSpace : space; }
    /// Returns the objects' bounding box along the axes of `frame`, relative to center().
    const Bounds& box(const SceneData& scene, const Quat& frame) const;
    const Vec3& center() const { return m_center; }
    /// The joint of a selection that is one jointed object.
    std::optional<PlacedJoint> joint(const SceneData& scene) const {
        return m_roots.size() == 1 ? scene.jointOf(m_roots.front()) : std::nullopt;
    }

private:
    std::vector<Slot> m_roots;
    Limiter m_limiter;
    std::optional<Freedom> m_freedom;
    Vec3 m_center = Vec3::Zero();
    Vec3 m_activeOrigin = Vec3::Zero();
    Vec3 m_meanOrigin = Vec3::Zero();
    Quat m_localFrame = Quat::Identity();
    Quat m_parentFrame = Quat::Identity();
    mutable std::optional<std::pair<Quat, Bounds>> m_box;
};

}  // namespace grip3d
