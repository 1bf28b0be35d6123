#include <grip3d/Model.h>

#include "base/Misuse.h"
#include "geometry/Math.h"
#include "model/ModelData.h"
#include "model/TightBounds.h"

namespace grip3d {

bool Spin::isValid() const {
    return isPositive(axis.norm()) && isInRange({radiansPerSecond, phase, 0});
}

bool Joint::isValid() const {
    return (kind == Kind::Hinge || kind == Kind::Slider) && isPositive(axis.norm()) && isRange(minimum, maximum);
}

Model::Model() : m_data(new ModelData) {}
Model::Model(const Model& other) = default;
Model& Model::operator=(const Model& other) = default;
Model::~Model() = default;

const QList<Model::Part>& Model::parts() const {
    return m_data->parts;
}

qsizetype Model::add(const Part& part) {
    const char* function = "Model::add";
    if (!require(part.mesh.isValid(), function, "invalid mesh in part", part.name) ||
        !require(part.transform.isValid(), function, "invalid transform:", part.transform) ||
        !require(part.limits.isValid(), function, "invalid limits in part", part.name) ||
        !require(!part.spin || part.spin->isValid(), function, "invalid spin in part", part.name) ||
        !require(!part.joint || (part.joint->isValid() && std::abs(part.jointValue) <= largestValue), function,
                 "invalid joint in part", part.name) ||
        !require(part.opacity >= 0 && part.opacity <= 1 && part.pixelSize > 0 && part.pixelSize <= maxPixelSize,
                 function, "invalid opacity or pixel size in part", part.name) ||
        !require(part.parent >= noParent && part.parent < parts().size(), function, "unknown parent", part.parent))
        return refused;
    m_data->parts.append(part);
    return parts().size() - 1;
}

QList<AffineMatrix> Model::matrices() const {
    QList<AffineMatrix> result;
    result.reserve(parts().size());
    for (const Part& part : parts()) {
        const AffineMatrix local = normalized(part.transform).matrix();
        result.append(part.parent == noParent ? local : AffineMatrix(result[part.parent] * local));
    }
    return result;
}

qsizetype Model::triangleCount() const {
    qsizetype count = 0;
    for (const Part& part : parts())
        count += part.mesh.triangleCount();
    return count;
}

QStringList Model::warnings() const {
    return m_data->warnings;
}

void Model::addWarning(const QString& text) {
    m_data->warnings.append(text);
}

Bounds Model::bounds() const {
    const QList<AffineMatrix> placements = matrices();
    TightBounds box;
    for (qsizetype i = 0; i < parts().size(); ++i) {
        if (parts()[i].mesh.isDrawn())
            box.add(parts()[i].mesh, placements[i]);
    }
    return box.result();
}

}  // namespace grip3d
