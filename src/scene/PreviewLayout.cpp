#include "scene/PreviewLayout.h"

#include "scene/SceneData.h"

namespace grip3d {

void PreviewLayout::update(const SceneData& scene) {
    const Displacement& displacement = scene.preview()->displacement;
    const CacheKey key{scene.changes().subjectRevision(), displacement.scalesUnevenly(),
                       displacement.frame().toRotationMatrix()};
    // The result for an uneven scale stays valid when a snapped factor passes through 1.
    if (CacheKey{key.revision, key.scalesUnevenly || m_key.scalesUnevenly, key.frame} == m_key)
        return;
    *this = PreviewLayout();
    m_key = key;
    const bool aboutOwnOrigins = !displacement.pivot();
    for (const Slot root : scene.preview()->roots) {
        const Node& top = scene.node(root);
        const bool exact = scene.preview()->chain.empty() && displacement.isExactFor(top, scene.node(top.parent));
        Bounds box(Vec3(top.world.translation()));
        m_origins.extend(box);
        scene.table().forSubtree(root, [&](Slot slot) {
            box.extend(scene.index().boundsOf(slot));
            if (!exact || (aboutOwnOrigins && slot != root) ||
                (key.scalesUnevenly && scene.node(slot).is(State::InSpinning)))
                m_cpuPlaced.push_back(slot);
        });
        m_start.extend(box);
        m_reach = std::max(m_reach, box.sizes().norm());
    }
    for (const Slot link : scene.preview()->chain) {
        Bounds& box = m_links.emplace_back();
        scene.table().forSubtree(link, [&](Slot slot) { box.extend(scene.index().boundsOf(slot)); });
    }
}

Bounds PreviewLayout::boundsOfChain(const SceneData& scene) const {
    Bounds moved;
    for (size_t i = 0; i < m_links.size(); ++i) {
        const Slot link = scene.preview()->chain[i];
        if (!m_links[i].isEmpty())
            moved.extend(transformed(m_links[i], scene.shownWorld(link) * scene.node(link).world.inverse()));
    }
    return moved;
}

Bounds PreviewLayout::bounds(const SceneData& scene) const {
    if (!m_links.empty())
        return boundsOfChain(scene);
    const Displacement& displacement = scene.preview()->displacement;
    const bool rigid = displacement.pivot() && m_cpuPlaced.empty();
    const Bounds& start = rigid ? m_start : m_origins;
    Bounds moved;
    for (int i = 0; i < 8; ++i)
        moved.extend(cornerOf(start, i) + displacement.offsetAt(cornerOf(start, i)));
    // Scaling a sheared object along its own axes can lengthen it by more than the factor.
    const double slack = m_cpuPlaced.empty() ? 1 : 4;
    return rigid ? moved : inflated(moved, slack * m_reach * displacement.motion().scale.cwiseAbs().maxCoeff());
}

}  // namespace grip3d
