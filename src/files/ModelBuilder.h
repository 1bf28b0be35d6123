#pragma once

#include "files/MeshArrays.h"

#include <grip3d/Model.h>

#include <QHash>
#include <span>

namespace grip3d {

// Decomposes a matrix into a rotation, a scale and another rotation (SVD). The product of the two returned transforms
// is the given one.
std::pair<Transform, Transform> splitInTwo(const Eigen::Vector3d& position, const Eigen::Matrix3d& linear);

// Collects a reader's parts, enforces the limits, and converts placements to what a Transform can represent.
class GRIP3D_IMPORT_EXPORT ModelBuilder {
public:
    // Adds `part` with the mesh of its one shape, or as a group of several, and returns its index.
    qsizetype add(Model::Part part, std::span<const Shape> shapes);
    // Likewise, but placed by `matrix`, which may shear.
    qsizetype add(Model::Part part, const AffineMatrix& matrix, std::span<const Shape> shapes);

    // Records what the file states about its coordinates.
    void setFrame(std::optional<double> metersPerUnit, std::optional<UpAxis> upAxis);
    // Reports something that is left out. The same text is reported once.
    void warn(const QString& text);
    void warnOfEmptyMesh();

    // By default, a file with nothing to draw is rejected. Call this if it is known to have been saved that way.
    void allowEmpty() { m_needsMeshes = false; }
    // A single top-level part with a null name gets `baseName`. A name that is explicitly empty in the file stays
    // empty.
    Model finish(const QString& baseName);

private:
    qsizetype append(Model::Part part);

    QList<Model::Part> m_parts;
    QList<int> m_levels;
    QHash<qsizetype, std::pair<Shape, double>> m_translucent;  // by part: its one shape, and its opacity without it
    Model m_model;                                             // with all but the parts
    bool m_needsMeshes = true;
};

}  // namespace grip3d
