#include "manipulation/EditSelection.h"

#include "model/TightBounds.h"

namespace grip3d {
namespace {

// Returns the bounds of the visible meshes in the subtrees of `tops`. `outer` maps the world to the result's
// coordinates.
Bounds subtreeBox(const SceneData& scene, std::span<const Slot> tops, const AffineMatrix& outer) {
    TightBounds box;
    for (const Slot top : tops) {
        scene.table().forSubtree(top, [&](Slot slot) {
            const Node& node = scene.node(slot);
            if (slot == top || !node.is(State::InHidden))
                box.add(node.mesh, outer * node.world);
        });
    }
    return box.result();
}

// A group has no bounds of its own, so use those of its descendants.
Vec3 ownCenter(const SceneData& scene, Slot slot) {
    const Node& node = scene.node(slot);
    Bounds box = node.mesh.bounds();
    if (box.isEmpty())
        box = subtreeBox(scene, {&slot, 1}, node.world.inverse());
    return box.isEmpty() || !box.center().allFinite() ? Vec3(node.world.translation())
                                                      : node.world * Vec3(box.center());
}

// Summing offsets from the first point preserves precision far from the origin.
template <typename PointOf>
Vec3 meanOver(const std::vector<Slot>& objects, PointOf pointOf) {
    const Vec3 first = pointOf(objects.front());
    Vec3 sum = Vec3::Zero();
    for (size_t i = 1; i < objects.size(); ++i)
        sum += pointOf(objects[i]) - first;
    return first + sum / double(objects.size());
}

// Uses the stored rotations, so that a mirrored object keeps the axes that its host gave it.
Quat localFrameOf(const SceneData& scene, const Node& node) {
    if (node.parent == rootSlot)
        return node.transform.rotation;
    return orientationOf(localAxes(node, scene.node(node.parent)));
}

}  // namespace

EditSelection::EditSelection(SceneData& scene, std::vector<Slot> objects, States excluded, const Ground& ground) {
    std::erase_if(objects, [&](Slot slot) { return scene.node(slot).states.testAnyFlags(excluded); });
    if (objects.empty())
        return;
    m_roots = scene.topmost(objects);
    m_limiter = Limiter(scene, m_roots, ground);

    m_center = meanOver(objects, [&](Slot slot) { return ownCenter(scene, slot); });
    m_meanOrigin = meanOver(m_roots, [&](Slot slot) { return Vec3(scene.node(slot).world.translation()); });

    m_activeOrigin = scene.node(objects.back()).world.translation();
    const Node& active = scene.node(m_roots.size() == 1 ? m_roots.front() : objects.back());
    m_localFrame = localFrameOf(scene, active);
    m_parentFrame = localFrameOf(scene, scene.node(active.parent));
    // An object that cannot move can only rotate about its origin, like a door.
    if (m_roots.size() == 1 && m_limiter.moveDirections().rank() == 0)
        m_center = active.world.translation();
}

void EditSelection::confineTo(const Freedom& freedom) {
    m_freedom = freedom;
    if (freedom.axis && freedom.axisPoint)
        m_center = *freedom.axisPoint + *freedom.axis * freedom.axis->dot(m_center - *freedom.axisPoint);
    m_limiter.confineTo(freedom, m_center);
}

Vec3 EditSelection::pivot(const ManipulatorSettings& settings) const {
    switch (m_freedom ? CenterPivot : settings.pivot) {
    case ActiveOriginPivot: return m_activeOrigin;
    case IndividualOriginsPivot: return m_meanOrigin;
    case CustomPivot: return settings.customPivot;
    case CenterPivot: break;
    }
    return m_center;
}

Quat EditSelection::frame(Space space, const ManipulatorSettings& settings, const Camera& camera) const {
    switch (space) {
    case LocalSpace: return m_localFrame;
    case ParentSpace: return m_parentFrame;
    case ViewSpace: return camera.orientation();
    case CustomSpace: return settings.customFrame.normalized();
    case WorldSpace: break;
    }
    return Quat::Identity();
}

const Bounds& EditSelection::box(const SceneData& scene, const Quat& frame) const {
    if (!m_box || m_box->first.coeffs() != frame.coeffs()) {
        const AffineMatrix toFrame = Transform{frame.conjugate() * -m_center, frame.conjugate()}.matrix();
        m_box = {frame, subtreeBox(scene, m_roots, toFrame)};
    }
    return m_box->second;
}

}  // namespace grip3d
