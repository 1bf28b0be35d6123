#include "model/Patches.h"

#include "geometry/DisjointSets.h"
#include "geometry/Fitting.h"
#include "model/Facets.h"
#include "model/Solidity.h"

#include <algorithm>

namespace grip3d {
namespace {

class PatchFinder {
public:
    PatchFinder(const Surface& surface, std::vector<Patches::Patch>& patches) : m_surface(surface), m_patches(patches) {
        findRegions();
        for (quint32 region = 0; region < m_regionCount; ++region) {
            const std::span<const quint32> members = m_regions.at(region);
            if (members.size() >= (surface.faceIds.empty() ? 4 : 2) && m_patchOf[members.front()] == Patches::none)
                tryRound({members.begin(), members.end()});
        }
        if (surface.faceIds.empty())
            findRoundsWithinRegions();
        findPlanes();
    }

    quint32 patchOf(size_t triangle) const { return m_patchOf[m_facets.facetOf(triangle)]; }

private:
    using Group = std::vector<quint32>;  // of facets

    // A region is a given face, or else what lies between sharp edges.
    void findRegions() {
        const auto idOf = [this](quint32 triangle) { return m_surface.faceIds[triangle]; };
        DisjointSets regions(m_count);
        for (quint32 facet = 0; facet < m_count; ++facet) {
            for (const auto& [other, triangle, hinge] : m_facets.neighboursOf(facet)) {
                if (m_surface.faceIds.empty() ? !hinge.isSharp : idOf(hinge.triangles[0]) == idOf(hinge.triangles[1]))
                    regions.join(facet, other);
            }
        }
        const DisjointSets::Groups groups = std::move(regions).numbered();
        m_regionCount = groups.count;
        m_regions = CornerTable(groups.count, m_count, [&](size_t facet) { return groups.ofItem[facet]; });
    }

    // On a free-form surface every attempt fails, so their number is limited. Large facets come first.
    void findRoundsWithinRegions() {
        int failuresLeft = 3000;
        for (quint32 seed = 0; seed < m_count && failuresLeft > 0; ++seed) {
            int attemptsLeft = 4;
            for (const Facets::Neighbour& neighbour : m_facets.neighboursOf(seed)) {
                if (m_isTried[seed] || attemptsLeft-- == 0)
                    break;
                const Group strip = stripFrom(seed, neighbour);
                failuresLeft -= strip.size() >= 4 && !tryRound(strip) ? 1 : 0;
            }
        }
    }

    // Walks across hinges that are about parallel, as those of a cylinder or a cone are.
    Group stripFrom(quint32 seed, const Facets::Neighbour& first) const {
        Group strip{seed};
        Vec3 span = first.hinge.span;
        bool crossesCrease = first.hinge.isSharp;
        const auto isFree = [&](quint32 facet) {
            return !m_isTried[facet] && !std::ranges::contains(strip, facet) &&
                   m_facets.all()[facet].area < 3 * m_facets.all()[seed].area;
        };
        for (std::optional next = isFree(first.facet) ? std::optional(first.facet) : std::nullopt;
             next && strip.size() < 7;) {
            strip.push_back(*std::exchange(next, std::nullopt));
            const Facets::Hinge* best = nullptr;
            double bestCosine = std::cos(radians(40));
            for (const auto& [facet, triangle, hinge] : m_facets.neighboursOf(strip.back())) {
                const double cosine = std::abs(hinge.span.normalized().dot(span.normalized()));
                if (cosine > bestCosine && isFree(facet))
                    std::tie(next, best, bestCosine) = std::tuple(facet, &hinge, cosine);
            }
            span = best ? best->span : span;
            crossesCrease = crossesCrease || (best && best->isSharp);
        }
        // A few chamfers in a row are flat faces.
        return crossesCrease && strip.size() < 7 ? Group() : strip;
    }

    // A corner comes once for each triangle at it.
    auto cornersOf(quint32 facet) const {
        return m_facets.trianglesOf(facet) | std::views::transform([this](quint32 triangle) {
                   return std::span(m_surface.indices).subspan(3 * size_t(triangle), 3);
               }) |
               std::views::join | std::views::transform([this](quint32 vertex) { return m_surface.welded(vertex); }) |
               std::views::filter([this](quint32 vertex) { return m_facets.isCorner(vertex); });
    }

