#pragma once

#include "render/CullingView.h"

namespace grip3d {

/// Finds the triangles and edges that may show in one part of a view. It makes no OpenGL call, so any thread may run
/// it.
class StripCuller {
public:
    using Seen = std::vector<OcclusionBuffer::Candidate>;
    struct Object {
        DrawItem item;
        quint32 owner;  // what its pieces are reported under
        float errorInPixels;
    };

    /// Sets `triangles` and `edges`. It is quickest if near surfaces come first.
    void cull(const CullingView& view, const QRect& area, std::span<const Object> surfaces,
              std::span<const Object> edged);

    Seen triangles, edges;

private:
    using Placement = Eigen::Matrix4f;

    void addMesh(const CullingView& view, const Object& object, const Placement& placement);
    void addRuns(const CullingView& view, const Object& object, const Placement& placement, const QRect& area);
    void testEdges(const CullingView& view, const Object& object, const Placement& placement);

    OcclusionBuffer m_buffer;
    std::vector<OcclusionBuffer::Vertex> m_projected;
};

}  // namespace grip3d
