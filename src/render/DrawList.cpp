#include "render/DrawList.h"

namespace grip3d {
namespace {

struct Dot {
    float size;
    Slot slot;
};

void describePaint(Gl& gl) {
    gl.glVertexAttribPointer(TextureAttribute, 2, GL_FLOAT, GL_FALSE, sizeof(VertexPaint), nullptr);
    gl.glVertexAttribPointer(ColorAttribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(VertexPaint),
                             bufferOffset(sizeof(Eigen::Vector2f)));
}

// Binds `buffer`, and returns room in it for `count` elements, or null. It must be unmapped afterwards.
template <typename Element>
Element* mapEmpty(QOpenGLBuffer& buffer, size_t count) {
    refill(buffer, nullptr, count * sizeof(Element));
    return static_cast<Element*>(QOpenGLContext::currentContext()->extraFunctions()->glMapBufferRange(
        GLenum(buffer.type()), 0, GLsizeiptr(count * sizeof(Element)),
        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
}

}  // namespace

void refill(QOpenGLBuffer& buffer, const void* contents, size_t bytes) {
    buffer.create();
    buffer.bind();
    QOpenGLContext::currentContext()->functions()->glBufferData(GLenum(buffer.type()), qopengl_GLsizeiptr(bytes),
                                                                contents, GL_DYNAMIC_DRAW);
}

void enableAttributes(Gl& gl, std::initializer_list<Attribute> attributes) {
    for (const Attribute each : {PositionAttribute, NormalAttribute, SlotAttribute, TextureAttribute, ColorAttribute})
        std::ranges::contains(attributes, each) ? gl.glEnableVertexAttribArray(each)
                                                : gl.glDisableVertexAttribArray(each);
}

void describeSurface(Gl& gl, GLsizei stride) {
    gl.glVertexAttribPointer(PositionAttribute, 3, GL_FLOAT, GL_FALSE, stride, nullptr);
    gl.glVertexAttribPointer(NormalAttribute, 4, GL_INT_2_10_10_10_REV, GL_TRUE, stride,
                             bufferOffset(sizeof(Eigen::Vector3f)));
}

void DrawList::fill(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch) {
    std::vector<DrawItem> instanced;
    std::vector<DrawItem> batched;
    std::vector<DrawItem> dots;
    for (const DrawItem& item : items)
        (item.level == DrawItem::asDot ? dots : batch.firstVertex(item.slot) ? batched : instanced).push_back(item);
    fillInstanced(instanced, table);
    m_shape == DrawnShape::Edges ? fillBatchedEdges(batched, table) : fillBatchedMeshes(batched, table, batch);
    fillDots(dots, table);
}

void DrawList::fillInstanced(std::span<const DrawItem> items, const InstanceTable& table) {
    m_instanced.clear();
    if (items.empty())
        return;
    // A counting sort. The ranges of one mesh form a linked list, and most meshes have only one.
    constexpr quint32 end = ~0U;
    std::vector<quint32> firstRange(table.meshes().size(), end);
    std::vector<quint32> nextRange;
    std::vector<quint32> rangeOf(items.size());
    for (size_t i = 0; i < items.size(); ++i) {
        const MeshStore::Index mesh = table[items[i].slot].mesh;
        quint32 range = firstRange[mesh];
        while (range != end &&
               (m_instanced[range].level != items[i].level || m_instanced[range].state != items[i].state))
            range = nextRange[range];
        if (range == end) {
            range = quint32(m_instanced.size());
            m_instanced.push_back({mesh, items[i].level, items[i].state, 0, 0});
            nextRange.push_back(std::exchange(firstRange[mesh], range));
        }
        ++m_instanced[range].count;
        rangeOf[i] = range;
    }
    size_t total = 0;
    for (Range& range : m_instanced) {
        range.first = total;
        total += std::exchange(range.count, 0);
    }
    std::vector<Slot> sorted(total);
    for (size_t i = 0; i < items.size(); ++i) {
        Range& range = m_instanced[rangeOf[i]];
        sorted[range.first + range.count++] = items[i].slot;
    }
    refill(m_slots, sorted.data(), total * sizeof(Slot));
    // The later of two coplanar faces wins, so a partial redraw must use the same order as a full one.
    std::sort(m_instanced.begin(), m_instanced.end(), [](const Range& a, const Range& b) {
        return std::tie(a.mesh, a.level, a.state) < std::tie(b.mesh, b.level, b.state);
    });
}

template <typename Item, typename Append>
std::vector<DrawList::Range> DrawList::rangesByState(std::vector<Item>& items, Append append) {
    if (!std::ranges::is_sorted(items, {}, &DrawItem::state))
        std::ranges::stable_sort(items, {}, &DrawItem::state);
    std::vector<Range> ranges;
    for (const Item& item : items) {
        if (ranges.empty() || ranges.back().state != item.state)
            ranges.push_back({0, 0, item.state, ranges.empty() ? 0 : ranges.back().first + ranges.back().count, 0});
        ranges.back().count += append(item);
    }
    return ranges;
}

void DrawList::fillBatchedMeshes(std::vector<DrawItem>& items, const InstanceTable& table, const MeshBatch& batch) {
    m_batched.clear();
    const auto indicesOf = [&](const DrawItem& item) -> const std::vector<quint32>& {
        return table.meshes()[table[item.slot].mesh].indices(item.level);
    };
    size_t total = 0;
    for (const DrawItem& item : items)
        total += indicesOf(item).size();
    if (total == 0)
        return;
    auto* next = mapEmpty<quint32>(m_indices, total);
    if (!next)
        return;
    m_batched = rangesByState(items, [&](const DrawItem& item) {
        const std::vector<quint32>& indices = indicesOf(item);
        next = std::transform(indices.begin(), indices.end(), next,
                              [base = *batch.firstVertex(item.slot)](quint32 index) { return base + index; });
        return indices.size();
    });
    m_indices.unmap();
}

void DrawList::fillCulled(CulledItems culled, const InstanceTable& table) {
    m_culled.clear();
    const size_t corners = culled.pieces.size() * (m_shape == DrawnShape::Edges ? 2 : 3);
    auto* vertices = corners > 0 ? mapEmpty<MeshBatch::Vertex>(m_culledVertices, corners) : nullptr;
    if (!vertices)
        return;
    if (m_shape == DrawnShape::Edges) {
        m_culled = rangesByState(culled.items, [&](const CulledItems::Item& item) {
            const std::span<const SurfaceVertex> ends =
                table.meshes()[table[item.slot].mesh].edges->verticesOf(item.level);
            for (const quint32 edge : culled.piecesOf(item)) {
                for (const SurfaceVertex& end : ends.subspan(2 * size_t(edge), 2))
                    *vertices++ = {end, item.slot};
            }
            return 2 * size_t(item.count);
        });
    } else if (auto* indices = mapEmpty<quint32>(m_culledIndices, corners)) {
        fillCulledMeshes(culled, table, vertices, indices);
        m_culledIndices.unmap();
    }
    m_culledVertices.unmap();
}

void DrawList::fillCulledMeshes(CulledItems& culled, const InstanceTable& table, MeshBatch::Vertex* vertices,
                                quint32* indices) {
    // The rasteriser shades a vertex again unless it has just done so, so only recent ones are worth sharing.
    struct Recent {
        quint32 original, endOfCopy;
    };
    std::array<Recent, 256> recent{};
    quint32 copies = 0;
    m_culled = rangesByState(culled.items, [&](const CulledItems::Item& item) {
        const StoredMesh& mesh = table.meshes()[table[item.slot].mesh];
        const std::span<const SurfaceVertex> originals = mesh.data->drawnVertices();
        const std::span<const quint32> corners = mesh.indices(item.level);
        const quint32 ofOtherItems = copies;
        for (const quint32 triangle : culled.piecesOf(item)) {
            for (const quint32 original : corners.subspan(3 * size_t(triangle), 3)) {
                Recent& known = recent[original % recent.size()];
                if (known.original != original || known.endOfCopy <= ofOtherItems) {
                    vertices[copies] = {originals[original], item.slot};
                    known = {original, ++copies};
                }
                *indices++ = known.endOfCopy - 1;
            }
        }
        return 3 * size_t(item.count);
    });
}

void DrawList::fillBatchedEdges(std::vector<DrawItem>& items, const InstanceTable& table) {
    std::vector<MeshBatch::Vertex> vertices;
    m_batched = rangesByState(items, [&](const DrawItem& item) {
        const std::span<const SurfaceVertex> ends = table.meshes()[table[item.slot].mesh].edges->verticesOf(item.level);
        for (const SurfaceVertex& end : ends)
            vertices.push_back({end, item.slot});
        return ends.size();
    });
    if (!vertices.empty())
        refill(m_edgeVertices, vertices.data(), vertices.size() * sizeof(MeshBatch::Vertex));
}

void DrawList::fillDots(std::vector<DrawItem>& items, const InstanceTable& table) {
    for (DrawItem& item : items)
        item.state = {.isCut = item.state.isCut, .opacity = item.state.opacity};
    std::vector<Dot> dots;
    dots.reserve(items.size());
    m_dots = rangesByState(items, [&](const DrawItem& item) {
        const Instance& instance = table[item.slot];
        dots.push_back({instance.radius * table.meshes()[instance.mesh].data->surface().ballRadius * 2, item.slot});
        return 1;
    });
    if (!dots.empty())
        refill(m_dotVertices, dots.data(), dots.size() * sizeof(Dot));
}

void DrawList::draw(const DrawContext& context) {
    context.gl.glVertexAttribDivisor(SlotAttribute, 1);
    for (const Range& range : m_instanced)
        drawInstanced(context, range);
    context.gl.glVertexAttribDivisor(SlotAttribute, 0);
    for (const Range& range : m_culled) {
        m_culledVertices.bind();
        if (m_shape == DrawnShape::Mesh)
            m_culledIndices.bind();
        drawBatched(context, range);
    }
    for (const Range& range : m_batched) {
        if (m_shape == DrawnShape::Edges) {
            m_edgeVertices.bind();
        } else {
            context.batch.bind();
            m_indices.bind();
        }
        drawBatched(context, range);
    }
    for (const Range& range : m_dots)
        drawDots(context, range);
}

void DrawList::drawElements(const DrawContext& context, const DrawState& state, size_t first, size_t count,
                            size_t instances) const {
    const size_t corners = cornersOf(m_shape == DrawnShape::Edges ? Primitive::Lines : state.primitive);
    const GLenum mode = corners == 3 ? GL_TRIANGLES : corners == 2 ? GL_LINES : GL_POINTS;
    context.throttle.inPieces(count / corners, 1, [&](size_t firstPiece, size_t pieces) {
        const size_t start = first + corners * firstPiece;
        if (m_shape == DrawnShape::Edges)
            context.gl.glDrawArraysInstanced(mode, GLint(start), GLsizei(corners * pieces), GLsizei(instances));
        else
            context.gl.glDrawElementsInstanced(mode, GLsizei(corners * pieces), GL_UNSIGNED_INT,
                                               bufferOffset(start * sizeof(quint32)), GLsizei(instances));
        context.throttle.drew(pieces * instances);
    });
}

void DrawList::drawInstanced(const DrawContext& context, const Range& range) {
    Gl& gl = context.gl;
    StoredMesh& mesh = context.meshes[range.mesh];
    context.pipeline.use(m_shape, range.state, &mesh);
    if (m_shape == DrawnShape::Mesh && mesh.isPainted()) {
        enableAttributes(gl, {PositionAttribute, NormalAttribute, SlotAttribute, TextureAttribute, ColorAttribute});
        mesh.bindPaint();
        describePaint(gl);
    } else {
        enableAttributes(gl, {PositionAttribute, NormalAttribute, SlotAttribute});
    }
    m_shape == DrawnShape::Edges ? mesh.bindEdges() : mesh.bind(range.level);
    describeSurface(gl, sizeof(SurfaceVertex));
    m_slots.bind();
    const std::span<const SurfaceVertex> ends =
        m_shape == DrawnShape::Edges ? mesh.edges->verticesOf(range.level) : std::span<const SurfaceVertex>();
    const size_t start = ends.empty() ? 0 : size_t(ends.data() - mesh.edges->vertices.data());
    const size_t elements = m_shape == DrawnShape::Edges ? ends.size() : mesh.indices(range.level).size();
    context.throttle.inPieces(range.count, (elements + 3) / 3, [&](size_t first, size_t count) {
        gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, 0,
                                  bufferOffset((range.first + first) * sizeof(Slot)));
        drawElements(context, range.state, start, elements, count);
    });
}

void DrawList::drawBatched(const DrawContext& context, const Range& range) {
    context.pipeline.use(m_shape, range.state);
    enableAttributes(context.gl, {PositionAttribute, NormalAttribute, SlotAttribute});
    describeSurface(context.gl, sizeof(MeshBatch::Vertex));
    context.gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(MeshBatch::Vertex),
                                      bufferOffset(sizeof(SurfaceVertex)));
    drawElements(context, range.state, range.first, range.count, 1);
}

void DrawList::drawDots(const DrawContext& context, const Range& range) {
    Gl& gl = context.gl;
    context.pipeline.use(DrawnShape::Dots, range.state);
    m_dotVertices.bind();
    enableAttributes(gl, {PositionAttribute, SlotAttribute});
    gl.glVertexAttribPointer(PositionAttribute, 1, GL_FLOAT, GL_FALSE, sizeof(Dot), nullptr);
    gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(Dot), bufferOffset(sizeof(float)));
    context.throttle.inPieces(range.count, 2, [&](size_t first, size_t count) {
        gl.glDrawArrays(GL_POINTS, GLint(range.first + first), GLsizei(count));
        context.throttle.drew(2 * count);
    });
}

}  // namespace grip3d
