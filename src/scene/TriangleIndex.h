#pragma once

#include "scene/Surface.h"

#include <optional>

struct RTCSceneTy;

namespace grip3d {

struct TriangleHit {
    double distance;  // in lengths of the ray's direction
    quint32 triangle;
};

std::optional<TriangleHit> castAtEveryTriangle(const Surface& surface, const Ray& ray, double reach);

/// Embree's tree over one surface. Embree finds the triangle in floats; the distance is then solved in doubles.
class TriangleIndex {
public:
    explicit TriangleIndex(const Surface& surface);
    ~TriangleIndex();
    Q_DISABLE_COPY_MOVE(TriangleIndex)

    std::optional<TriangleHit> cast(const Ray& ray, double reach) const;

private:
    const Surface& m_surface;
    RTCSceneTy* m_scene;
};

}  // namespace grip3d
