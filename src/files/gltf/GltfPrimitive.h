#pragma once

#include "files/gltf/Compression.h"
#include "files/gltf/GltfAccessor.h"

#include <Eigen/Core>

namespace grip3d {

// The arrays of a glTF primitive, whether they are in accessors or compressed with Draco.
class GltfPrimitive {
public:
    GltfPrimitive(GltfDocument& document, const QJsonObject& json)
        : m_document(document), m_json(json), m_draco(json[u"extensions"][gltf::dracoExtension].toObject()) {
        if (!m_draco.isEmpty())
            m_decoded.emplace(document.bytesOf(document.entry(u"bufferViews", m_draco.value(u"bufferView"))));
    }

    const QJsonObject& json() const { return m_json; }
    bool has(const QString& attribute) const { return !m_json[u"attributes"][attribute].isUndefined(); }
    QJsonObject accessorOf(const QString& attribute) const {
        return m_document.entry(u"accessors", m_json[u"attributes"][attribute]);
    }

    // Returns a column for each vertex.
    template <int width>
    Eigen::Matrix<float, width, Eigen::Dynamic> read(const QString& attribute) const {
        const QJsonValue id = m_draco[u"attributes"][attribute];
        if (id.isUndefined())
            return gltf::readColumns<width>(m_document, accessorOf(attribute));
        const std::vector<float> numbers = m_decoded->attribute(id.toInteger(-1), width);
        m_document.claimMemory(std::ssize(numbers) * 4);
        return Eigen::Matrix<float, width, Eigen::Dynamic>::Map(numbers.data(), width, std::ssize(numbers) / width);
    }

    // Returns nothing if the vertices are taken in order.
    std::optional<std::vector<quint32>> indices() const {
        if (m_decoded)
            return m_decoded->indices().empty() ? std::nullopt : std::optional(m_decoded->indices());
        return m_json.contains(u"indices")
                   ? std::optional(gltf::readIndices(m_document, m_document.entry(u"accessors", m_json[u"indices"])))
                   : std::nullopt;
    }

    // Draco turns a strip into a list.
    gltf::Mode mode() const {
        const qint64 mode = GltfDocument::size(m_json, u"mode", gltf::TriangleList);
        if (mode > gltf::TriangleFan)
            throw GltfDocument::badValue(u"mode");
        return m_decoded && !m_decoded->indices().empty() ? gltf::TriangleList : gltf::Mode(mode);
    }

private:
    GltfDocument& m_document;
    QJsonObject m_json, m_draco;
    std::optional<gltf::DracoMesh> m_decoded;
};

}  // namespace grip3d
