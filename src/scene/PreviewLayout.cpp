#include "scene/PreviewLayout.h"

#include "scene/SceneData.h"

namespace grip3d {

void PreviewLayout::update(const SceneData& scene) {
    const Displacement& displacement = scene.preview()->displacement;
    const Basis basis{scene.revision(), displacement.turns(), displacement.scalesUnevenly(),
                      displacement.frame().toRotationMatrix()};
    // What was worked out for a turn also serves when a snapped angle passes through zero.
    if (Basis{basis.revision, basis.turns || m_basis.turns, basis.scalesUnevenly || m_basis.scalesUnevenly,
              basis.frame} == m_basis)
        return;
    *this = PreviewLayout();
    m_basis = basis;
    const bool aboutOwnOrigins = !displacement.pivot();
    for (const Slot root : scene.preview()->roots) {
        const Node& top = scene.node(root);
        const bool exact = displacement.isExactFor(top, scene.node(top.parent));
        Bounds box(Vec3(top.world.translation()));
        m_origins.extend(box);
        scene.table().forSubtree(root, [&](Slot slot) {
            box.extend(scene.restingBounds(slot));
            if (!exact || (aboutOwnOrigins && slot != root) ||
                (basis.scalesUnevenly && scene.node(slot).is(State::InSpinning)))
                m_loose.push_back(slot);
        });
        m_start.extend(box);
        m_reach = std::max(m_reach, box.sizes().norm());
    }
}

Bounds PreviewLayout::bounds(const Displacement& displacement) const {
    const bool rigid = displacement.pivot() && m_loose.empty();
    const Bounds& start = rigid ? m_start : m_origins;
    Bounds moved;
    for (int i = 0; i < 8; ++i)
        moved.extend(cornerOf(start, i) + displacement.offsetAt(cornerOf(start, i)));
    // Below a stretched parent, a turn can lengthen an object.
    const double slack = m_loose.empty() ? 1 : 4;
    return rigid ? moved : inflated(moved, slack * m_reach * displacement.motion().scale.cwiseAbs().maxCoeff());
}

}  // namespace grip3d
