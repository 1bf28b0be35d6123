#include "render/StripCuller.h"

#include "camera/Screen.h"

#include <numeric>
#include <ranges>

namespace grip3d {
namespace {

inline OcclusionBuffer::Vertex inGrid(const Eigen::Matrix4f& placement, const SurfaceVertex& vertex) {
    const Eigen::Vector3f& at = vertex.position;
    const Eigen::Array4f point =
        placement.col(0) * at.x() + placement.col(1) * at.y() + placement.col(2) * at.z() + placement.col(3);
    // A point behind the eye becomes one that is too near.
    return point / std::max(point.w(), 1e-20F * point.z());
}

const StoredMesh& meshOf(const CullingView& view, const DrawItem& item) {
    return view.table.meshes()[view.table[item.slot].mesh];
}

}  // namespace

void StripCuller::cull(const CullingView& view, const QRect& area, std::span<const Object> surfaces,
                       std::span<const Object> edged) {
    const Mat4 toGrid = view.toGrid(area), sides = view.sidesOf(area, toGrid);
    const Eigen::Matrix<float, 4, 3> linear = toGrid.leftCols<3>().cast<float>();
    const auto placementOf = [&](Slot slot) -> std::optional<Placement> {
        const Eigen::Vector4d center = (view.table[slot].center - view.eye).homogeneous();
        if ((sides * center).minCoeff() < -double(view.table[slot].radius))
            return std::nullopt;
        return (Placement() << linear * view.table.axesOf(slot), (toGrid * center).cast<float>()).finished();
    };

    m_buffer.reset(area.size(), view.pattern, view.nearPlane());
    for (const Object& object : surfaces) {
        const std::optional<Placement> placement = placementOf(object.item.slot);
        if (placement && object.item.level == 0 && meshOf(view, object.item).data->runBounds())
            addRuns(view, object, *placement, area);
        else if (placement)
            addMesh(view, object, *placement);
    }
    m_projected = std::vector<OcclusionBuffer::Vertex>();
    triangles = m_buffer.finish();
    edges.clear();
    for (const Object& object : edged) {
        if (const std::optional<Placement> placement = placementOf(object.item.slot))
            testEdges(view, object, *placement);
    }
}

void StripCuller::addMesh(const CullingView& view, const Object& object, const Placement& placement) {
    const StoredMesh& mesh = meshOf(view, object.item);
    const std::span<const SurfaceVertex> vertices = mesh.data->drawnVertices();
    const std::span<const quint32> indices = mesh.indices(object.item.level);
    if (m_projected.size() < vertices.size())
        m_projected.resize(vertices.size());
    Eigen::Array4f low = Eigen::Array4f::Constant(std::numeric_limits<float>::max()), high = -low;
    // The copies can stay in registers.
    const auto project = [&, placement, projected = m_projected.data()](quint32 index) {
        const Eigen::Array4f point = inGrid(placement, vertices[index]);
        projected[index] = point;
        low = low.min(point);
        high = high.max(point);
    };
    // A coarse level of detail uses few of the vertices.
    if (indices.size() < vertices.size())
        std::ranges::for_each(indices, project);
    else
        std::ranges::for_each(std::views::iota(0U, quint32(vertices.size())), project);
    const OcclusionBuffer::Tolerance tolerance = view.surfaceTolerance(object.errorInPixels);
    if (!m_buffer.hides(low, high, tolerance))
        m_buffer.add({object.owner, 0}, m_projected, indices, object.item.state.cullFace, tolerance);
}

void StripCuller::addRuns(const CullingView& view, const Object& object, const Placement& placement,
                          const QRect& area) {
    constexpr size_t cornersPerRun = 3 * RunBounds::trianglesPerRun;
    const DrawItem& item = object.item;
    const MeshData& mesh = *meshOf(view, item).data;
    const Mat3 axes = view.table.axesOf(item.slot).cast<double>();
    const Vec3 eye = isPerspective(view.view.camera) ? Vec3(axes.inverse() * (view.eye - view.table[item.slot].center))
                                                     : Vec3(-1e6 * (axes.inverse() * view.forward).normalized());
    const bool cullsOutside = (item.state.cullFace == CullFace::Back) == (axes.determinant() < 0);
    const float side = item.state.cullFace == CullFace::Neither ? 0 : cullsOutside ? -1 : 1;
    const Eigen::Matrix4f sides = view.sidesOf(area, placement.cast<double>()).cast<float>();

    std::array<OcclusionBuffer::Vertex, cornersPerRun> projected;
    std::array<quint32, cornersPerRun> corners{};
    std::iota(corners.begin(), corners.end(), 0);
    const auto project = [placement, vertices = mesh.drawnVertices().data()](quint32 index) {
        return inGrid(placement, vertices[index]);
    };
    const std::span<const quint32> indices = mesh.drawnIndices();
    for (size_t first = 0; first < indices.size(); first += cornersPerRun) {
        const RunBounds::Run& run = mesh.runBounds()->runs[first / cornersPerRun];
        if ((sides * run.center.homogeneous()).minCoeff() < -run.radius || run.facesAwayFrom(eye.cast<float>(), side))
            continue;
        const size_t count = std::min(cornersPerRun, indices.size() - first);
        std::ranges::transform(indices.subspan(first, count), projected.begin(), project);
        m_buffer.add({object.owner, quint32(first / 3)}, projected, std::span(corners).first(count),
                     item.state.cullFace, view.surfaceTolerance(object.errorInPixels));
    }
}

void StripCuller::testEdges(const CullingView& view, const Object& object, const Placement& placement) {
    const std::span<const SurfaceVertex> ends = meshOf(view, object.item).edges->verticesOf(object.item.level);
    const OcclusionBuffer::Tolerance tolerance = view.edgeTolerance();
    for (size_t end = 0; end < ends.size(); end += 2) {
        if (!m_buffer.hidesLine(inGrid(placement, ends[end]), inGrid(placement, ends[end + 1]), tolerance))
            edges.push_back({object.owner, quint32(end / 2)});
    }
}

}  // namespace grip3d
