#include "render/DrawList.h"

namespace grip3d {
namespace {

struct Dot {
    float size;
    Slot slot;
};

void setCulling(Gl& gl, CullFace cullFace, DrawList::Handedness handedness) {
    if (cullFace == CullFace::Neither || handedness == DrawList::Handedness::Unknown)
        return gl.glDisable(GL_CULL_FACE);
    gl.glEnable(GL_CULL_FACE);
    gl.glCullFace((cullFace == CullFace::Back) == (handedness == DrawList::Handedness::Kept) ? GL_BACK : GL_FRONT);
}

void drawTriangles(Gl& gl, DrawThrottle& throttle, size_t firstIndex, size_t triangles, size_t instances) {
    throttle.inPieces(triangles, 1, [&](size_t first, size_t count) {
        gl.glDrawElementsInstanced(GL_TRIANGLES, GLsizei(3 * count), GL_UNSIGNED_INT,
                                   bufferOffset((firstIndex + 3 * first) * sizeof(quint32)), GLsizei(instances));
        throttle.drew(count * instances);
    });
}

void describeSurface(Gl& gl, GLsizei stride) {
    gl.glVertexAttribPointer(PositionAttribute, 3, GL_FLOAT, GL_FALSE, stride, nullptr);
    gl.glVertexAttribPointer(NormalAttribute, 4, GL_INT_2_10_10_10_REV, GL_TRUE, stride,
                             bufferOffset(sizeof(Eigen::Vector3f)));
}

}  // namespace

void refill(QOpenGLBuffer& buffer, const void* contents, size_t bytes) {
    buffer.create();
    buffer.bind();
    QOpenGLContext::currentContext()->functions()->glBufferData(GLenum(buffer.type()), qopengl_GLsizeiptr(bytes),
                                                                contents, GL_DYNAMIC_DRAW);
}

void DrawList::fill(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch) {
    std::vector<DrawItem> instanced;
    std::vector<DrawItem> batched;
    std::vector<Dot> dots;
    for (const DrawItem& item : items) {
        const Instance& instance = table[item.slot];
        if (item.level == DrawItem::asDot)
            dots.push_back({instance.radius * table.meshes()[instance.mesh].data->surface().ballRadius * 2, item.slot});
        else
            (batch.firstVertex(item.slot) ? batched : instanced).push_back(item);
    }
    fillInstanced(instanced, table);
    fillBatched(batched, table, batch);
    m_dotCount = dots.size();
    if (hasDots())
        refill(m_dots, dots.data(), dots.size() * sizeof(Dot));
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
               (m_instanced[range].level != items[i].level || m_instanced[range].cullFace != items[i].cullFace))
            range = nextRange[range];
        if (range == end) {
            range = quint32(m_instanced.size());
            m_instanced.push_back({mesh, items[i].level, items[i].cullFace, 0, 0});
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
        return std::tie(a.mesh, a.level, a.cullFace) < std::tie(b.mesh, b.level, b.cullFace);
    });
}

void DrawList::fillBatched(std::span<const DrawItem> items, const InstanceTable& table, const MeshBatch& batch) {
    m_batched.clear();
    const auto indicesOf = [&](const DrawItem& item) -> const std::vector<quint32>& {
        return table.meshes()[table[item.slot].mesh].indices(item.level);
    };
    size_t total = 0;
    for (const DrawItem& item : items)
        total += indicesOf(item).size();
    if (total == 0)
        return;
    refill(m_indices, nullptr, total * sizeof(quint32));
    auto* const start = static_cast<quint32*>(QOpenGLContext::currentContext()->extraFunctions()->glMapBufferRange(
        GL_ELEMENT_ARRAY_BUFFER, 0, GLsizeiptr(total * sizeof(quint32)),
        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT));
    if (!start)
        return;
    quint32* next = start;
    for (const CullFace cullFace : {CullFace::Back, CullFace::Front, CullFace::Neither}) {
        const quint32* first = next;
        for (const DrawItem& item : items) {
            if (item.cullFace != cullFace)
                continue;
            const std::vector<quint32>& indices = indicesOf(item);
            next = std::transform(indices.begin(), indices.end(), next,
                                  [base = *batch.firstVertex(item.slot)](quint32 index) { return base + index; });
        }
        if (next != first)
            m_batched.push_back({0, 0, cullFace, size_t(first - start), size_t(next - first)});
    }
    m_indices.unmap();
}

void DrawList::drawMeshes(Gl& gl, DrawThrottle& throttle, MeshStore& meshes, MeshBatch& batch, Handedness handedness) {
    for (const GLuint attribute : {PositionAttribute, NormalAttribute, SlotAttribute})
        gl.glEnableVertexAttribArray(attribute);
    gl.glVertexAttribDivisor(SlotAttribute, 1);
    for (const Range& range : m_instanced) {
        meshes[range.mesh].bind(range.level);
        describeSurface(gl, sizeof(SurfaceVertex));
        setCulling(gl, range.cullFace, handedness);
        m_slots.bind();
        const size_t triangles = meshes[range.mesh].indices(range.level).size() / 3;
        throttle.inPieces(range.count, triangles, [&](size_t first, size_t count) {
            gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, 0,
                                      bufferOffset((range.first + first) * sizeof(Slot)));
            drawTriangles(gl, throttle, 0, triangles, count);
        });
    }
    gl.glVertexAttribDivisor(SlotAttribute, 0);
    for (const Range& range : m_batched) {
        batch.bind();
        m_indices.bind();
        describeSurface(gl, sizeof(MeshBatch::Vertex));
        gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(MeshBatch::Vertex),
                                  bufferOffset(sizeof(SurfaceVertex)));
        setCulling(gl, range.cullFace, handedness);
        drawTriangles(gl, throttle, range.first, range.count / 3, 1);
    }
    gl.glDisable(GL_CULL_FACE);
}

void DrawList::drawDots(Gl& gl, DrawThrottle& throttle) {
    m_dots.bind();
    gl.glEnableVertexAttribArray(PositionAttribute);
    gl.glEnableVertexAttribArray(SlotAttribute);
    gl.glDisableVertexAttribArray(NormalAttribute);
    gl.glVertexAttribPointer(PositionAttribute, 1, GL_FLOAT, GL_FALSE, sizeof(Dot), nullptr);
    gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(Dot), bufferOffset(sizeof(float)));
    throttle.inPieces(m_dotCount, 2, [&](size_t first, size_t count) {
        gl.glDrawArrays(GL_POINTS, GLint(first), GLsizei(count));
        throttle.drew(2 * count);
    });
}

}  // namespace grip3d
