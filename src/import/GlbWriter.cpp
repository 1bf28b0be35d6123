#include "import/FileBytes.h"
#include "import/GltfFormat.h"
#include "import/Limits.h"
#include "import/Writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <map>

namespace grip3d {
namespace {

template <typename Vector>
QJsonArray jsonArrayOf(const Vector& vector) {
    QJsonArray array;
    for (const double number : vector)
        array.append(number);
    return array;
}

QJsonObject materialOfColor(const QColor& color) {
    const QRgba64 channels = color.rgba64();
    const auto linear = [](quint16 channel) { return gltf::linearFromSrgb(channel / 65535.0); };
    const QJsonArray factors{linear(channels.red()), linear(channels.green()), linear(channels.blue()),
                             channels.alpha() / 65535.0};
    return {{"pbrMetallicRoughness", QJsonObject{{"baseColorFactor", factors}, {"metallicFactor", 0}}},
            {"alphaMode", channels.isOpaque() ? "OPAQUE" : "BLEND"},
            {"doubleSided", true}};
}

// Not Assimp's exporter: that renames nodes, adds a root and rounds transforms to single precision.
class GlbContent {
public:
    explicit GlbContent(const Model& model) {
        const QList<Model::Part>& parts = model.parts();
        checkPartCount(parts.size());
        std::vector<QJsonArray> children(parts.size());
        std::vector<int> levels(parts.size(), 1);
        for (qsizetype i = 0; i < parts.size(); ++i) {
            const qsizetype parent = parts[i].parent;
            (parent == Model::noParent ? m_tops : children[parent]).append(i);
            if (parent != Model::noParent)
                checkNesting(levels[i] = levels[parent] + 1);
        }
        QJsonArray offsetNodes;
        for (qsizetype i = 0; i < parts.size(); ++i) {
            QJsonObject node = nodeOf(parts[i]);
            if (parts[i].mesh.triangleCount() > 0) {
                const Eigen::Vector3d origin = singlePrecisionOrigin(parts[i].mesh.bounds());
                const qsizetype mesh = meshIndex(parts[i], origin);
                if (origin == Eigen::Vector3d::Zero()) {
                    node[u"mesh"] = mesh;
                } else {
                    children[i].prepend(parts.size() + offsetNodes.size());
                    offsetNodes.append(QJsonObject{{"mesh", mesh},
                                                   {"translation", jsonArrayOf(origin)},
                                                   {"extras", QJsonObject{{gltf::meshOffsetKey.toString(), true}}}});
                }
            }
            if (!children[i].isEmpty())
                node[u"children"] = children[i];
            m_nodes.append(node);
        }
        for (const QJsonValue node : std::as_const(offsetNodes))
            m_nodes.append(node);
    }

    QByteArray json() const {
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Grip3D"}}},
                         {"scene", 0},
                         {"scenes", QJsonArray{QJsonObject{{"nodes", m_tops}}}},
                         {"nodes", m_nodes},
                         {"meshes", m_meshes},
                         {"accessors", m_accessors},
                         {"bufferViews", m_views},
                         {"buffers", QJsonArray{QJsonObject{{"byteLength", m_buffer.size()}}}}};
        if (!m_materials.isEmpty())  // glTF forbids empty lists
            root[u"materials"] = m_materials;
        const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
        return text + QByteArray(-text.size() & 3, ' ');
    }

    const QByteArray& buffer() const { return m_buffer; }

private:
    using MeshIdentity = const std::vector<Eigen::Vector3d>*;

    static QJsonObject nodeOf(const Model::Part& part) {
        const Transform& transform = part.transform;
        QJsonObject node{{"name", part.name}};
        if (transform.position != Transform().position)
            node[u"translation"] = jsonArrayOf(transform.position);
        if (transform.rotation.coeffs() != Transform().rotation.coeffs()) {
            // glTF wants unit length, but normalising a rotation that has it would change its last bits.
            const bool isUnit = std::abs(transform.rotation.norm() - 1) < 1e-7;
            node[u"rotation"] =
                jsonArrayOf(Eigen::Vector4d(transform.rotation.coeffs() / (isUnit ? 1 : transform.rotation.norm())));
        }
        if (transform.scale != Transform().scale)
            node[u"scale"] = jsonArrayOf(transform.scale);
        QJsonObject extras;
        if (part.mesh.triangleCount() == 0 && part.color.isValid())
            extras[gltf::groupColorKey] = part.color.name(QColor::HexArgb);
        if (part.sealed)
            extras[gltf::sealedKey] = true;
        if (!extras.isEmpty())
            node[u"extras"] = extras;
        return node;
    }

