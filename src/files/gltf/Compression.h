// Decodes the two kinds of compressed glTF. Damaged data throws a Refusal.
#pragma once

#include <QByteArray>
#include <QString>
#include <memory>
#include <vector>

namespace draco {
class PointCloud;
}

namespace grip3d::gltf {

QByteArray decodeMeshopt(QByteArrayView source, size_t count, size_t stride, const QString& mode,
                         const QString& filter);

class DracoMesh {
public:
    explicit DracoMesh(QByteArrayView source);

    // Returns `width` numbers for each vertex.
    std::vector<float> attribute(qint64 id, int width) const;
    // Empty for a point cloud.
    const std::vector<quint32>& indices() const { return m_indices; }

private:
    std::shared_ptr<draco::PointCloud> m_points;
    std::vector<quint32> m_indices;
};

}  // namespace grip3d::gltf
