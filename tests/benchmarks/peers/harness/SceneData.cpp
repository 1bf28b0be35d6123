#include "harness/SceneData.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <ranges>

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

std::vector<Eigen::Vector3f> MeshData::sharpEdges() const {
    using Point = std::array<float, 3>;
    struct Side {
        std::pair<Point, Point> ends;
        Eigen::Vector3f normal;
    };
    std::vector<Side> sides;
    for (size_t triangle = 0; triangle < triangleCount(); ++triangle) {
        const auto at = [&](size_t which) {
            const Vec3& point = corner(triangle, which % 3);
            return Point{float(point.x()), float(point.y()), float(point.z())};
        };
        const Vec3 normal =
            (corner(triangle, 1) - corner(triangle, 0)).cross(corner(triangle, 2) - corner(triangle, 0));
        for (size_t which = 0; which < 3 && normal != Vec3::Zero(); ++which)
            sides.push_back({std::minmax({at(which), at(which + 1)}), normal.normalized().cast<float>()});
    }
    std::ranges::sort(sides, {}, &Side::ends);
    std::vector<Eigen::Vector3f> ends;
    for (const auto edge :
         sides | std::views::chunk_by([](const Side& a, const Side& b) { return a.ends == b.ends; })) {
        if (edge.size() != 2 || edge[0].normal.dot(edge[1].normal) <= std::cos(std::numbers::pi_v<float> / 6))
            ends.insert(ends.end(),
                        {Eigen::Vector3f(edge[0].ends.first.data()), Eigen::Vector3f(edge[0].ends.second.data())});
    }
    return ends;
}

std::vector<ObjectNumber> SceneData::animated() const {
    std::vector<ObjectNumber> numbers;
    for (ObjectNumber number = 0; number < subject();
         number += ObjectNumber(std::max<size_t>(objects.size() / 1000, 1)))
        numbers.push_back(number);
    return numbers;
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
