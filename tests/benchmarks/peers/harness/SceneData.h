#pragma once

#include <Eigen/Geometry>

#include <array>
#include <cstdint>
#include <vector>

namespace grip3d::bench {

using Vec3 = Eigen::Vector3d;
using ObjectNumber = std::uint32_t;  // an index into SceneData::objects
using Color = std::array<float, 3>;  // red, green and blue, from 0 to 1

constexpr int viewWidth = 1280;
constexpr int viewHeight = 720;
constexpr double verticalFieldOfViewDegrees = 45;
constexpr Color backgroundColor{0.1F, 0.1F, 0.12F};

/// Triangles, anticlockwise from outside. Vertices are split at creases, so that one normal for each is enough.
struct MeshData {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;

    size_t triangleCount() const { return indices.size() / 3; }
    const Vec3& corner(size_t triangle, size_t which) const { return vertices[indices[3 * triangle + which]]; }
    Vec3 centroid(size_t triangle) const {
        return (corner(triangle, 0) + corner(triangle, 1) + corner(triangle, 2)) / 3;
    }
    Eigen::AlignedBox3d bounds() const;
    /// Not stored: every contender starts from the same data, and pays for its normals while it loads.
    std::vector<Eigen::Vector3f> computeNormals() const;
    /// The two ends of each border, and of each crease of 30° or more.
    std::vector<Eigen::Vector3f> sharpEdges() const;
};

struct ObjectData {
    std::uint32_t mesh = 0;
    Color color{};
    Vec3 position = Vec3::Zero();
    Eigen::Quaterniond rotation = Eigen::Quaterniond::Identity();

    Eigen::Isometry3d placement() const { return Eigen::Translation3d(position) * rotation; }
};

/// A perspective camera with Z up.
struct Viewpoint {
    Vec3 eye = Vec3::Zero();
    Vec3 target = Vec3::Zero();
    double nearDistance = 0;
    double farDistance = 0;
};

struct PickRay {
    Vec3 origin;
    Vec3 direction;  // of length 1
};

struct SceneData {
    std::vector<MeshData> meshes;
    std::vector<ObjectData> objects;
    Viewpoint viewpoint;
    std::vector<PickRay> rays;

    /// The object that is moved and dragged. It is the last one, and floats above the others in plain view.
    ObjectNumber subject() const { return ObjectNumber(objects.size() - 1); }
    const Vec3& subjectPosition() const { return objects.back().position; }
    /// Every object but the subject.
    std::vector<ObjectNumber> bystanders() const;
    /// A thousand objects from all over the scene.
    std::vector<ObjectNumber> animated() const;
    /// Far enough for any of the rays to leave the scene.
    double rayLength() const { return 2 * viewpoint.farDistance; }
    /// A turn about the vertical through the viewpoint's target: the motion of both orbiting and rotating all.
    Eigen::Isometry3d turn(double radians) const;
    Viewpoint orbited(double radians) const;
};

}  // namespace grip3d::bench
