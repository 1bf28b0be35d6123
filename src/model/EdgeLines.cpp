#include "model/EdgeLines.h"

#include "geometry/DisjointSets.h"
#include "model/MeshData.h"
#include "model/MeshEdges.h"

#include <ranges>
#include <unordered_map>

namespace grip3d {
namespace {

struct SharpEdge {
    quint32 from, to;
    std::array<quint32, 2> triangles;
    double spacing = 0;
    double error = 0;  // how far it lies from the edges that it stands for
};

// A coarse mesh has creases where its own normals say that the surface is smooth.
bool isSmoothInShading(const MeshData& mesh, const MeshEdge& edge) {
    const Surface& surface = mesh.surface();
    if (!mesh.appearance().hasNormals || edge.sides.size() != 2 ||
        (!surface.faceIds.empty() &&
         surface.faceIds[edge.sides[0].triangle] != surface.faceIds[edge.sides[1].triangle]))
        return false;
    const auto normalAt = [&](const HalfEdge& side, quint32 vertex) {
        size_t corner = 3 * size_t(side.triangle);
        while (surface.welded(surface.indices[corner]) != vertex)
            ++corner;
        return unpackedNormal(mesh.drawnVertices()[mesh.drawnIndices()[corner]].normal);
    };
    return std::ranges::all_of(std::array{edge.from, edge.to}, [&](quint32 vertex) {
        return normalAt(edge.sides[0], vertex).dot(normalAt(edge.sides[1], vertex)) > float(creaseCosine);
    });
}

// The spacing is at most the width of the wider face beside the edge, which is small on a knurl or a rough scan.
void limitByFaces(std::vector<SharpEdge>& edges, const Surface& surface, const Faces& faces) {
    struct Extent {
        double doubleArea = 0, perimeter = 0;
    };
    std::unordered_map<qsizetype, Extent> extents;
    for (size_t triangle = 0; triangle < surface.triangleCount(); ++triangle)
        extents[faces.of(triangle)].doubleArea += surface.triangleNormal(triangle).norm();
    for (const SharpEdge& edge : edges) {
        for (const quint32 triangle : edge.triangles)
            extents[faces.of(triangle)].perimeter += (surface.points[edge.to] - surface.points[edge.from]).norm();
    }
    for (SharpEdge& edge : edges) {
        for (const quint32 triangle : edge.triangles) {
            const Extent& extent = extents[faces.of(triangle)];
            edge.spacing = std::max(edge.spacing, 2 * extent.doubleArea / extent.perimeter);
        }
    }
}

// It is also at most the size of the group of edges that hang together, which is small for a letter or a tiny hole.
void limitByGroups(std::vector<SharpEdge>& edges, const Surface& surface) {
    DisjointSets joined(surface.weldedCount);
    for (const SharpEdge& edge : edges)
        joined.join(edge.from, edge.to);
    const std::vector<quint32> groupOf = std::move(joined).numbered().ofItem;
    std::unordered_map<quint32, Bounds> boxes;
    for (const SharpEdge& edge : edges)
        boxes[groupOf[edge.from]].extend(surface.points[edge.from]).extend(surface.points[edge.to]);
    for (SharpEdge& edge : edges)
        edge.spacing = std::min(edge.spacing, 2 * boxes[groupOf[edge.from]].diagonal().norm());
}

// Replaces pairs of edges that run on from each other with one. Returns whether another round is worth its time.
bool joinPairs(std::vector<SharpEdge>& edges, const Surface& surface, double maxError) {
    std::vector<std::pair<quint32, quint32>> ends;  // a vertex, and an edge at it
    for (quint32 i = 0; i < edges.size(); ++i)
        ends.insert(ends.end(), {{edges[i].from, i}, {edges[i].to, i}});
    std::ranges::sort(ends);
    std::vector<bool> isUsed(edges.size());
    for (const auto meeting :
         ends | std::views::chunk_by([](const auto& a, const auto& b) { return a.first == b.first; })) {
        if (meeting.size() != 2 || isUsed[meeting[0].second] || isUsed[meeting[1].second])
            continue;
        const quint32 middle = meeting[0].first;
        SharpEdge& first = edges[meeting[0].second];
        SharpEdge& second = edges[meeting[1].second];
        const quint32 from = first.from == middle ? first.to : first.from;
        const quint32 to = second.from == middle ? second.to : second.from;
        const double error = std::max(first.error, second.error) +
                             distanceToSegment(surface.points[middle], surface.points[from], surface.points[to]);
        if (from == to || error > maxError)
            continue;
        isUsed[meeting[0].second] = isUsed[meeting[1].second] = true;
        first = {from, to, first.triangles, std::min(first.spacing, second.spacing), error};
        second.to = second.from;
    }
    const size_t joined = std::erase_if(edges, [](const SharpEdge& edge) { return edge.from == edge.to; });
    return joined > edges.size() / 10;
}

int tierFor(double spacing) {
    return int(std::clamp(std::ceil(-2 * std::log2(spacing)), 0.0, EdgeLines::tierCount - 1.0));
}

void addVersion(EdgeLines& lines, std::vector<SharpEdge>& edges, const Surface& surface, double error) {
    std::ranges::stable_sort(edges, std::greater(), &SharpEdge::spacing);
    EdgeLines::Version version{error, lines.vertices.size()};
    for (const SharpEdge& edge : edges) {
        const double spacing = std::min(edge.spacing / surface.radius, EdgeLines::maxSpacing);
        const quint32 bits =
            packedNormal(float(std::clamp(std::log2(spacing) / EdgeLines::spacingRange, -1.0, 1.0)), 0, 0);
        for (const quint32 end : {edge.from, edge.to})
            lines.vertices.push_back({surface.vertices[end].position, bits});
        version.tierSizes[size_t(tierFor(spacing))] = quint32(lines.vertices.size() - version.first);
    }
    std::inclusive_scan(version.tierSizes.begin(), version.tierSizes.end(), version.tierSizes.begin(),
                        std::ranges::max);
    lines.versions.push_back(version);
}

}  // namespace

EdgeLines::EdgeLines(const MeshData& mesh) {
    const Surface& surface = mesh.surface();
    if (surface.isStrokes() || (surface.isClosed && surface.splitFrom.empty() && surface.faceIds.empty()))
        return;
    // The shape of a leaf or a decal is in its texture, and edges would frame it.
    if (mesh.appearance().hasCutOutTexture)
        return;
    std::vector<SharpEdge> edges;
    forEachEdge(surface, {}, [&](const MeshEdge& edge) {
        if (edge.isSharp && !isSmoothInShading(mesh, edge))
            edges.push_back({edge.from, edge.to, {edge.sides.front().triangle, edge.sides.back().triangle}});
    });
    const Faces* faces = edges.empty() ? nullptr : mesh.faces();
    if (!faces)
        return;
    limitByFaces(edges, surface, *faces);
    limitByGroups(edges, surface);
    addVersion(*this, edges, surface, 0);
    widestSpacing = std::min(edges.front().spacing / surface.radius, maxSpacing);
    for (const SharpEdge& edge : edges)
        points.insert(points.end(), {edge.from, edge.to});
    for (const double error : {0.0002, 0.004, 0.03}) {
        while (joinPairs(edges, surface, error * surface.radius)) {
        }
        if (2 * edges.size() < (vertices.size() - versions.back().first) * 3 / 4)
            addVersion(*this, edges, surface, error);
    }
}

int EdgeLines::levelFor(double spacing, double error) const {
    const auto coarser =
        std::ranges::count_if(versions, [&](const Version& version) { return version.error <= error; }) - 1;
    return int(coarser) * tierCount + tierFor(spacing);
}

}  // namespace grip3d
