#include "render/ClippedMeshes.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

using Corner = ViewSpaceGeometry::Corner;

// Returns whether the object is so large that float rounding reaches the depth bias between coplanar faces.
bool needsCpuClipping(const Instance& instance, const Camera& camera) {
    const auto radius = double(instance.radius);
    if (!isPerspective(camera))
        return radius > 24 * camera.distance();
    return radius > 256 * camera.nearPlane() && (instance.center - camera.eye()).norm() < 1.05 * double(instance.reach);
}

// Returns the triangles near the frustum, or nothing if there are more than `most`.
std::optional<std::vector<size_t>> trianglesInView(const MeshData& mesh, const AffineMatrix& toView,
                                                   std::span<const ClipPlane> frustum, size_t most) {
    const TriangleRuns* runs = mesh.runs();
    if (!runs)
        return std::nullopt;
    const auto distanceOutside = [&](const Bounds& box) {
        double largest = -infinity;
        for (const ClipPlane& plane : frustum) {
            const ClipPlane local = plane.before(toView);
            largest = std::max(largest, -local.heightOf(box.center()) - local.spreadOver(box));
        }
        return largest;
    };
    std::vector<size_t> triangles;
    double bound = 0;
    runs->search(distanceOutside, bound, [&](size_t triangle, double) {
        triangles.push_back(triangle);
        if (triangles.size() > most)
            bound = -infinity;
    });
    return triangles.size() <= most ? std::optional(std::move(triangles)) : std::nullopt;
}

// `normalOf` gives the normal at a position in `indices`.
template <typename NormalOf>
void addLines(std::span<const quint32> indices, const Surface& surface, const AffineMatrix& toView, NormalOf normalOf,
              ViewSpaceGeometry& geometry) {
    for (size_t first = 0; first < indices.size(); first += 2) {
        std::array<Corner, 2> ends;
        for (size_t i = 0; i < 2; ++i)
            ends[i] << toView * surface.points[indices[first + i]], normalOf(first + i);
        geometry.add(ends);
    }
}

// Returns the number of triangles or lines that it has added, or nothing if that would be more than `most`.
std::optional<size_t> addMesh(const MeshData& mesh, const AffineMatrix& toView, size_t most,
                              ViewSpaceGeometry& geometry) {
    const Surface& surface = mesh.surface();
    if (surface.isStrokes()) {
        if (surface.primitive == Primitive::Points || surface.pieceCount() > most)
            return std::nullopt;
        addLines(surface.indices, surface, toView, [](size_t) { return Vec3(0, 0, 0); }, geometry);
        return surface.pieceCount();
    }
    const std::optional<std::vector<size_t>> triangles = trianglesInView(mesh, toView, geometry.frustum(), most);
    if (!triangles)
        return std::nullopt;
    const Mat3 linear = toView.linear() / largestStretch(toView.linear());
    const Mat3 toNormal = linear.inverse().transpose() * linear.determinant();
    for (const size_t triangle : *triangles) {
        std::array<Corner, 3> corners;
        for (size_t i = 0; i < 3; ++i) {
            const quint32 normal = mesh.drawnVertices()[mesh.drawnIndices()[3 * triangle + i]].normal;
            corners[i] << toView * surface.corner(triangle, i), toNormal * unpackedNormal(normal).cast<double>();
        }
        geometry.add(corners);
    }
    return triangles->size();
}

}  // namespace

bool takeHugeObjects(std::vector<DrawItem>& items, std::vector<DrawItem>& edges, const InstanceTable& table,
                     const SceneView& view, ViewSpaceGeometry& geometry) {
    size_t budget = 20'000;
    std::set<Slot> taken;
    const auto toViewOf = [&](Slot slot) { return geometry.toView(view.scene.shownWorld(slot)); };
    std::erase_if(items, [&](const DrawItem& item) {
        if (budget < 2 || !needsCpuClipping(table[item.slot], view.camera) ||
            table.meshes()[table[item.slot].mesh].isPainted())
            return false;
        // An object may use only half of the remaining budget, which leaves some for the others.
        const size_t allowed = budget / 2;
        geometry.begin(DrawnShape::Mesh, item.state, item.slot);
        const std::optional<size_t> used =
            addMesh(*table.meshes()[table[item.slot].mesh].data, toViewOf(item.slot), allowed, geometry);
        budget -= std::max<size_t>(used.value_or(allowed), 1);
        return used && taken.insert(item.slot).second;
    });
    if (taken.empty())
        return false;
    std::erase_if(edges, [&](const DrawItem& item) {
        const StoredMesh& mesh = table.meshes()[table[item.slot].mesh];
        const std::span<const SurfaceVertex> ends = mesh.edges->verticesOf(item.level % EdgeLines::tierCount);
        if (!taken.contains(item.slot) || ends.size() > 4 * budget)
            return false;
        geometry.begin(DrawnShape::Edges, item.state, item.slot);
        const auto spacingOf = [&](size_t end) { return Vec3(double(int(ends[end].normal << 22) >> 22) / 511, 0, 0); };
        addLines(std::span(mesh.edges->points).first(ends.size()), mesh.data->surface(), toViewOf(item.slot), spacingOf,
                 geometry);
        return true;
    });
    return true;
}

}  // namespace grip3d
