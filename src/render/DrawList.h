#pragma once

#include "render/DrawThrottle.h"
#include "render/MeshBatch.h"
#include "render/MeshPipeline.h"
#include "render/TriangleCuller.h"

#include <span>

namespace grip3d {

/// Binds `buffer`, and replaces its contents.
void refill(QOpenGLBuffer& buffer, const void* contents, size_t bytes);

/// Enables exactly these vertex attributes.
void enableAttributes(Gl& gl, std::initializer_list<Attribute> attributes);

/// Takes positions and normals from the bound buffer, whose elements start with a SurfaceVertex.
void describeSurface(Gl& gl, GLsizei stride);

/// What draw calls go through.
struct DrawContext {
    Gl& gl;
    DrawThrottle& throttle;
    MeshPipeline& pipeline;
    MeshStore& meshes;
    MeshBatch& batch;
};

/// Objects sorted into as few draw calls as possible, in GPU buffers that are reused between frames. The order does not
/// depend on the camera, nor on which other objects are in the list.
class DrawList {
public:
    /// `shape` is DrawnShape::Mesh, which includes dots, or DrawnShape::Edges.
    explicit DrawList(DrawnShape shape) : m_shape(shape) {}

    void fill(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch);
    /// Sets the objects that are drawn in part, besides those of fill().
    void fillCulled(CulledItems culled, const InstanceTable& table);
    void draw(const DrawContext& context);

private:
    struct Range {
        MeshStore::Index mesh;
        int level;
        DrawState state;
        size_t first, count;
    };

    /// Appends each item with `append`, which returns its number of elements, and returns a range for each state.
    template <typename Item, typename Append>
    static std::vector<Range> rangesByState(std::vector<Item>& items, Append append);
    void fillInstanced(std::span<const DrawItem> items, const InstanceTable& table);
    void fillBatchedMeshes(std::vector<DrawItem>& items, const InstanceTable& table, const MeshBatch& batch);
    void fillBatchedEdges(std::vector<DrawItem>& items, const InstanceTable& table);
    void fillCulledMeshes(CulledItems& culled, const InstanceTable& table, MeshBatch::Vertex* vertices,
                          quint32* indices);
    void fillDots(std::vector<DrawItem>& items, const InstanceTable& table);
    void drawInstanced(const DrawContext& context, const Range& range);
    /// The buffers with MeshBatch::Vertex and indices must be bound.
    void drawBatched(const DrawContext& context, const Range& range);
    void drawDots(const DrawContext& context, const Range& range);
    /// Draws `count` indices or, for edges, vertices.
    void drawElements(const DrawContext& context, const DrawState& state, size_t first, size_t count,
                      size_t instances) const;

    DrawnShape m_shape;
    QOpenGLBuffer m_slots;
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    QOpenGLBuffer m_edgeVertices;
    QOpenGLBuffer m_dotVertices;
    QOpenGLBuffer m_culledVertices;
    QOpenGLBuffer m_culledIndices{QOpenGLBuffer::IndexBuffer};
    std::vector<Range> m_culled;     // ranges of m_culledIndices or, for edges, m_culledVertices
    std::vector<Range> m_instanced;  // ranges of m_slots
    std::vector<Range> m_batched;    // ranges of m_indices or m_edgeVertices
    std::vector<Range> m_dots;       // ranges of m_dotVertices
};

}  // namespace grip3d