    // A glTF mesh includes its colour, so one Mesh in two colours is two meshes over the same data.
    qsizetype meshIndex(const Model::Part& part, const Eigen::Vector3d& origin) {
        const MeshIdentity identity = &part.mesh.vertices();
        const std::optional<qsizetype> material = materialIndex(part.color);
        const auto [entry, isNew] = m_meshIndices.try_emplace({identity, material}, m_meshes.size());
        if (isNew) {
            if (!m_primitives.contains(identity))
                m_primitives[identity] = storePrimitive(part.mesh, origin);
            QJsonObject primitive = m_primitives[identity];
            if (material)
                primitive[u"material"] = *material;
            m_meshes.append(QJsonObject{{"primitives", QJsonArray{primitive}}});
        }
        return entry->second;
    }

    std::optional<qsizetype> materialIndex(const QColor& color) {
        if (!color.isValid())
            return std::nullopt;
        const auto [entry, isNew] = m_materialIndices.try_emplace(color.rgba64(), m_materials.size());
        if (isNew)
            m_materials.append(materialOfColor(color));
        return entry->second;
    }

    QJsonObject storePrimitive(const Mesh& mesh, const Eigen::Vector3d& origin) {
        const auto vertexCount = qsizetype(mesh.vertices().size()), indexCount = qsizetype(mesh.indices().size());
        QJsonObject vectors{{"type", "VEC3"}, {"componentType", gltf::Float}, {"count", vertexCount}};
        for (const Eigen::Vector3f& normal : mesh.normals())
            appendLittleEndian(m_buffer, normal);
        const qsizetype normals = closeAccessor(vectors, gltf::VertexBuffer);

        Eigen::AlignedBox3f bounds;
        for (const Eigen::Vector3d& vertex : mesh.vertices()) {
            const Eigen::Vector3f stored = (vertex - origin).cast<float>();
            bounds.extend(stored);
            appendLittleEndian(m_buffer, stored);
        }
        vectors[u"min"] = jsonArrayOf(bounds.min());
        vectors[u"max"] = jsonArrayOf(bounds.max());
        const qsizetype positions = closeAccessor(vectors, gltf::VertexBuffer);

        for (const quint32 index : mesh.indices())
            appendLittleEndian(m_buffer, index);
        const qsizetype indices = closeAccessor(
            {{"type", "SCALAR"}, {"componentType", gltf::UnsignedInt}, {"count", indexCount}}, gltf::IndexBuffer);
        return {{"attributes", QJsonObject{{"POSITION", positions}, {"NORMAL", normals}}}, {"indices", indices}};
    }

    // Gives `accessor` the bytes appended since the last one.
    qsizetype closeAccessor(QJsonObject accessor, gltf::Target target) {
        checkFileSize(m_buffer.size());
        const qsizetype start = std::exchange(m_viewStart, m_buffer.size());
        accessor[u"bufferView"] = m_views.size();
        m_views.append(
            QJsonObject{{"buffer", 0}, {"byteOffset", start}, {"byteLength", m_viewStart - start}, {"target", target}});
        m_accessors.append(accessor);
        return m_accessors.size() - 1;
    }

    QJsonArray m_tops, m_nodes, m_meshes, m_materials, m_accessors, m_views;
    QByteArray m_buffer;
    qsizetype m_viewStart = 0;
    std::map<MeshIdentity, QJsonObject> m_primitives;
    std::map<std::pair<MeshIdentity, std::optional<qsizetype>>, qsizetype> m_meshIndices;
    std::map<quint64, qsizetype> m_materialIndices;
};

void writeGlbFields(QIODevice& device, std::initializer_list<qint64> fields) {
    QByteArray bytes;
    for (const qint64 field : fields)
        appendLittleEndian(bytes, quint32(field));
    device.write(bytes);
}

}  // namespace

void writeGlb(const Model& model, QIODevice& device) {
    const GlbContent content(model);
    const QByteArray json = content.json();
    const qint64 size = gltf::headerSize + 2 * gltf::chunkHeaderSize + json.size() + content.buffer().size();
    checkFileSize(size);
    writeGlbFields(device, {gltf::magic, 2, size});
    writeGlbFields(device, {json.size(), gltf::jsonChunk});
    device.write(json);
    writeGlbFields(device, {content.buffer().size(), gltf::binaryChunk});
    device.write(content.buffer());
}

}  // namespace grip3d
