#include "render/ClippedMeshes.h"

#include "camera/Screen.h"
#include "geometry/Clipping.h"

namespace grip3d {
namespace {

// Returns whether the object is so large that float rounding reaches the depth bias between coplanar faces.
bool needsCpuClipping(const Instance& instance, const Camera& camera) {
    const auto radius = double(instance.radius);
    if (!isPerspective(camera))
        return radius > 24 * camera.distance();
    return radius > 256 * camera.nearPlane() && (instance.center - camera.eye()).norm() < 1.05 * double(instance.reach);
}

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

void ClippedMeshes::takeFrom(std::vector<DrawItem>& items, const InstanceTable& table, const SceneData& scene,
                             const Camera& camera) {
    m_vertices.clear();
    int budget = 20'000;
    std::erase_if(items, [&](const DrawItem& item) {
        return budget > 0 && needsCpuClipping(table[item.slot], camera) && add(item.slot, scene, camera, budget);
    });
}

bool ClippedMeshes::add(Slot slot, const SceneData& scene, const Camera& camera, int& budget) {
    const MeshData& mesh = *MeshData::of(scene.node(slot).mesh);
    const TriangleRuns* runs = mesh.runs();
    if (!runs)
        return false;
    const AffineMatrix world = scene.shownWorld(slot);
    const Mat3 axes = camera.orientation().conjugate().toRotationMatrix();
    AffineMatrix toView = AffineMatrix::Identity();
    toView.linear() = axes * world.linear();
    toView.translation() = axes * (world.translation() - camera.eye());
    const Vec3 origin = axes * (viewOrigin(camera) - camera.eye());
    const Mat3 linear = toView.linear() / largestStretch(toView.linear());
    const Mat3 toNormal = linear.inverse().transpose() * linear.determinant();
    const std::array<ClipPlane, 6> frustum = frustumOf(camera);
    const auto distanceOutside = [&](const Bounds& box) {
        double most = -infinity;
        for (const ClipPlane& plane : frustum) {
            const ClipPlane local = plane.before(toView);
            most = std::max(most, -local.heightOf(box.center()) - local.spreadOver(box));
        }
        return most;
    };

    using Corner = Eigen::Matrix<double, 6, 1, Eigen::DontAlign>;  // position and normal
    const Surface& surface = mesh.surface();
    const size_t first = m_vertices.size();
    // An object may use only half of the remaining budget, which leaves some for the others.
    const int allowed = budget / 2;
    int used = 1;
    double bound = 0;
    runs->search(distanceOutside, bound, [&](size_t triangle, double) {
        if (++used > allowed) {
            bound = -infinity;
            return;
        }
        std::array<Corner, 3> corners;
        for (size_t i = 0; i < 3; ++i) {
            const quint32 vertex = surface.indices[3 * triangle + i];
            corners[i] << toView * surface.points[vertex], toNormal * surface.normal(vertex).cast<double>();
        }
        const auto polygon = clipped(corners, frustum);
        for (qsizetype i = 2; i < polygon.size(); ++i) {
            for (const Corner& corner : {polygon[0], polygon[i - 1], polygon[i]})
                m_vertices.push_back({((corner.head<3>() - origin) / camera.distance()).cast<float>(),
                                      corner.tail<3>().cast<float>(), slot});
        }
    });
    budget -= used;
    if (used > allowed)
        m_vertices.resize(first);
    return used <= allowed;
}

void ClippedMeshes::draw(Gl& gl) {
    m_buffer.create();
    m_buffer.bind();
    m_buffer.allocate(m_vertices.data(), int(m_vertices.size() * sizeof(Vertex)));
    for (const GLuint attribute : {PositionAttribute, NormalAttribute, SlotAttribute})
        gl.glEnableVertexAttribArray(attribute);
    gl.glVertexAttribPointer(PositionAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
    gl.glVertexAttribPointer(NormalAttribute, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                             bufferOffset(sizeof(Eigen::Vector3f)));
    gl.glVertexAttribIPointer(SlotAttribute, 1, GL_UNSIGNED_INT, sizeof(Vertex),
                              bufferOffset(2 * sizeof(Eigen::Vector3f)));
    gl.glDrawArrays(GL_TRIANGLES, 0, GLsizei(m_vertices.size()));
}

}  // namespace grip3d
