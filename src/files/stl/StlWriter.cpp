#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/SinglePrecision.h"
#include "files/Writers.h"
#include "files/stl/StlFormat.h"

namespace grip3d {
namespace {

// Returns true if any triangle still has an area in its stored, single-precision form.
bool writeStlTriangles(const Mesh& mesh, const AffineMatrix& placement, OutputFile& file) {
    const bool mirrors = placement.linear().determinant() < 0;
    const std::vector<quint32>& indices = mesh.indices();
    QByteArray record;
    bool hasArea = false;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const auto corner = [&](size_t which) -> Eigen::Vector3d {
            return placement * mesh.vertices()[indices[i + which]];
        };
        const Eigen::Vector3d a = corner(0), b = corner(mirrors ? 2 : 1), c = corner(mirrors ? 1 : 2);
        record.resize(0);
        for (const Eigen::Vector3d& vector : {(b - a).cross(c - a).normalized(), a, b, c}) {
            const Eigen::Vector3f stored = vector.cast<float>();
            if (!(stored.array().abs() <= float(largestCoordinate)).all())
                throw Refusal(FileText::tr("A vertex lies more than 1e15 from the origin."));
            appendLittleEndian(record, stored);
        }
        appendLittleEndian(record, quint16(0));
        file.write(record);
        hasArea =
            hasArea ||
            (roundedToFloats(b) - roundedToFloats(a)).cross(roundedToFloats(c) - roundedToFloats(a)).squaredNorm() > 0;
    }
    return hasArea;
}

}  // namespace

void writeStl(const Model& model, OutputFile& file) {
    const QList<Model::Part>& parts = model.parts();
    std::vector<bool> isShown;
    qint64 triangleCount = 0;
    for (const Model::Part& part : parts) {
        isShown.push_back(part.visible && (part.parent == Model::noParent || isShown[part.parent]));
        triangleCount += isShown.back() ? part.mesh.triangleCount() : 0;
    }
    if (triangleCount == 0)
        throw Refusal(FileText::tr("The model has no triangles in its visible parts."));
    checkFileSize(stl::headerSize + stl::recordSize * triangleCount);
    QByteArray header = QByteArray("Binary STL from Grip3D").leftJustified(stl::titleSize, ' ');
    appendLittleEndian(header, quint32(triangleCount));
    file.write(header);

    const QList<AffineMatrix> placements = model.matrices();
    bool hasArea = false;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (!isShown[i] || parts[i].mesh.triangleCount() == 0)
            continue;
        hasArea = writeStlTriangles(parts[i].mesh, placements[i], file) || hasArea;
        if (!survivesSinglePrecision(parts[i].mesh, placements[i]))
            throw Refusal(FileText::tr("Part “%1” is too far from the origin for its size: the single precision of STL "
                                       "would distort it. Move it nearer, or save as GLB.")
                              .arg(parts[i].name));
    }
    if (!hasArea)
        throw Refusal(FileText::tr("The model is so thin that single precision leaves no triangle with any area."));
}

}  // namespace grip3d
