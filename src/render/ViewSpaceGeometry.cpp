#include "render/ViewSpaceGeometry.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

// Returns the frustum in view space. It lies just inside OpenGL's, so that the GPU does not clip again in floats.
std::array<ClipPlane, 6> frustumOf(const Camera& camera) {
    const QPointF inset = viewCenter(camera) * 1e-6;
    const auto sides = frustumSides(camera, viewRect(camera, 0).adjusted(inset.x(), inset.y(), -inset.x(), -inset.y()));
    return {sides[0],
            sides[1],
            sides[2],
            sides[3],
            {-Vec3::UnitZ(), -camera.nearPlane() - 7e-4 * std::abs(camera.nearPlane())},
            {Vec3::UnitZ(), camera.farPlane() * (1 - 1e-4)}};
}

}  // namespace

void ViewSpaceGeometry::reset(const Camera& camera) {
    m_vertices.clear();
    m_axes = camera.orientation().conjugate().toRotationMatrix();
    m_eye = camera.eye();
    m_origin = m_axes * (viewOrigin(camera) - m_eye);
    m_unit = camera.distance();
    m_frustum = frustumOf(camera);
}

AffineMatrix ViewSpaceGeometry::toView(const AffineMatrix& world) const {
    AffineMatrix matrix = AffineMatrix::Identity();
    matrix.linear() = m_axes * world.linear();
    matrix.translation() = m_axes * (world.translation() - m_eye);
    return matrix;
}

void ViewSpaceGeometry::begin(DrawnShape shape, const DrawState& state, Slot slot) {
    m_current = &m_vertices[{shape, state}];
    m_slot = slot;
}

void ViewSpaceGeometry::append(const Corner& corner) {
    m_current->push_back(
        {((corner.head<3>() - m_origin) / m_unit).cast<float>(), corner.tail<3>().cast<float>(), m_slot});
}

void ViewSpaceGeometry::add(const std::array<Corner, 3>& triangle) {
    const auto holdsAll = [&](const ClipPlane& plane) {
        return std::ranges::all_of(triangle,
                                   [&](const Corner& corner) { return plane.heightOf(corner.head<3>()) >= 0; });
    };
    const auto polygon =
        clipped(triangle, std::ranges::all_of(m_frustum, holdsAll) ? std::span<const ClipPlane>() : m_frustum);
    for (qsizetype i = 2; i < polygon.size(); ++i) {
        for (const Corner& corner : {polygon[0], polygon[i - 1], polygon[i]})
            append(corner);
    }
}

void ViewSpaceGeometry::add(const std::array<Corner, 2>& line) {
    if (const auto inside = clipped(line, m_frustum)) {
        append(inside->front());
        append(inside->back());
    }
}

void ViewSpaceGeometry::draw(const DrawContext& context, Part part) {
    Gl& gl = context.gl;
    for (const auto& [key, vertices] : m_vertices) {
        const auto& [shape, state] = key;
        if (vertices.empty() || (shape == DrawnShape::Edges) != (part == Part::Edges))
            continue;
        context.pipeline.useInViewSpace(shape, state);
        refill(m_buffer, vertices.data(), vertices.size() * sizeof(Vertex));
        enableAttributes(gl, {PositionAttribute, NormalAttribute, SlotAttribute});
        gl.glVertexAttribPointer(PositionAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
        gl.glVertexAttribPointer(NormalAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                                 bufferOffset(sizeof(Eigen::Vector3f)));
        gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(Vertex),
                                  bufferOffset(2 * sizeof(Eigen::Vector3f)));
        gl.glDrawArrays(shape == DrawnShape::Edges || state.primitive == Primitive::Lines ? GL_LINES : GL_TRIANGLES, 0,
                        GLsizei(vertices.size()));
    }
}

}  // namespace grip3d