    std::vector<Vec3> pointsOf(std::span<const quint32> group) const {
        std::vector<quint32> vertices;
        for (const quint32 facet : group)
            std::ranges::copy(cornersOf(facet), std::back_inserter(vertices));
        std::ranges::sort(vertices);
        vertices.erase(std::ranges::unique(vertices).begin(), vertices.end());
        return vertices | std::views::transform([this](quint32 vertex) { return m_surface.points[vertex]; }) |
               std::ranges::to<std::vector>();
    }

    std::optional<Fit> fit(const Group& group) const {
        // A sample tells soon enough that a large scan is not round.
        constexpr size_t sampleSize = 500;
        if (group.size() > 2 * sampleSize) {
            Group sample;
            for (size_t i = 0; i < group.size(); i += group.size() / sampleSize)
                sample.push_back(group[i]);
            if (!fit(sample))
                return std::nullopt;
        }
        const std::vector<Vec3> points = pointsOf(group);
        std::vector<Vec3> normals;
        Bounds box;
        for (const Vec3& point : points)
            box.extend(point);
        for (const quint32 facet : group)
            normals.push_back(m_facets.all()[facet].normal);
        for (const AnalyticShape::Kind kind : {AnalyticShape::Kind::Cylinder, AnalyticShape::Kind::Cone}) {
            // With no more points than unknowns, anything would fit.
            if (points.size() <= (kind == AnalyticShape::Kind::Cone ? 6 : 5))
                break;
            Fit found = fitRound(kind, points, normals);
            // CAD programs place the vertices of curved edges less exactly than they store them.
            const double allowed = m_facets.tolerance() + 2e-4 * std::min(found.shape.radius, box.diagonal().norm());
            if (found.error <= allowed &&
                std::ranges::all_of(group, [&](quint32 facet) { return liesOn(facet, found.shape, allowed); }))
                return found;
            // The facets of a two-sided surface may face either way.
            for (size_t i = 0; i < group.size(); ++i)
                normals[i] *= std::copysign(1, normals[i].dot(m_facets.all()[group[i]].centroid - box.center()));
        }
        return std::nullopt;
    }

    // The corners of a shaft's flat and of its end lie on its cylinder too, so the directions must agree as well.
    bool liesOn(quint32 facet, const AnalyticShape& shape, double tolerance) const {
        const Facets::Facet& flat = m_facets.all()[facet];
        const bool isSliver = 2 * flat.area < m_facets.tolerance() * flat.perimeter;
        const Vec3 middle = offsetFromAxis(shape, flat.centroid).normalized();
        const auto isOn = [&](const Vec3& point) {
            const Vec3 spoke = offsetFromAxis(shape, point);
            const double agreement = std::min(spoke.normalized().dot(middle),
                                              isSliver ? 1 : std::abs(normalOfRound(shape, point).dot(flat.normal)));
            return distanceToRound(shape, point) <= tolerance &&
                   (spoke.norm() <= tolerance || agreement > std::cos(radians(30)));
        };
        auto corners = cornersOf(facet);
        return corners.begin() != corners.end() &&
               std::ranges::all_of(corners, [&](quint32 vertex) { return isOn(m_surface.points[vertex]); });
    }

    bool tryRound(Group group) {
        std::optional<Fit> found = fit(group);
        if (!found)
            return false;
        const auto patch = quint32(m_patches.size());
        for (const quint32 facet : group)
            m_patchOf[facet] = patch;
        // Each fit reaches further than the one before.
        for (size_t fitted = 0; fitted < group.size();) {
            fitted = group.size();
            for (size_t next = 0; next < group.size();) {
                for (const auto& [facet, triangle, hinge] : m_facets.neighboursOf(group[next++])) {
                    if (m_patchOf[facet] == Patches::none &&
                        liesOn(facet, found->shape, m_facets.tolerance() + 2 * found->error)) {
                        m_patchOf[facet] = patch;
                        group.push_back(facet);
                    }
                }
            }
            if (group.size() > fitted)
                found = fit(group).value_or(*found);
        }
        const bool isReal = standsOut(group, found->shape);
        for (const quint32 facet : group) {
            m_isTried[facet] = 1;
            m_patchOf[facet] = isReal ? patch : Patches::none;
        }
        if (isReal)
            m_patches.push_back(describeRound(group, found->shape));
        return isReal;
    }

