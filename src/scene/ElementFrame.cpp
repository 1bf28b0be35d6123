#include "scene/ElementFrame.h"

#include "model/MeshData.h"

namespace grip3d {
namespace {

// X is along `sideways` or, if that is zero, along the one of the object's axes that is most nearly across `z`.
Transform frameAt(const Vec3& position, const Vec3& z, Vec3 sideways, const AffineMatrix& world) {
    if (sideways == Vec3::Zero()) {
        const Mat3 axes = world.linear().colwise().normalized();
        sideways = axes.col((dominantIndex(axes.transpose() * z) + 1) % 3);
    }
    // The columns Z, X, Y become X, Y, Z.
    return {position, frameAlong(z, sideways) * Quat(0.5, 0.5, 0.5, 0.5)};
}

// Returns zero unless one straight side stands out, as it does not on a disc.
Vec3 longestSideOf(const MeshData& mesh, const AffineMatrix& world, qsizetype face) {
    const Features* features = mesh.awaitFeatures();
    Vec3 longest = Vec3::Zero();
    double perimeter = 0;
    for (size_t i = 0; features && i < features->sides.size(); ++i) {
        const auto& [triangle, from, to] = features->sides[i];
        if (mesh.faces()->of(triangle) != face)
            continue;
        const Vec3 side = world.linear() * (mesh.surface().points[to] - mesh.surface().points[from]);
        perimeter += side.norm();
        if (side.norm() > longest.norm() * (1 + 1e-9))
            longest = side;
    }
    return longest.norm() > perimeter / 11 ? pointingPositive(longest) : Vec3::Zero();
}

std::optional<Transform> frameOfFace(const MeshData& mesh, const AffineMatrix& world, qsizetype face) {
    const Surface& surface = mesh.surface();
    const Mat3 toNormal = Mat3(world.linear()).inverse().transpose() * (surface.facing == Facing::Inward ? -1 : 1);
    const Vec3 reference = surface.bounds.center();
    Vec3 moment = Vec3::Zero();
    Vec3 sum = Vec3::Zero();
    Vec3 firstNormal = Vec3::Zero();
    Vec3 axis = Vec3::Zero();
    double area = 0;
    for (size_t triangle = 0; triangle < surface.triangleCount(); ++triangle) {
        if (mesh.faces()->of(triangle) != face)
            continue;
        const auto [a, b, c] = surface.triangle(triangle);
        const Vec3 normal = toNormal * surface.triangleNormal(triangle);
        moment += ((a - reference) + (b - reference) + (c - reference)) * (normal.norm() / 3);
        area += normal.norm();
        sum += normal;
        firstNormal = firstNormal == Vec3::Zero() ? normal.normalized() : firstNormal;
        if (const Vec3 across = firstNormal.cross(normal.normalized()); across.norm() > axis.norm())
            axis = across;
    }
    if (!(area > 0))
        return std::nullopt;
    // The normals round the wall of a cylinder cancel, and all lie across its axis.
    const Vec3 z = sum.norm() > 0.01 * area ? sum : axis != Vec3::Zero() ? pointingPositive(axis) : firstNormal;
    return frameAt(world * Vec3(reference + moment / area), z, longestSideOf(mesh, world, face), world);
}

Transform frameOfEdge(const Mesh& mesh, const AffineMatrix& world, qsizetype edge) {
    const std::vector<Vec3> points = mesh.edge(edge);
    const Vec3& start = points.front();
    const std::optional<AnalyticShape> shape = MeshData::of(mesh)->awaitFeatures()->shapeOfEdge(edge);
    const std::optional<Vec3> center = shape && shape->isRound() ? std::optional(shape->point) : std::nullopt;
    if (!center && start != points.back())
        return frameAt(world * Vec3((start + points.back()) / 2),
                       pointingPositive(world.linear() * (points.back() - start)), Vec3::Zero(), world);
    Vec3 normal = Vec3::Zero();
    Vec3 mean = Vec3::Zero();
    for (size_t i = 1; i < points.size(); ++i) {
        normal += (world.linear() * (points[i - 1] - start)).cross(world.linear() * (points[i] - start));
        mean += (points[i] - start) / double(points.size() - 1);
    }
    normal = normal == Vec3::Zero() ? Vec3::UnitZ() : pointingPositive(normal);
    return frameAt(world * center.value_or(start + mean), normal, Vec3::Zero(), world);
}

}  // namespace

std::optional<Transform> frameOfElement(const Mesh& mesh, const AffineMatrix& world, const Element& element) {
    switch (element.kind) {
    case Element::Kind::Face: return frameOfFace(*MeshData::of(mesh), world, element.index);
    case Element::Kind::Edge: return frameOfEdge(mesh, world, element.index);
    case Element::Kind::Vertex: break;
    }
    return Transform{world * mesh.vertices()[element.index], orientationOf(world.linear())};
}

}  // namespace grip3d
