#include "scene/Surface.h"

#include <meshoptimizer.h>

#include <QVarLengthArray>
#include <algorithm>
#include <utility>

namespace grip3d {
namespace {

using Vec3f = Eigen::Vector3f;

// For each vertex, a sum that is zero where every edge that leaves it also comes back: inside a surface.
std::vector<quint64> edgeBalance(size_t vertexCount, const std::vector<quint32>& indices) {
    const auto scrambled = [](quint64 vertex) {
        const quint64 mixed = (vertex + 1) * 0x9e3779b97f4a7c15ULL;
        return (mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9ULL;
    };
    std::vector<quint64> balance(vertexCount, 0);
    for (size_t i = 0; i < indices.size(); i += 3) {
        const std::array keys{scrambled(indices[i]), scrambled(indices[i + 1]), scrambled(indices[i + 2])};
        balance[indices[i]] += keys[1] - keys[2];
        balance[indices[i + 1]] += keys[2] - keys[0];
        balance[indices[i + 2]] += keys[0] - keys[1];
    }
    return balance;
}

// Only vertices on a border can have a twin to join, which spares most of the hashing on an indexed mesh.
// Returns whether there was a border.
bool join(Surface& surface, const std::vector<Vec3>& points, const std::vector<quint32>& indices) {
    const std::vector<quint64> balance = edgeBalance(points.size(), indices);
    std::vector<Vec3> border;
    for (size_t i = 0; i < points.size(); ++i) {
        if (balance[i] != 0)
            border.emplace_back(points[i].array() + 0.0);  // -0 and +0 must hash alike
    }
    std::vector<quint32> twin(border.size());
    const size_t distinct = border.empty() ? 0
                                           : meshopt_generateVertexRemap(twin.data(), nullptr, border.size(),
                                                                         border.data(), border.size(), sizeof(Vec3));
    constexpr quint32 unused = ~0U;
    std::vector<quint32> renumbered(points.size(), unused);
    for (const quint32 index : indices)
        renumbered[index] = 0;
    std::vector<quint32> numberOfTwin(distinct, unused);
    surface.points.reserve(points.size() - border.size() + distinct);
    for (size_t i = 0, onBorder = 0; i < points.size(); ++i) {
        if (renumbered[i] == unused)
            continue;
        quint32 own = unused;
        quint32& number = balance[i] != 0 ? numberOfTwin[twin[onBorder++]] : own;
        if (number == unused) {
            number = quint32(surface.points.size());
            surface.points.push_back(points[i]);
        }
        renumbered[i] = number;
    }
    surface.indices.resize(indices.size());
    std::transform(indices.begin(), indices.end(), surface.indices.begin(), [&](quint32 i) { return renumbered[i]; });
    surface.joinedCount = quint32(surface.points.size());
    return !border.empty();
}

void normalize(Surface& surface) {
    for (const Vec3& point : surface.points)
        surface.bounds.extend(point);
    const Vec3 center = surface.bounds.center();
    double squared = 0;
    for (const Vec3& point : surface.points)
        squared = std::max(squared, (point - center).squaredNorm());
    surface.radius = std::max(std::sqrt(squared), std::numeric_limits<double>::min());
    surface.vertices.reserve(surface.points.size());
    for (const Vec3& point : surface.points)
        surface.vertices.push_back({((point - center) / surface.radius).cast<float>(), 0});
}

bool isClosed(const Surface& surface) {
    const std::vector<quint64> balance = edgeBalance(surface.points.size(), surface.indices);
    return std::all_of(balance.begin(), balance.end(), [](quint64 sum) { return sum == 0; });
}

// The back faces of closed shells can be skipped only if all are wound the same way.
Facing facingOf(const Surface& surface) {
    std::vector<quint32> shell(surface.points.size());
    std::iota(shell.begin(), shell.end(), 0);
    const auto shellOf = [&](quint32 vertex) {
        while (shell[vertex] != vertex)
            vertex = shell[vertex] = shell[shell[vertex]];
        return vertex;
    };
    std::vector<double> volume(shell.size(), 0);
    const Vec3 center = surface.bounds.center();
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const auto [a, b, c] = surface.triangle(i);
        const std::array roots{shellOf(surface.indices[3 * i]), shellOf(surface.indices[3 * i + 1]),
                               shellOf(surface.indices[3 * i + 2])};
        const quint32 root = std::min({roots[0], roots[1], roots[2]});
        for (const quint32 other : roots) {
            shell[other] = root;
            if (other != root)
                volume[root] += std::exchange(volume[other], 0);
        }
        volume[root] += (a - center).dot((b - a).cross(c - a));
    }
    const auto [least, most] = std::minmax_element(volume.begin(), volume.end());
    if (*least < 0 && *most > 0)
        return Facing::Both;
    return *least < 0 ? Facing::Inward : Facing::Outward;
}

// A face's normal, as long as twice its area, and each corner's share in it. Weighing by area keeps a flat face
// flat beside a fillet; the share, which grows with the corner's angle, undoes the bias of a quad's diagonal.
struct Face {
    Face(const Surface& surface, size_t index) {
        const auto at = [&](size_t corner) { return surface.vertices[surface.indices[3 * index + corner]].position; };
        edges = {at(1) - at(0), at(2) - at(1), at(0) - at(2)};
        normal = edges[0].cross(edges[1]);
    }
    Vec3f weighted(size_t corner) const {
        const float along = -edges[corner].dot(edges[(corner + 2) % 3]);
        return normal * (1 - along / (std::abs(along) + normal.cwiseAbs().sum() + 1e-30F));
    }
    std::array<Vec3f, 3> edges;
    Vec3f normal;
};

Vec3f directionOf(const Vec3f& vector) {
    return vector.cast<double>().normalized().cast<float>();
}

quint32 packed(const Vec3f& normal) {
    const auto bits = [&](int i) { return quint32(int(normal[i] * 511 + 512.5F) - 512) & 1023U; };
    return bits(0) | bits(1) << 10 | bits(2) << 20;
}

// Gives each fan of like-facing triangles round `vertex` a vertex of its own.
void splitAtCreases(Surface& surface, quint32 vertex, std::span<const quint32> corners) {
    struct Fan {
        Vec3f sum, direction;
        quint32 vertex;
    };
    QVarLengthArray<Fan, 16> fans;
    for (const quint32 corner : corners) {
        const Face face(surface, corner / 3);
        const Vec3f direction = directionOf(face.normal);
        if (direction.isZero())
            continue;
        auto* fan = std::find_if(fans.begin(), fans.end(),
                                 [&](const Fan& each) { return each.direction.dot(direction) > float(creaseCosine); });
        if (fan == fans.end()) {
            fans.push_back({Vec3f::Zero(), direction, fans.isEmpty() ? vertex : quint32(surface.points.size())});
            fan = &fans.back();
            if (fan->vertex != vertex) {
                surface.points.push_back(surface.points[vertex]);
                surface.vertices.push_back(surface.vertices[vertex]);
                surface.splitFrom.push_back(vertex);
            }
        }
        fan->sum += face.weighted(corner % 3);
        if (fan->sum != Vec3f::Zero())
            fan->direction = directionOf(fan->sum);
        surface.indices[corner] = fan->vertex;
    }
    for (const Fan& fan : fans)
        surface.vertices[fan.vertex].normal = packed(fan.direction);
}

void shade(Surface& surface) {
    const size_t count = surface.joinedCount;
    std::vector<Vec3f> normals(count, Vec3f::Zero());
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const Face face(surface, i);
        for (size_t corner = 0; corner < 3; ++corner)
            normals[surface.indices[3 * i + corner]] += face.weighted(corner);
    }
    for (size_t i = 0; i < count; ++i) {
        normals[i] = directionOf(normals[i]);
        surface.vertices[i].normal = packed(normals[i]);
    }

