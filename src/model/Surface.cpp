#include "model/Surface.h"

#include "model/Shading.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace grip3d {
namespace {

// For each vertex, a checksum that is zero if each outgoing edge has an opposite edge, so that it is not on a border.
std::vector<quint64> edgeBalance(size_t vertexCount, std::span<const quint32> indices) {
    const auto hashOf = [](quint64 vertex) {
        const quint64 mixed = (vertex + 1) * 0x9e3779b97f4a7c15ULL;
        return (mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9ULL;
    };
    std::vector<quint64> balance(vertexCount, 0);
    for (size_t i = 0; i < indices.size(); i += 3) {
        const std::array keys{hashOf(indices[i]), hashOf(indices[i + 1]), hashOf(indices[i + 2])};
        balance[indices[i]] += keys[1] - keys[2];
        balance[indices[i + 1]] += keys[2] - keys[0];
        balance[indices[i + 2]] += keys[0] - keys[1];
    }
    return balance;
}

void copyInto(Surface& surface, const Positions& points, std::span<const quint32> indices) {
    surface.points.resize(points.size());
    for (size_t i = 0; i < points.size(); ++i)
        surface.points[i] = points[i];
    surface.indices.assign(indices.begin(), indices.end());
}

// Welds vertices at equal positions. Only border vertices can need it, which saves most hashing on an indexed mesh.
// Returns whether there was a border.
bool weld(Surface& surface, const Positions& points, std::span<const quint32> indices) {
    const std::vector<quint64> balance = edgeBalance(points.size(), indices);
    std::vector<Vec3> border;
    double reach = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        if (balance[i] != 0)
            reach = std::max(reach, border.emplace_back(points[i]).cwiseAbs().maxCoeff());
    }
    // CAD programs write zero as 0, as -0 and as a rounding error such as 3e-17. All must have the same hash.
    const double noise = std::min(1e-14 * reach, 1e-9);
    for (Vec3& point : border)
        point = (point.array().abs() <= noise).select(Vec3::Zero(), point);
    std::vector<quint32> remap(border.size());
    const size_t distinct = border.empty() ? 0
                                           : meshopt_generateVertexRemap(remap.data(), nullptr, border.size(),
                                                                         border.data(), border.size(), sizeof(Vec3));
    constexpr quint32 unused = ~0U;
    std::vector<quint32> renumbered(points.size(), unused);
    for (const quint32 index : indices)
        renumbered[index] = 0;
    if (distinct == border.size() && std::find(renumbered.begin(), renumbered.end(), unused) == renumbered.end()) {
        copyInto(surface, points, indices);
        return !border.empty();
    }
    std::vector<quint32> numberOfPosition(distinct, unused);
    surface.points.reserve(points.size() - border.size() + distinct);
    for (size_t i = 0, onBorder = 0; i < points.size(); ++i) {
        if (renumbered[i] == unused)
            continue;
        quint32 own = unused;
        quint32& number = balance[i] != 0 ? numberOfPosition[remap[onBorder++]] : own;
        if (number == unused) {
            number = quint32(surface.points.size());
            surface.points.push_back(points[i]);
        }
        renumbered[i] = number;
    }
    surface.indices.resize(indices.size());
    std::transform(indices.begin(), indices.end(), surface.indices.begin(), [&](quint32 i) { return renumbered[i]; });
    return !border.empty();
}

void normalize(Surface& surface) {
    for (const Vec3& point : surface.points)
        surface.bounds.extend(point);
    const Vec3 center = surface.bounds.center();
    double squared = 0;
    for (const Vec3& point : surface.points)
        squared = std::max(squared, (point - center).squaredNorm());
    surface.radius = squared > 0 ? std::sqrt(squared) : 1e-9;
    surface.vertices.reserve(surface.points.size());
    for (const Vec3& point : surface.points)
        surface.vertices.push_back({((point - center) / surface.radius).cast<float>(), 0});
}

bool hasNoBorder(const Surface& surface) {
    const std::vector<quint64> balance = edgeBalance(surface.points.size(), surface.indices);
    return std::all_of(balance.begin(), balance.end(), [](quint64 sum) { return sum == 0; });
}

// The back faces of closed shells can be culled only if all are wound the same way.
Facing facingOf(const Surface& surface) {
    const auto [shell, count] = surface.shells();
    std::vector<double> volume(count, 0);
    for (size_t i = 0; i < surface.triangleCount(); ++i)
        volume[shell[surface.indices[3 * i]]] += double(Face(surface, i).moment());
    const auto [least, most] = std::minmax_element(volume.begin(), volume.end());
    if (*least < 0 && *most > 0)
        return Facing::Both;
    return *least < 0 ? Facing::Inward : Facing::Outward;
}

}  // namespace

Surface Surface::from(const Positions& points, std::span<const quint32> indices, Primitive primitive) {
    Surface surface;
    surface.primitive = primitive;
    if (surface.isStrokes()) {
        copyInto(surface, points, indices);
        surface.weldedCount = quint32(points.size());
        normalize(surface);
        return surface;
    }
    const bool hadBorder = weld(surface, points, indices);
    surface.weldedCount = quint32(surface.points.size());
    normalize(surface);
    surface.isClosed = !hadBorder || hasNoBorder(surface);
    if (surface.isClosed)
        surface.facing = facingOf(surface);
    shade(surface);
    return surface;
}

Eigen::Vector3f Surface::normal(size_t vertex) const {
    return unpackedNormal(vertices[vertex].normal);
}

DisjointSets::Groups Surface::shells() const {
    DisjointSets sets(weldedCount);
    for (size_t i = 0; i < indices.size(); i += 3) {
        sets.join(welded(indices[i]), welded(indices[i + 1]));
        sets.join(welded(indices[i]), welded(indices[i + 2]));
    }
    return std::move(sets).numbered();
}

double Surface::precision() const {
    const auto holdsForAll = [this](auto test) {
        return std::ranges::all_of(points, [&](const Vec3& point) { return std::ranges::all_of(point, test); });
    };
    const double reach = bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
    // A mesh in doubles may have been in floats before it was scaled or moved.
    double rounding = floatRounding * std::min(reach, 10 * radius);
    if (holdsForAll([](double value) { return double(nearestFloat(value)) == value; }))
        rounding = std::max(rounding, reach * double(std::numeric_limits<float>::epsilon()));
    for (const double step : {1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6}) {
        // Coordinates with one decimal or none were most likely meant to be so.
        if (step > rounding &&
            holdsForAll([&](double value) { return std::abs(std::remainder(value, step)) < step / 8; }))
            return step == 1e-1 ? rounding : std::max(rounding, std::min(step, 1e-3 * radius));
    }
    return rounding;
}

Eigen::Vector3f unpackedNormal(quint32 bits) {
    const auto component = [&](int shift) { return float(qint32(bits << shift) >> 22); };
    const Eigen::Vector3f normal(component(22), component(12), component(2));
    return normal.isZero() ? Eigen::Vector3f::UnitZ() : normal.normalized();
}

}  // namespace grip3d
