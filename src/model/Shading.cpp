#include "model/Shading.h"

#include <QVarLengthArray>
#include <algorithm>

namespace grip3d {
namespace {

quint32 packed(const Face::Vector& direction) {
    return packedNormal(direction.x, direction.y, direction.z);
}

// The triangles around one vertex, grouped into fans with similar normals.
struct Fans {
    static constexpr qsizetype none = -1;

    void sort(const Surface& surface, std::span<const quint32> corners, double minCosine) {
        normals.clear();
        ofCorner.clear();
        for (const quint32 corner : corners) {
            const Face face(surface, corner / 3);
            const float least = float(minCosine) * face.normal.norm();
            const auto isAlike = [&](const Face::Vector& sum) { return sum.dot(face.normal) > least * sum.norm(); };
            const qsizetype fan =
                least > 0 ? std::find_if(normals.begin(), normals.end(), isAlike) - normals.begin() : none;
            if (fan == normals.size())
                normals.push_back({});
            if (fan != none)
                normals[fan] = normals[fan] + face.normal * face.cornerWeight(corner % 3);
            ofCorner.push_back(fan);
        }
    }

    QVarLengthArray<Face::Vector, 16> normals;
    QVarLengthArray<qsizetype, 16> ofCorner;
};

// Gives each fan around `vertex` a vertex of its own.
void splitAtCreases(Surface& surface, quint32 vertex, std::span<const quint32> corners) {
    Fans fans;
    fans.sort(surface, corners, creaseCosine);
    // Many faces that point many ways form the tip of a cone, which would look faceted with a few wide fans.
    if (fans.normals.size() >= 4 && corners.size() > 12)
        fans.sort(surface, corners, std::cos(radians(3)));
    const size_t firstSplit = surface.vertices.size();
    const auto vertexOf = [&](qsizetype fan) { return fan <= 0 ? vertex : quint32(firstSplit + fan - 1); };
    for (qsizetype fan = 0; fan < fans.normals.size(); ++fan) {
        if (fan > 0) {
            surface.vertices.push_back(surface.vertices[vertex]);
            surface.splitFrom.push_back(vertex);
        }
        surface.vertices[vertexOf(fan)].normal = packed(fans.normals[fan].normalized());
    }
    for (qsizetype i = 0; i < fans.ofCorner.size(); ++i)
        surface.indices[corners[i]] = vertexOf(fans.ofCorner[i]);
}

std::vector<Face::Vector> smoothNormals(const Surface& surface) {
    std::vector<Face::Vector> normals(surface.weldedCount);
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const Face face(surface, i);
        for (size_t corner = 0; corner < 3; ++corner) {
            Face::Vector& sum = normals[surface.indices[3 * i + corner]];
            sum = sum + face.normal * face.cornerWeight(corner);
        }
    }
    for (Face::Vector& normal : normals)
        normal = normal.normalized();
    return normals;
}

void fitSphere(Surface& surface, double area, float nearestPlane) {
    // On average, a convex body covers a quarter of its area.
    surface.ballRadius = float(std::sqrt(std::min(area / 4 / pi, 1.0)));
    const float innerRadius = surface.facing == Facing::Outward ? std::max(nearestPlane, 0.0F) : 0;
    surface.ballError = std::max(1 - surface.ballRadius, surface.ballRadius - innerRadius);
}

// Returns, for each vertex, whether a crease may run through it.
std::vector<char> shadeSmoothly(Surface& surface) {
    const std::vector<Face::Vector> normals = smoothNormals(surface);
    // Faces within half the crease angle of their mean cannot form a crease.
    const auto smoothCosine = float(std::sqrt((1 + creaseCosine) / 2));
    std::vector<char> creased(normals.size(), 0);
    double doubleArea = 0;
    float nearestPlane = Face::enlargement;
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const Face face(surface, i);
        const float size = face.normal.norm();
        doubleArea += double(size);
        nearestPlane = std::min(nearestPlane, face.moment() / size);
        for (const quint32 vertex : std::span(surface.indices).subspan(3 * i, 3)) {
            if (normals[vertex].dot(face.normal) < smoothCosine * size)
                creased[vertex] = 1;
        }
    }
    fitSphere(surface, doubleArea / 2 / double(Face::enlargement * Face::enlargement),
              nearestPlane / Face::enlargement);
    for (size_t i = 0; i < normals.size(); ++i)
        surface.vertices[i].normal = packed(normals[i]);
    return creased;
}

}  // namespace

void shade(Surface& surface) {
    const std::vector<char> creased = shadeSmoothly(surface);
    if (std::find(creased.begin(), creased.end(), 1) == creased.end())
        return;
    const size_t count = surface.weldedCount;
    const CornerTable table(count, surface.indices.size(), [&](size_t corner) {
        return creased[surface.indices[corner]] ? size_t(surface.indices[corner]) : count;
    });
    for (quint32 vertex = 0; vertex < count; ++vertex) {
        if (creased[vertex])
            splitAtCreases(surface, vertex, table.at(vertex));
    }
    surface.vertices.shrink_to_fit();
    surface.points.reserve(surface.vertices.size());
    for (const quint32 vertex : surface.splitFrom)
        surface.points.push_back(surface.points[vertex]);
}

}  // namespace grip3d
