#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/SinglePrecision.h"
#include "files/Writers.h"
#include "files/gltf/GlbMeshes.h"
#include "files/gltf/GltfNode.h"
#include "files/gltf/JsonNumbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace grip3d {
namespace {

QJsonObject assetOf(const Model& model) {
    QJsonObject extras{{gltf::versionKey.toString(), gltf::formatVersion}};
    if (const std::optional<double> meters = model.metersPerUnit())
        extras[gltf::unitKey] = *meters;
    if (model.upAxis())
        extras[gltf::upAxisKey] = model.upAxis() == ZUp ? "Z" : "Y";
    return {{"version", "2.0"}, {"generator", gltf::generator.toString()}, {"extras", extras}};
}

// Returns an empty object if the model needs no conversion.
QJsonObject rootNodeOf(const Model& model, const QJsonArray& children) {
    const double meters = model.metersPerUnit().value_or(1);
    if (children.isEmpty() || (meters == 1 && model.upAxis() != ZUp))
        return {};
    QJsonObject node{{"children", children},
                     {"scale", QJsonArray{meters, meters, meters}},
                     {"extras", QJsonObject{{gltf::rootKey.toString(), true}}}};
    if (model.upAxis() == ZUp)
        node[u"rotation"] = QJsonArray{-std::sqrt(0.5), 0, 0, std::sqrt(0.5)};
    return node;
}

class GlbContent {
public:
    explicit GlbContent(const Model& model) : m_asset(assetOf(model)) {
        const QList<Model::Part>& parts = model.parts();
        checkPartCount(parts.size());
        checkPlacements(model);
        std::vector<int> levels(parts.size(), 1);
        std::vector<double> opacities(parts.size());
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
            opacities[i] = part.opacity * (part.parent == Model::noParent ? 1 : opacities[part.parent]);
            auto [wrapper, node] = gltf::nodesOf(part);
            if (wrapper)
                wrapper->insert(u"children", QJsonArray{i});
            (part.parent == Model::noParent ? m_tops : children[part.parent]).append(wrapper ? append(*wrapper) : i);
            m_hidesParts = m_hidesParts || !part.visible;
            if (part.mesh.isDrawn()) {
                const Eigen::Vector3d origin = singlePrecisionOrigin(part.mesh.bounds());
                const qsizetype mesh = m_meshes.add(part, opacities[i], origin);
                if (origin == Eigen::Vector3d::Zero())
                    node[u"mesh"] = mesh;
                else
                    children[i].append(append({{"mesh", mesh},
                                               {"translation", jsonArrayOf(origin)},
                                               {"extras", QJsonObject{{gltf::meshOffsetKey.toString(), true}}}}));
            }
            nodes[i] = node;
        }
        if (const QJsonObject root = rootNodeOf(model, m_tops); !root.isEmpty())
            m_tops = {append(root)};
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (i < children.size() && !children[i].isEmpty())
                nodes[i][u"children"] = children[i];
            m_nodes.append(nodes[i]);
        }
    }

    QByteArray json() const {
        QJsonObject scene;
        addList(scene, u"nodes", m_tops);
        QJsonObject root{{"asset", m_asset}, {"scene", 0}, {"scenes", QJsonArray{scene}}};
        addList(root, u"nodes", m_nodes);
        m_meshes.describe(root);
        if (m_hidesParts)
            root[u"extensionsUsed"] = QJsonArray{gltf::visibilityExtension.toString()};
        const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
        return text + QByteArray(-text.size() & 3, ' ');
    }

    const QByteArray& buffer() const { return m_meshes.bytes(); }

private:
    QJsonObject m_asset;
    QJsonArray m_tops, m_nodes;
    GlbMeshes m_meshes;
    bool m_hidesParts = false;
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
