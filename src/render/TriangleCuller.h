#pragma once

#include "render/StripCuller.h"

namespace grip3d {

/// Objects of which only some triangles, or some edges, are drawn.
struct CulledItems {
    struct Item : DrawItem {
        quint32 first = 0, count = 0;  // in `pieces`
    };
    std::span<const quint32> piecesOf(const Item& item) const {
        return std::span(pieces).subspan(item.first, item.count);
    }

    std::vector<Item> items;
    std::vector<quint32> pieces;  // the numbers of triangles or edges
};

/// Leaves out the triangles that would colour no sample: those that are hidden, face away, lie outside the view or fall
/// between samples. A software rasteriser takes far longer over them than this does. A GPU does not, so there it does
/// nothing.
class TriangleCuller {
public:
    explicit TriangleCuller(Gl& gl);

    struct Result {
        CulledItems surfaces, edges;
    };
    /// Takes the objects that it can cull out of `surfaces` and `edges`, which must be opaque and at rest. The
    /// framebuffer that they will be drawn into must be bound.
    Result take(std::vector<DrawItem>& surfaces, std::vector<DrawItem>& edges, const InstanceTable& table,
                const SceneView& view);

private:
    /// Returns nothing if the samples are not one to a row and a column, or OpenGL does not tell.
    std::optional<OcclusionBuffer::SamplePattern> samplePattern() const;
    /// Gives each item the pieces that any strip has seen, and empties their lists.
    void collect(StripCuller::Seen StripCuller::* seen, CulledItems& culled);

    Gl& m_gl;
    double m_subpixel;
    std::vector<StripCuller> m_strips;  // one for each thread, and none on a GPU
};

}  // namespace grip3d
