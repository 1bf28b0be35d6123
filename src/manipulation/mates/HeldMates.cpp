#include "manipulation/mates/HeldMates.h"

namespace grip3d {
namespace {

// A shape without an object reads as one of the root, and so stays where it is.
const Node& nodeOf(const SceneData& scene, const AnalyticShape& shape) {
    return scene.node(scene.table().find(shape.object));
}

ShapeOnMesh placed(const ShapeOnMesh& shape, const AffineMatrix& matrix) {
    return {shape.transformed(matrix).value_or(AnalyticShape()), shape.patch};
}

}  // namespace

HeldMates::Side::Side(const SceneData& scene, const ShapeOnMesh& shape)
    : mesh(nodeOf(scene, shape).mesh), local(placed(shape, nodeOf(scene, shape).world.inverse())) {}

std::optional<ShapeOnMesh> HeldMates::Side::inWorld(const SceneData& scene) const {
    const Node& node = nodeOf(scene, local);
    const ShapeOnMesh shape = placed(local, node.world);
    return node.id == local.object && node.mesh == mesh && canMate(shape, local) ? std::optional(shape) : std::nullopt;
}

void HeldMates::add(const SceneData& scene, const Mate& mate, const AffineMatrix& change) {
    dropEnded(scene);
    const Node& node = nodeOf(scene, mate.moving);
    // A part that is mated to the same place again is held once.
    std::erase_if(m_held, [&](const Held& held) {
        const ShapeOnMesh fixed = held.fixed.inWorld(scene).value();
        return canMate(fixed, mate.fixed) && areMated(fixed, mate.fixed, mate.size);
    });
    if (node.is(State::InSelected))
        m_held.push_back({{scene, placed(mate.moving, change)},
                          {scene, mate.fixed},
                          node.world.inverse() * (change * mate.anchor),
                          mate.size});
}

void HeldMates::dropEnded(const SceneData& scene) {
    if (std::exchange(m_selectionRevision, scene.selectionRevision()) != scene.selectionRevision())
        m_held.clear();
    std::erase_if(m_held, [&](const Held& held) {
        const std::optional<ShapeOnMesh> moving = held.moving.inWorld(scene), fixed = held.fixed.inWorld(scene);
        return !moving || !fixed || !areMated(*moving, *fixed, held.size) ||
               !nodeOf(scene, *moving).is(State::InSelected) || nodeOf(scene, *fixed).is(State::InSelected);
    });
}

Mate HeldMates::takeLast(const SceneData& scene) {
    const Held last = std::move(m_held.back());
    m_held.pop_back();
    const ShapeOnMesh moving = last.moving.inWorld(scene).value(), fixed = last.fixed.inWorld(scene).value();
    const Vec3 anchor = nodeOf(scene, moving).world * last.anchor;
    return {moving, fixed,  fixed.direction * std::copysign(1, fixed.direction.dot(moving.direction)),
            anchor, anchor, last.size};
}

std::optional<Freedom> HeldMates::freedom(const SceneData& scene) const {
    std::optional<Freedom> left;
    for (const Held& held : m_held)
        left = freedomAfter(left, held.fixed.inWorld(scene).value());
    return left;
}

}  // namespace grip3d
