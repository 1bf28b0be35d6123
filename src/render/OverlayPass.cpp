#include "render/OverlayPass.h"

#include <span>

namespace grip3d {
namespace {

// The bounding box of the triangles in which the two lists differ.
QRectF difference(std::span<const OverlayVertex> a, std::span<const OverlayVertex> b) {
    Eigen::AlignedBox2f box;
    for (size_t i = 0; i < std::max(a.size(), b.size()); i += 3) {
        if (i < std::min(a.size(), b.size()) && std::equal(&a[i], &a[i] + 3, &b[i]))
            continue;
        for (const std::span<const OverlayVertex> list : {a, b}) {
            for (size_t corner = i; corner < std::min(i + 3, list.size()); ++corner)
                box.extend(Eigen::Vector2f(list[corner].x, list[corner].y));
        }
    }
    const auto point = [](const Eigen::Vector2f& corner) { return QPointF(double(corner.x()), double(corner.y())); };
    return box.isEmpty() ? QRectF() : QRectF(point(box.min()), point(box.max()));
}

}  // namespace

OverlayPass::OverlayPass(Gl& gl) : m_gl(gl), m_atlas(gl) {
    using Vertex = OverlayVertex;
    const QOpenGLVertexArrayObject::Binder binder(&m_layout);
    m_buffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
    m_buffer.create();
    m_buffer.bind();
    gl.glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
    gl.glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, across)));
    gl.glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), bufferOffset(offsetof(Vertex, color)));
    for (GLuint attribute = 0; attribute < 3; ++attribute)
        gl.glEnableVertexAttribArray(attribute);
}

QRectF OverlayPass::take(const Overlay& overlay, const LabelStyle& style) {
    const quint64 generation = m_atlas.generation();
    const std::vector<OverlayVertex> before = std::exchange(m_vertices, tessellate(overlay));
    m_atlas.append(overlay.labels(), style, m_vertices);
    return m_atlas.generation() == generation ? difference(before, m_vertices) : QRectF(QPointF(), style.viewport);
}

void OverlayPass::draw(const LabelStyle& style) {
    if (m_vertices.empty())
        return;
    m_atlas.bind();
    const QOpenGLVertexArrayObject::Binder binder(&m_layout);
    m_buffer.bind();
    m_buffer.allocate(m_vertices.data(), int(m_vertices.size() * sizeof(OverlayVertex)));
    m_program.bind()
        .set("viewport", QPointF(style.viewport.width(), style.viewport.height()))
        .set("pixelRatio", style.pixelRatio);
    m_gl.glEnable(GL_BLEND);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, GLsizei(m_vertices.size()));
    m_gl.glDisable(GL_BLEND);
}

}  // namespace grip3d