    // Each band of a sphere is an exact cone. A real face is wider than the facets into which it runs on smoothly.
    bool standsOut(std::span<const quint32> group, const AnalyticShape& shape) const {
        double area = 0, perimeter = 0, smoothLength = 0, areaBeside = 0;
        for (const quint32 facet : group) {
            area += m_facets.all()[facet].area;
            perimeter += m_facets.all()[facet].perimeter;
            for (const auto& [other, triangle, hinge] : m_facets.neighboursOf(facet)) {
                const bool isInGroup = shape.isRound() && m_patchOf[other] == m_patchOf[facet];
                // A fillet is tangent to large faces along its length.
                const bool isTangent =
                    shape.isRound() ? std::abs(hinge.span.normalized().dot(
                                          shape.direction.cross(m_facets.all()[facet].normal).normalized())) < 0.5
                                    : m_patchOf[other] != Patches::none && m_patches[m_patchOf[other]].shape.isRound();
                perimeter -= isInGroup ? hinge.span.norm() : 0;
                if (!isInGroup && !isTangent && !hinge.isSharp) {
                    smoothLength += hinge.span.norm();
                    areaBeside += m_surface.triangleNormal(triangle).norm();
                }
            }
        }
        return smoothLength == 0 || areaBeside / smoothLength < 0.6 * 2 * area / perimeter;
    }

    Patches::Patch describeRound(const Group& group, AnalyticShape shape) const {
        double apothem = 1, outwardness = 0;
        std::vector<std::pair<double, double>> arcs;
        const Vec3 zero = shape.direction.unitOrthogonal(), quarter = shape.direction.cross(zero);
        for (const quint32 facet : group) {
            const Facets::Facet& flat = m_facets.all()[facet];
            const Vec3 middle = offsetFromAxis(shape, flat.centroid);
            const double angle = std::atan2(middle.dot(quarter), middle.dot(zero));
            outwardness += flat.area * flat.normal.dot(middle.normalized());
            double low = 0, high = 0;
            for (const Vec3& point : pointsOf({&facet, 1})) {
                const Vec3 spoke = offsetFromAxis(shape, point);
                if (spoke.norm() <= m_facets.tolerance())
                    continue;
                const double turn = wrapped(std::atan2(spoke.dot(quarter), spoke.dot(zero)) - angle);
                std::tie(low, high) = std::pair(std::min(low, turn), std::max(high, turn));
            }
            apothem = std::min(apothem, std::cos((high - low) / 2));
            arcs.emplace_back(angle + low, angle + high);
        }
        // A face is connected, so it leaves at most one gap about its axis.
        std::ranges::sort(arcs);
        double reached = std::ranges::max(arcs | std::views::values) - 2 * pi, gap = 0;
        for (const auto& [from, to] : arcs)
            gap = std::max(gap, from - std::exchange(reached, std::max(reached, to)));
        shape.sweep = gap < 1e-6 ? 360 : 360 - degrees(gap);
        shape.isHole = outwardness * m_outward < 0;
        return {shape, apothem};
    }

    void findPlanes() {
        double total = 0;
        for (const Facets::Facet& facet : m_facets.all())
            total += facet.area;
        for (quint32 region = 0; region < m_regionCount; ++region) {
            const std::span<const quint32> members = m_regions.at(region);
            for (const quint32 facet : members) {
                const Facets::Facet& flat = m_facets.all()[facet];
                const AnalyticShape plane{AnalyticShape::Kind::Plane, flat.centroid, flat.normal * m_outward};
                if (m_patchOf[facet] != Patches::none || flat.area == 0 ||
                    (members.size() > 1 && !m_surface.faceIds.empty()))
                    continue;
                if (members.size() <= 4 || flat.area > 0.02 * total || standsOut({&facet, 1}, plane)) {
                    m_patchOf[facet] = quint32(m_patches.size());
                    m_patches.push_back({plane});
                }
            }
        }
    }

    static double outwardSignOf(const Surface& surface) {
        const Solidity solidity(surface);
        return solidity.isSolid && solidity.facing == Facing::Inward ? -1 : 1;
    }

    const Surface& m_surface;
    std::vector<Patches::Patch>& m_patches;
    Facets m_facets{m_surface};
    size_t m_count = m_facets.all().size();
    double m_outward = outwardSignOf(m_surface);
    std::vector<quint32> m_patchOf = std::vector(m_count, Patches::none);  // by facet
    std::vector<char> m_isTried = std::vector<char>(m_count, 0);
    CornerTable m_regions;
    quint32 m_regionCount = 0;
};

}  // namespace

Patches::Patches(const Surface& surface) {
    const PatchFinder finder(surface, all);
    ofTriangle.reserve(surface.triangleCount());
    for (size_t triangle = 0; triangle < surface.triangleCount(); ++triangle)
        ofTriangle.push_back(finder.patchOf(triangle));
}

}  // namespace grip3d
