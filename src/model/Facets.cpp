#include "model/Facets.h"

#include "base/Background.h"
#include "model/MeshEdges.h"

#include <algorithm>

namespace grip3d {

Facets::Facets(const Surface& surface) : m_tolerance(3 * surface.precision()) {
    std::vector<std::pair<quint32, double>> creases;  // a triangle, and the length of its side
    std::vector<quint32> borderVertices;
    forEachEdge(surface, {}, [&](const MeshEdge& edge) {
        if (edge.bendCosine == -1)
            borderVertices.insert(borderVertices.end(), {edge.from, edge.to});
        const Vec3 span = surface.points[edge.to] - surface.points[edge.from];
        const bool isHinge = edge.bendCosine > std::cos(radians(37));
        for (const HalfEdge& side : edge.sides.subspan(isHinge ? 1 : 0)) {
            if (isHinge)
                m_hinges.push_back({{edge.sides.front().triangle, side.triangle}, span, edge.isSharp});
            else
                creases.emplace_back(side.triangle, span.norm());
        }
    });
    grow(surface);
    findCorners(surface, borderVertices);
    std::erase_if(m_hinges,
                  [this](const Hinge& each) { return m_facetOf[each.triangles[0]] == m_facetOf[each.triangles[1]]; });
    m_triangles =
        CornerTable(m_facets.size(), m_facetOf.size(), [this](size_t triangle) { return m_facetOf[triangle]; });
    m_sides = CornerTable(m_facets.size(), 2 * m_hinges.size(),
                          [this](size_t side) { return m_facetOf[m_hinges[side / 2].triangles[side % 2]]; });
    for (const auto& [triangle, length] : creases)
        m_facets[m_facetOf[triangle]].perimeter += length;
    for (const Hinge& hinge : m_hinges) {
        for (const quint32 triangle : hinge.triangles)
            m_facets[m_facetOf[triangle]].perimeter += hinge.span.norm();
    }
}

void Facets::findCorners(const Surface& surface, const std::vector<quint32>& borderVertices) {
    constexpr quint32 none = ~0U, outside = none - 1;
    std::vector<std::array<quint32, 2>> seen(surface.weldedCount, {none, none});
    for (const quint32 vertex : borderVertices)
        seen[vertex][0] = outside;
    m_isCorner.assign(surface.weldedCount, 0);
    for (size_t corner = 0; corner < surface.indices.size(); ++corner) {
        const quint32 vertex = surface.welded(surface.indices[corner]), facet = m_facetOf[corner / 3];
        const auto place =
            std::ranges::find_if(seen[vertex], [&](quint32 each) { return each == none || each == facet; });
        if (place == seen[vertex].end())
            m_isCorner[vertex] = 1;
        else
            *place = facet;
    }
}

void Facets::grow(const Surface& surface) {
    const size_t count = surface.triangleCount();
    const CornerTable sides(count, 2 * m_hinges.size(), [&](size_t side) {
        return m_hinges[side / 2].isSharp ? count : m_hinges[side / 2].triangles[side % 2];
    });
    std::vector<std::pair<float, quint32>> bySize;
    bySize.reserve(count);
    for (quint32 triangle = 0; triangle < count; ++triangle)
        bySize.emplace_back(float(-surface.triangleNormal(triangle).norm() / surface.radius / surface.radius),
                            triangle);
    std::ranges::sort(bySize);

    constexpr quint32 none = ~0U;
    m_facetOf.assign(count, none);
    std::vector<quint32> members;
    for (const quint32 seed : bySize | std::views::values) {
        if (m_facetOf[seed] != none)
            continue;
        // The plane is that of all the triangles so far, since that of one is too coarse to extend far.
        const Vec3& origin = surface.corner(seed, 0);
        Vec3 normal = Vec3::Zero(), moment = Vec3::Zero();
        double weight = std::numeric_limits<double>::min();
        const auto add = [&](quint32 triangle) {
            const auto [a, b, c] = surface.triangle(triangle);
            const Vec3 own = surface.triangleNormal(triangle);
            normal += own.dot(normal) < 0 ? Vec3(-own) : own;
            moment += ((a - origin) + (b - origin) + (c - origin)) * (own.norm() / 3);
            weight += own.norm();
            m_facetOf[triangle] = quint32(m_facets.size());
            members.push_back(triangle);
        };
        const auto isInPlane = [&](const Vec3& point) {
            return std::abs(normal.dot(point - origin - moment / weight)) <= m_tolerance * normal.norm();
        };
        if (m_facets.size() % 4096 == 0)
            stopIfCanceled();
        members.clear();
        add(seed);
        for (size_t next = 0; next < members.size();) {
            for (const quint32 side : sides.at(members[next++])) {
                const quint32 other = m_hinges[side / 2].triangles[1 - side % 2];
                if (m_facetOf[other] == none && std::ranges::all_of(surface.triangle(other), isInPlane))
                    add(other);
            }
        }
        m_facets.push_back({normal.normalized(), origin + moment / weight, normal.norm() / 2});
    }
}

}  // namespace grip3d
