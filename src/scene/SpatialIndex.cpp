#include "scene/SpatialIndex.h"

#include "model/MeshData.h"

namespace grip3d {

Bounds SpatialIndex::boundsOf(Slot slot) const {
    const MeshData* mesh = MeshData::of(m_table[slot].mesh);
    if (!mesh || m_table[slot].is(State::InHidden))
        return {};
    const Bounds& own = mesh->surface().bounds;
    Bounds box = transformed(own, m_table[slot].world);
    if (m_table[slot].is(State::InSpinning)) {
        // Grow a bounding sphere about the origin of each spinning ancestor.
        Vec3 center = m_table[slot].world.translation();
        double radius = 0;
        for (int i = 0; i < 8; ++i)
            radius = std::max(radius, (m_table[slot].world.linear() * cornerOf(own, i)).norm());
        for (; m_table[slot].is(State::InSpinning); slot = m_table[slot].parent) {
            if (m_table[slot].is(State::Spinning))
                radius += (std::exchange(center, m_table[slot].world.translation()) - m_table[slot].world.translation())
                              .norm();
        }
        box = inflated(Bounds(center), radius);
    }
    // Nested scales can overflow. No camera could show such an object, so leave it out.
    return box.sizes().squaredNorm() + box.min().squaredNorm() < 1e70 ? box : Bounds();
}

const Bvh& SpatialIndex::bvh() {
    const std::vector<Slot>& stale = m_stale.list();
    if (stale.empty())
        return m_bvh;
    // The margin covers rounding, which would let a ray miss a flat box.
    const auto padded = [this](Slot slot) {
        const Bounds box = boundsOf(slot);
        return box.isEmpty() ? box
                             : inflated(box, 1e-9 * box.sizes().maxCoeff() + 1e-15 * box.min().cwiseAbs().maxCoeff());
    };
    bool rebuild = stale.size() > 16 + m_table.size() / 4;
    for (auto slot = stale.begin(); slot != stale.end() && !rebuild; ++slot) {
        m_bvh.update(*slot, padded(*slot));
        rebuild = m_bvh.needsRebuild();
    }
    if (rebuild) {
        std::vector<Bvh::Entry> entries;
        entries.reserve(m_table.size());
        for (Slot slot = 1; slot < m_table.size(); ++slot) {
            if (const Bounds box = padded(slot); !box.isEmpty())
                entries.push_back({slot, box});
        }
        m_bvh.build(entries);
    }
    m_stale.clear();
    return m_bvh;
}

}  // namespace grip3d
