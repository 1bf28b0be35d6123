#pragma once

#include "scene/Displacement.h"

namespace grip3d {

class SceneData;

/// What the views need to know of an edit's objects, worked out once so that each update costs the same for any
/// number of them.
class GRIP3D_PRIVATE_EXPORT PreviewLayout {
public:
    void update(const SceneData& scene);

    /// The objects whose motion the shared displacement cannot say. They are previewed one by one.
    const std::vector<Slot>& cpuPlaced() const { return m_cpuPlaced; }
    /// Holds all edited objects where they were.
    const Bounds& start() const { return m_start; }
    /// Holds all edited objects where they are now.
    Bounds bounds(const Displacement& displacement) const;

private:
    struct Basis {
        quint64 revision = 0;
        bool scalesUnevenly = false;
        Mat3 frame = Mat3::Zero();
        bool operator==(const Basis&) const = default;
    };

    Basis m_basis;
    std::vector<Slot> m_cpuPlaced;
    Bounds m_start;
    Bounds m_origins;
    double m_reach = 0;  // from a root's origin to the furthest point that moves with it
};

}  // namespace grip3d
