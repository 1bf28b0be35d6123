#include "import/FileBytes.h"
#include "import/Limits.h"
#include "import/StlFormat.h"
#include "import/Writers.h"

namespace grip3d {
namespace {

void writeStlTriangles(const Mesh& mesh, const AffineMatrix& placement, QIODevice& device) {
    const bool mirrors = placement.linear().determinant() < 0;
    const std::vector<quint32>& indices = mesh.indices();
    QByteArray record;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const auto corner = [&](size_t which) -> Eigen::Vector3d {
            return placement * mesh.vertices()[indices[i + which]];
        };
        const Eigen::Vector3d a = corner(0), b = corner(mirrors ? 2 : 1), c = corner(mirrors ? 1 : 2);
        record.resize(0);
        for (const Eigen::Vector3d& vector : {(b - a).cross(c - a).normalized(), a, b, c}) {
            if (!(vector.array().abs() <= largestCoordinate).all())
                throw Refusal(FileText::tr("A vertex lies more than 1e15 from the origin."));
            appendLittleEndian(record, Eigen::Vector3f(vector.cast<float>()));
        }
        appendLittleEndian(record, quint16(0));
        device.write(record);
    }
}

}  // namespace

void writeStl(const Model& model, QIODevice& device) {
    checkFileSize(stl::headerSize + stl::recordSize * model.triangleCount());
    QByteArray header = QByteArray("Binary STL from Grip3D").leftJustified(stl::titleSize, ' ');
    appendLittleEndian(header, quint32(model.triangleCount()));
    device.write(header);
    const QList<AffineMatrix> placements = model.matrices();
    for (qsizetype i = 0; i < placements.size(); ++i)
        writeStlTriangles(model.parts()[i].mesh, placements[i], device);
}

}  // namespace grip3d
