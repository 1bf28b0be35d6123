#include "scene/Shading.h"

#include <QVarLengthArray>
#include <algorithm>

namespace grip3d {
namespace {

quint32 packed(const Face::Vector& direction) {
    const auto bits = [](float value) { return quint32(int(value * 511 + 512.5F) - 512) & 1023U; };
    return bits(direction.x) | bits(direction.y) << 10 | bits(direction.z) << 20;
}

// Gives each fan of like-facing triangles round `vertex` a vertex of its own.
void splitAtCreases(Surface& surface, quint32 vertex, std::span<const quint32> corners) {
    struct Fan {
        Face::Vector sum;
        quint32 vertex;
    };
    QVarLengthArray<Fan, 16> fans;
    for (const quint32 corner : corners) {
        const Face face(surface, corner / 3);
        const float least = float(creaseCosine) * face.normal.norm();
        if (least == 0)
            continue;
        auto* fan = std::find_if(fans.begin(), fans.end(),
                                 [&](const Fan& each) { return each.sum.dot(face.normal) > least * each.sum.norm(); });
        if (fan == fans.end()) {
            const size_t next = surface.joinedCount + surface.splitFrom.size();
            fans.push_back({{}, fans.isEmpty() ? vertex : quint32(next)});
            fan = &fans.back();
            if (fan->vertex != vertex) {
                surface.vertices.push_back(surface.vertices[vertex]);
                surface.splitFrom.push_back(vertex);
            }
        }
        fan->sum = fan->sum + face.normal * face.share(corner % 3);
        surface.indices[corner] = fan->vertex;
    }
    for (const Fan& fan : fans)
        surface.vertices[fan.vertex].normal = packed(fan.sum.normalized());
}

std::vector<Face::Vector> smoothNormals(const Surface& surface) {
    std::vector<Face::Vector> normals(surface.joinedCount);
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        const Face face(surface, i);
        for (size_t corner = 0; corner < 3; ++corner) {
            Face::Vector& sum = normals[surface.indices[3 * i + corner]];
            sum = sum + face.normal * face.share(corner);
        }
    }
    for (Face::Vector& normal : normals)
        normal = normal.normalized();
    return normals;
}

void fitBall(Surface& surface, double area, float nearestPlane) {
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
    fitBall(surface, doubleArea / 2 / double(Face::enlargement * Face::enlargement), nearestPlane / Face::enlargement);
    for (size_t i = 0; i < normals.size(); ++i)
        surface.vertices[i].normal = packed(normals[i]);
    return creased;
}

}  // namespace

void shade(Surface& surface) {
    const std::vector<char> creased = shadeSmoothly(surface);
    if (std::find(creased.begin(), creased.end(), 1) == creased.end())
        return;
    const size_t count = surface.joinedCount;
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
