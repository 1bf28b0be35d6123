#pragma once

#include "model/Surface.h"

#include <ranges>

namespace grip3d {

/// The flat pieces of a surface: groups of coplanar triangles, and how they meet. A flat face is one facet, and a
/// curved face has many.
class Facets {
public:
    explicit Facets(const Surface& surface);

    struct Facet {
        Vec3 normal;  // on the side from which its largest triangle runs counter-clockwise
        Vec3 centroid;
        double area;
        double perimeter = 0;
    };
    /// An edge at which the surface bends no more than the wall of a cylinder with ten sides does.
    struct Hinge {
        std::array<quint32, 2> triangles;
        Vec3 span;
        bool isSharp;
    };
    /// A hinge as one of its facets sees it.
    struct Neighbour {
        quint32 facet, triangle;
        const Hinge& hinge;
    };

    /// They are in the order of their largest triangles, largest first.
    const std::vector<Facet>& all() const { return m_facets; }
    quint32 facetOf(size_t triangle) const { return m_facetOf[triangle]; }
    std::span<const quint32> trianglesOf(quint32 facet) const { return m_triangles.at(facet); }
    auto neighboursOf(quint32 facet) const {
        return m_sides.at(facet) | std::views::transform([this](quint32 side) {
                   const quint32 triangle = m_hinges[side / 2].triangles[1 - side % 2];
                   return Neighbour{m_facetOf[triangle], triangle, m_hinges[side / 2]};
               });
    }
    /// Whether three or more facets meet at a welded vertex. Any other vertex only subdivides a facet or an edge.
    bool isCorner(quint32 vertex) const { return m_isCorner[vertex] != 0; }
    /// How far a vertex may be from a surface that it belongs to.
    double tolerance() const { return m_tolerance; }

private:
    void grow(const Surface& surface);
    void findCorners(const Surface& surface, const std::vector<quint32>& borderVertices);

    double m_tolerance;
    std::vector<Facet> m_facets;
    std::vector<quint32> m_facetOf;
    std::vector<char> m_isCorner;
    std::vector<Hinge> m_hinges;
    CornerTable m_triangles, m_sides;
};

}  // namespace grip3d
