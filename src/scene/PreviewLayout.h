#pragma once

#include "scene/Displacement.h"

namespace grip3d {

class SceneData;

/// Caches the bounds of the edited objects, and which of them need the CPU, so that an update costs the same for any
/// number of objects.
class GRIP3D_PRIVATE_EXPORT PreviewLayout {
public:
    void update(const SceneData& scene);

    /// The objects whose motion the shared displacement cannot describe. The CPU computes their matrices every frame.
    const std::vector<Slot>& cpuPlaced() const { return m_cpuPlaced; }
    /// The bounds of the edited objects at the start of the edit.
    const Bounds& start() const { return m_start; }
    /// Returns a box that contains the edited objects as they are previewed.
    Bounds bounds(const SceneData& scene) const;

private:
    struct CacheKey {
        quint64 revision = 0;
        bool scalesUnevenly = false;
        Mat3 frame = Mat3::Zero();
        bool operator==(const CacheKey&) const = default;
    };

    Bounds boundsOfChain(const SceneData& scene) const;

    CacheKey m_key;
    std::vector<Slot> m_cpuPlaced;
    Bounds m_start;
    Bounds m_origins;
    std::vector<Bounds> m_links;  // for each joint of a chain, the bounds of its subtree at the start
    double m_reach = 0;           // from a root's origin to the furthest point that moves with it
};

}  // namespace grip3d
