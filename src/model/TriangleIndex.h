#pragma once

#include "geometry/Bvh.h"
#include "model/Surface.h"

#include <optional>

struct RTCSceneTy;

namespace grip3d {

struct TriangleHit {
    double distance;  // in lengths of the ray's direction
    quint32 triangle;
};

/// Tries each of the triangles from `begin` up to `end`.
std::optional<TriangleHit> castAtTriangles(const Surface& surface, size_t begin, size_t end, const Ray& ray,
                                           double reach);

/// Boxes round runs of consecutive triangles. They take one pass to make. They are enough for a small mesh, and serve
/// a large one until its TriangleIndex is ready.
class TriangleRuns {
public:
    explicit TriangleRuns(const Surface& surface);
    std::optional<TriangleHit> cast(const Ray& ray, double reach) const;

    /// Like Bvh::search(), for each triangle of the runs that it finds.
    template <typename Cost, typename Visit>
    void search(Cost costOf, const double& bound, Visit visit) const {
        m_tree.search(costOf, bound, [&](size_t run, double cost) {
            for (size_t i = run * m_length; i < std::min((run + 1) * m_length, m_surface.triangleCount()); ++i)
                visit(i, cost);
        });
    }

private:
    const Surface& m_surface;
    size_t m_length;
    Bvh m_tree;
};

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