    // Faces within half the crease angle of their mean cannot form a crease.
    const auto smoothCosine = float(std::sqrt((1 + creaseCosine) / 2));
    std::vector<char> creased(count, 0);
    double area = 0;
    float nearestPlane = 1;
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const Vec3f normal = Face(surface, i).normal;
        const float least = smoothCosine * normal.norm();
        area += double(normal.norm()) / 2;
        nearestPlane =
            std::min(nearestPlane, normal.dot(surface.vertices[surface.indices[3 * i]].position) / normal.norm());
        for (size_t corner = 3 * i; corner < 3 * i + 3; ++corner) {
            if (normals[surface.indices[corner]].dot(normal) < least)
                creased[surface.indices[corner]] = 1;
        }
    }
    // On average, a convex body covers a quarter of its area.
    surface.ballRadius = float(std::sqrt(std::min(area / 4 / pi, 1.0)));
    const float innerRadius = surface.facing == Facing::Outward ? std::max(nearestPlane, 0.0F) : 0;
    surface.ballError = std::max(1 - surface.ballRadius, surface.ballRadius - innerRadius);
    if (std::find(creased.begin(), creased.end(), 1) == creased.end())
        return;
    const CornerTable table(count, surface.indices.size(), [&](size_t corner) {
        return creased[surface.indices[corner]] ? size_t(surface.indices[corner]) : count;
    });
    for (quint32 vertex = 0; vertex < count; ++vertex) {
        if (creased[vertex])
            splitAtCreases(surface, vertex, table.at(vertex));
    }
}

}  // namespace

Surface Surface::from(const std::vector<Vec3>& points, const std::vector<quint32>& indices) {
    Surface surface;
    const bool hadBorder = join(surface, points, indices);
    normalize(surface);
    if (!hadBorder || isClosed(surface))
        surface.facing = facingOf(surface);
    shade(surface);
    return surface;
}

Eigen::Vector3f Surface::normal(size_t vertex) const {
    const auto component = [&](int shift) { return float(qint32(vertices[vertex].normal << shift) >> 22); };
    const Vec3f normal(component(22), component(12), component(2));
    return normal.isZero() ? Vec3f::UnitZ() : normal.normalized();
}

}  // namespace grip3d
