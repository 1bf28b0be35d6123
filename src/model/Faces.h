#pragma once

#include "model/Surface.h"

namespace grip3d {

/// The face of each triangle: the host's id, or else the region between sharp edges that it lies in.
class GRIP3D_PRIVATE_EXPORT Faces {
public:
    explicit Faces(const Surface& surface);
    Q_DISABLE_COPY_MOVE(Faces)
    ~Faces() = default;

    qsizetype count() const { return m_count; }
    qsizetype of(size_t triangle) const { return m_ofTriangle.empty() ? 0 : m_ofTriangle[triangle]; }

private:
    std::vector<quint32> m_regions;
    std::span<const quint32> m_ofTriangle;  // empty for a single region
    qsizetype m_count = 0;
};

}  // namespace grip3d
