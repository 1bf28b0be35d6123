#pragma once

#include "geometry/Clipping.h"
#include "render/DrawList.h"

namespace grip3d {

/// Triangles and lines that the CPU puts into view space and clips to the frustum, in doubles.
class ViewSpaceGeometry {
public:
    /// A position relative to the eye and a normal, along the camera's axes.
    using Corner = Eigen::Matrix<double, 6, 1, Eigen::DontAlign>;

    /// Removes all geometry.
    void reset(const Camera& camera);
    const std::array<ClipPlane, 6>& frustum() const { return m_frustum; }
    /// Returns the matrix from an object's coordinates to those of a Corner.
    AffineMatrix toView(const AffineMatrix& world) const;

    /// Starts the triangles or the lines of an object.
    void begin(DrawnShape shape, const DrawState& state, Slot slot);
    void add(const std::array<Corner, 3>& triangle);
    void add(const std::array<Corner, 2>& line);

    /// Draws either the edges or everything else.
    enum class Part { Surfaces, Edges };
    void draw(const DrawContext& context, Part part);

private:
    /// From viewOrigin(), in units of the camera's distance.
    struct Vertex {
        Eigen::Vector3f position, normal;
        Slot slot;
    };

    void append(const Corner& corner);

    Mat3 m_axes = Mat3::Identity();
    Vec3 m_eye = Vec3::Zero(), m_origin = Vec3::Zero();
    double m_unit = 1;
    std::array<ClipPlane, 6> m_frustum{};
    std::map<std::pair<DrawnShape, DrawState>, std::vector<Vertex>> m_vertices;
    std::vector<Vertex>* m_current = nullptr;
    Slot m_slot = rootSlot;
    QOpenGLBuffer m_buffer;
};

}  // namespace grip3d
