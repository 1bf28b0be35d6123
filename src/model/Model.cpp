#include <grip3d/Model.h>

#include "base/Misuse.h"
#include "geometry/Math.h"
#include "model/TightBounds.h"

namespace grip3d {

bool Spin::isValid() const {
    return isPositive(axis.norm()) && isInRange({radiansPerSecond, phase, 0});
}

qsizetype Model::add(const Part& part) {
    const char* function = "Model::add";
    if (!require(part.mesh.isValid(), function, "invalid mesh in part", part.name) ||
        !require(part.transform.isValid(), function, "invalid transform:", part.transform) ||
        !require(part.limits.isValid(), function, "invalid limits in part", part.name) ||
        !require(!part.spin || part.spin->isValid(), function, "invalid spin in part", part.name) ||
        !require(part.parent >= noParent && part.parent < m_parts.size(), function, "unknown parent", part.parent))
        return refused;
    m_parts.append(part);
    return m_parts.size() - 1;
}

QList<AffineMatrix> Model::matrices() const {
    QList<AffineMatrix> result;
    result.reserve(m_parts.size());
    for (const Part& part : m_parts) {
        const AffineMatrix local = normalized(part.transform).matrix();
        result.append(part.parent == noParent ? local : AffineMatrix(result[part.parent] * local));
    }
    return result;
}

qsizetype Model::triangleCount() const {
    qsizetype count = 0;
    for (const Part& part : m_parts)
        count += part.mesh.triangleCount();
    return count;
}

Bounds Model::bounds() const {
    const QList<AffineMatrix> placements = matrices();
    TightBounds box;
    for (qsizetype i = 0; i < m_parts.size(); ++i) {
        if (m_parts[i].mesh.triangleCount() > 0)
            box.add(m_parts[i].mesh, placements[i]);
    }
    return box.result();
}

}  // namespace grip3d
