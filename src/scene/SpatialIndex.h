#pragma once

#include "geometry/Bvh.h"
#include "scene/SlotSet.h"

namespace grip3d {

/// The BVH over the visible objects of a scene, at their committed transforms. It is updated when it is next used.
class GRIP3D_PRIVATE_EXPORT SpatialIndex {
public:
    explicit SpatialIndex(const ObjectTable& table) : m_table(table) {}

    void invalidate(Slot slot) { m_stale.insert(slot); }
    /// Its items are slots.
    const Bvh& bvh();
    /// Returns a box that contains the object at any angle of spin. It is empty for a hidden object or a group.
    Bounds boundsOf(Slot slot) const;

private:
    const ObjectTable& m_table;
    Bvh m_bvh;
    SlotSet m_stale;
};

}  // namespace grip3d
