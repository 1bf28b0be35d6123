#include "model/TriangleRuns.h"

namespace grip3d {

TriangleRuns::TriangleRuns(const Surface& surface)
    : m_surface(surface), m_length(std::clamp<size_t>(surface.triangleCount() / 256, 8, 128)) {
    std::vector<Bvh::Entry> entries;
    for (quint32 run = 0; run * m_length < surface.triangleCount(); ++run) {
        Bounds box;
        forEachTriangle(run, [&](size_t triangle) { box.extend(surface.triangleBounds(triangle)); });
        entries.push_back({run, inflated(box, TriangleCast::boxMargin(surface))});
    }
    m_tree.build(entries);
}

std::optional<TriangleHit> TriangleRuns::cast(const Ray& ray, double reach) const {
    TriangleCast query(m_surface, ray, reach);
    m_tree.cast(ray, query.reach(),
                [&](size_t run) { forEachTriangle(run, [&](size_t triangle) { query.test(triangle); }); });
    return query.nearest();
}

}  // namespace grip3d
