#include "files/gltf/Compression.h"

#include "files/Refusal.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace grip3d::gltf {
namespace {

void requireIntact(bool isIntact) {
    if (!isIntact)
        throw Refusal(FileText::tr("The compressed geometry is damaged, or of a version that is not supported."));
}

}  // namespace

QByteArray decodeMeshopt(QByteArrayView source, size_t count, size_t stride, const QString& mode,
                         const QString& filter) {
    const bool isVertices = mode == u"ATTRIBUTES", isTriangles = mode == u"TRIANGLES";
    // meshoptimizer asserts these.
    requireIntact(isVertices ? stride % 4 == 0 : (stride == 2 || stride == 4) && (!isTriangles || count % 3 == 0));
    using Decoder = int (*)(void*, size_t, size_t, const uchar*, size_t);
    const Decoder decode = isVertices    ? meshopt_decodeVertexBuffer
                           : isTriangles ? Decoder(meshopt_decodeIndexBuffer)
                                         : Decoder(meshopt_decodeIndexSequence);
    QByteArray bytes(qsizetype(count * stride), '\0');
    requireIntact(
        decode(bytes.data(), count, stride, reinterpret_cast<const uchar*>(source.data()), size_t(source.size())) == 0);
    if (filter == u"OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == u"QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == u"EXPONENTIAL" && isVertices)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else
        requireIntact(filter.isEmpty() || filter == u"NONE");
    return bytes;
}

DracoMesh::DracoMesh(QByteArrayView source) {
    draco::DecoderBuffer buffer;
    buffer.Init(source.data(), size_t(source.size()));
    const auto type = draco::Decoder::GetEncodedGeometryType(&buffer);
    auto decoded = draco::Decoder().DecodePointCloudFromBuffer(&buffer);
    requireIntact(decoded.ok());
    m_points = std::move(decoded).value();
    if (type.value() != draco::TRIANGULAR_MESH)
        return;
    const auto mesh = std::static_pointer_cast<draco::Mesh>(m_points);
    m_indices.reserve(3 * size_t(mesh->num_faces()));
    for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
        for (const draco::PointIndex corner : mesh->face(face))
            m_indices.push_back(corner.value());
    }
}

std::vector<float> DracoMesh::attribute(qint64 id, int width) const {
    const draco::PointAttribute* stored = m_points->GetAttributeByUniqueId(quint32(id));
    requireIntact(stored != nullptr && stored->num_components() == width);
    std::vector<float> numbers(size_t(width) * m_points->num_points());
    for (draco::PointIndex point(0); point < m_points->num_points(); ++point) {
        const draco::AttributeValueIndex value = stored->mapped_index(point);
        requireIntact(value < quint32(stored->size()) &&
                      stored->ConvertValue(value, qint8(width), &numbers[size_t(width) * point.value()]));
    }
    return numbers;
}

}  // namespace grip3d::gltf
