#pragma once

#include "render/DrawList.h"

#include <grip3d/Camera.h>

namespace grip3d {

/// Draws objects that are huge compared with the view, such as a floor of 10 km seen from 10 cm. In floats, their
/// distant corners would shift the part that is in view by many pixels. So the CPU clips them to the frustum in
/// doubles.
class ClippedMeshes {
public:
    /// Removes the objects that need CPU clipping from `items` and clips them, up to a budget of triangles.
    void takeFrom(std::vector<DrawItem>& items, const InstanceTable& table, const SceneData& scene,
                  const Camera& camera);
    bool isEmpty() const { return m_vertices.empty(); }
    void draw(Gl& gl);

private:
    /// Along the axes of view space, from viewOrigin(), in units of the camera's distance.
    struct Vertex {
        Eigen::Vector3f position, normal;
        Slot slot;
    };

    /// Returns false, and adds nothing, if the object has more triangles near the frustum than `budget` allows.
    bool add(Slot slot, const SceneData& scene, const Camera& camera, int& budget);

    std::vector<Vertex> m_vertices;
    QOpenGLBuffer m_buffer;
};

}  // namespace grip3d
