#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/SinglePrecision.h"
#include "files/Writers.h"
#include "files/gltf/GltfFormat.h"
#include "files/gltf/GltfNode.h"
#include "files/gltf/JsonNumbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <map>

namespace grip3d {
namespace {

QJsonObject materialOfColor(const QColor& color) {
    const QRgba64 channels = color.rgba64();
    const auto linear = [](quint16 channel) { return gltf::linearFromSrgb(channel / 65535.0); };
    const QJsonArray factors{linear(channels.red()), linear(channels.green()), linear(channels.blue()),
                             channels.alpha() / 65535.0};
    return {{"pbrMetallicRoughness", QJsonObject{{"baseColorFactor", factors}, {"metallicFactor", 0}}},
            {"alphaMode", channels.isOpaque() ? "OPAQUE" : "BLEND"},
            {"doubleSided", true}};
}

// Assimp's exporter is not used, because it renames nodes, adds a root and rounds transforms to single precision.
class GlbContent {
public:
    explicit GlbContent(const Model& model) {
        const QList<Model::Part>& parts = model.parts();
        checkPartCount(parts.size());
        checkPlacements(model);
        std::vector<int> levels(parts.size(), 1);
        // Part i is node i. Wrapper nodes and mesh offset nodes come after those.
        std::vector<QJsonObject> nodes(parts.size());
        std::vector<QJsonArray> children(parts.size());
        const auto append = [&](const QJsonObject& node) {
            nodes.push_back(node);
            return qsizetype(nodes.size() - 1);
        };
        for (qsizetype i = 0; i < parts.size(); ++i) {
            const Model::Part& part = parts[i];
            if (part.parent != Model::noParent)
                checkNesting(levels[i] = levels[part.parent] + 1);
            auto [wrapper, node] = gltf::nodesOf(part);
            if (wrapper)
                wrapper->insert(u"children", QJsonArray{i});
            (part.parent == Model::noParent ? m_tops : children[part.parent]).append(wrapper ? append(*wrapper) : i);
            m_hidesParts = m_hidesParts || !part.visible;
            if (part.mesh.triangleCount() > 0) {
                const Eigen::Vector3d origin = singlePrecisionOrigin(part.mesh.bounds());
                const qsizetype mesh = meshIndex(part, origin);
                if (origin == Eigen::Vector3d::Zero())
                    node[u"mesh"] = mesh;
                else
                    children[i].append(append({{"mesh", mesh},
                                               {"translation", jsonArrayOf(origin)},
                                               {"extras", QJsonObject{{gltf::meshOffsetKey.toString(), true}}}}));
            }
            nodes[i] = node;
        }
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (i < children.size() && !children[i].isEmpty())
                nodes[i][u"children"] = children[i];
            m_nodes.append(nodes[i]);
        }
    }

    QByteArray json() const {
        // glTF forbids empty lists.
        const auto addList = [](QJsonObject& object, QStringView key, const QJsonArray& list) {
            if (!list.isEmpty())
                object[key] = list;
        };
        QJsonObject scene;
        addList(scene, u"nodes", m_tops);
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", gltf::generator.toString()}}},
                         {"scene", 0},
                         {"scenes", QJsonArray{scene}}};
        addList(root, u"nodes", m_nodes);
        addList(root, u"meshes", m_meshes);
        addList(root, u"materials", m_materials);
        addList(root, u"accessors", m_accessors);
        addList(root, u"bufferViews", m_views);
        if (!m_buffer.isEmpty())
            root[u"buffers"] = QJsonArray{QJsonObject{{"byteLength", m_buffer.size()}}};
        if (m_hidesParts)
            root[u"extensionsUsed"] = QJsonArray{gltf::visibilityExtension.toString()};
        const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
        return text + QByteArray(-text.size() & 3, ' ');
    }

    const QByteArray& buffer() const { return m_buffer; }

private:
    using MeshIdentity = const std::vector<Eigen::Vector3d>*;

    // A glTF mesh includes its colour, so one Mesh in two colours becomes two glTF meshes that share their data.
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
        QJsonObject primitive{{"attributes", QJsonObject{{"POSITION", positions}, {"NORMAL", normals}}},
                              {"indices", indices}};
        const bool staysInRange = mesh.bounds().min().minCoeff() > -largestCoordinate / 2 &&
                                  mesh.bounds().max().maxCoeff() < largestCoordinate / 2;
        // Face ids take the same way, on which the reader keeps every triangle in its place.
        if (mesh.hasFaceIds() || !staysInRange || !survivesSinglePrecision(mesh, Transform{-origin}.matrix())) {
            for (const Eigen::Vector3d& vertex : mesh.vertices()) {
                for (const double coordinate : vertex)
                    appendLittleEndian(m_buffer, coordinate);
            }
            QJsonObject extras{{gltf::exactPositionsKey.toString(), closeView({})}};
            if (mesh.hasFaceIds()) {
                for (qsizetype i = 0; i < mesh.triangleCount(); ++i)
                    appendLittleEndian(m_buffer, quint32(mesh.faceOf(i)));
                extras[gltf::faceIdsKey] = closeView({});
            }
            primitive[u"extras"] = extras;
        }
        return primitive;
    }

    // Adds `view` as the buffer view of all bytes appended since the previous view.
    qsizetype closeView(QJsonObject view) {
        checkFileSize(m_buffer.size());
        const qsizetype start = std::exchange(m_viewStart, m_buffer.size());
        view[u"buffer"] = 0;
        view[u"byteOffset"] = start;
        view[u"byteLength"] = m_viewStart - start;
        m_views.append(view);
        return m_views.size() - 1;
    }

    qsizetype closeAccessor(QJsonObject accessor, gltf::Target target) {
        accessor[u"bufferView"] = closeView({{"target", target}});
        m_accessors.append(accessor);
        return m_accessors.size() - 1;
    }

    QJsonArray m_tops, m_nodes, m_meshes, m_materials, m_accessors, m_views;
    QByteArray m_buffer;
    qsizetype m_viewStart = 0;
    bool m_hidesParts = false;
    std::map<MeshIdentity, QJsonObject> m_primitives;
    std::map<std::pair<MeshIdentity, std::optional<qsizetype>>, qsizetype> m_meshIndices;
    std::map<quint64, qsizetype> m_materialIndices;
};

void writeGlbFields(OutputFile& file, std::initializer_list<qint64> fields) {
    QByteArray bytes;
    for (const qint64 field : fields)
        appendLittleEndian(bytes, quint32(field));
    file.write(bytes);
}

}  // namespace

void writeGlb(const Model& model, OutputFile& file) {
    const GlbContent content(model);
    const QByteArray json = content.json();
    const QByteArray& buffer = content.buffer();
    const qint64 size =
        gltf::headerSize + gltf::chunkHeaderSize * (buffer.isEmpty() ? 1 : 2) + json.size() + buffer.size();
    checkFileSize(size);
    writeGlbFields(file, {gltf::magic, 2, size});
    writeGlbFields(file, {json.size(), gltf::jsonChunk});
    file.write(json);
    if (buffer.isEmpty())
        return;
    writeGlbFields(file, {buffer.size(), gltf::binaryChunk});
    file.write(buffer);
}

}  // namespace grip3d
