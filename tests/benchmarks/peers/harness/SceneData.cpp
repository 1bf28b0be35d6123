#include "harness/SceneData.h"

#include <numeric>

namespace grip3d::bench {

Eigen::AlignedBox3d MeshData::bounds() const {
    Eigen::AlignedBox3d box;
    for (const Vec3& vertex : vertices)
        box.extend(vertex);
    return box;
}

std::vector<Eigen::Vector3f> MeshData::computeNormals() const {
    std::vector<Eigen::Vector3f> normals(vertices.size(), Eigen::Vector3f::Zero());
    for (size_t triangle = 0; triangle < triangleCount(); ++triangle) {
        const Vec3& first = corner(triangle, 0);
        const Eigen::Vector3f area = (corner(triangle, 1) - first).cross(corner(triangle, 2) - first).cast<float>();
        for (size_t which = 0; which < 3; ++which)
            normals[indices[3 * triangle + which]] += area;
    }
    for (Eigen::Vector3f& normal : normals)
        normal.normalize();
    return normals;
}

std::vector<ObjectNumber> SceneData::bystanders() const {
    std::vector<ObjectNumber> numbers(subject());
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

Eigen::Isometry3d SceneData::turn(double radians) const {
    return Eigen::Translation3d(viewpoint.target) * Eigen::AngleAxisd(radians, Vec3::UnitZ()) *
           Eigen::Translation3d(-viewpoint.target);
}

Viewpoint SceneData::orbited(double radians) const {
    Viewpoint result = viewpoint;
    result.eye = turn(radians) * viewpoint.eye;
    return result;
}

}  // namespace grip3d::bench
