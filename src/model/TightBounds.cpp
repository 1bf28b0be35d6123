#include "model/TightBounds.h"

#include "model/MeshData.h"

namespace grip3d {

void TightBounds::add(const Mesh& mesh, const AffineMatrix& placement) {
    const MeshData* data = MeshData::of(mesh);
    if (!data)
        return;
    const Surface& surface = data->surface();
    const Mat3 sizes = placement.linear().cwiseAbs();
    if ((sizes.rowwise().sum().array() <= (1 + 1e-14) * sizes.rowwise().maxCoeff().array()).all()) {
        m_box.extend(transformed(surface.bounds, placement));
    } else if (!m_box.contains(transformed(surface.bounds, placement))) {
        m_box.extend(placement * surface.points.front());
        m_rotated.emplace_back(&surface, placement);
    }
}

Bounds TightBounds::result() {
    for (const auto& [surface, placement] : std::exchange(m_rotated, {})) {
        if (m_box.contains(transformed(surface->bounds, placement)))
            continue;
        for (const Vec3& point : std::span(surface->points).first(surface->weldedCount))
            m_box.extend(placement * point);
    }
    return m_box;
}

}  // namespace grip3d
