#include "manipulation/Extent.h"

#include "model/TightBounds.h"

namespace grip3d {

Bounds Extent::under(const Displacement& displacement) const {
    const Node& root = m_scene->node(m_root);
    if (std::exchange(m_revision, m_scene->changes().revision()) != m_scene->changes().revision() || !m_last ||
        m_last->first != displacement.linear()) {
        const Node& parent = m_scene->node(root.parent);
        const Mat3 turned = parent.world.linear() * displacement.applyTo(root, parent).matrix().linear();
        const bool staysAsItIs = displacement.linear() == Mat3::Identity();
        const Mat3 change = staysAsItIs ? Mat3::Identity() : Mat3(turned * Mat3(root.world.linear()).inverse());
        TightBounds box;
        m_scene->table().forSubtree(m_root, [&](Slot slot) {
            const Node& node = m_scene->node(slot);
            if (slot == m_root || !node.is(State::InHidden))
                box.add(node.mesh, AffineMatrix(change) * Eigen::Translation3d(-origin()) * node.world);
        });
        m_last = {displacement.linear(), box.result()};
    }
    const Vec3 swing = displacement.offsetAt(origin()) - displacement.motion().translation;
    return m_last->second.isEmpty() ? Bounds() : m_last->second.translated(swing);
}

}  // namespace grip3d
