#include "files/Limits.h"
#include "files/Readers.h"
#include "files/gltf/GltfFormat.h"
#include "files/gltf/GltfGeometry.h"
#include "files/gltf/GltfNode.h"
#include "files/gltf/JsonNumbers.h"

#include <QSet>

namespace grip3d {
namespace {

QColor colorOfMaterial(const QJsonObject& material) {
    const QJsonObject metallic = material[u"pbrMetallicRoughness"].toObject();
    const QJsonObject glossy = material[u"extensions"][u"KHR_materials_pbrSpecularGlossiness"].toObject();
    if (!metallic.contains(u"baseColorFactor") && !glossy.contains(u"diffuseFactor"))
        return {};
    const JsonNumbers<4> factors =
        numbersAt<4>(metallic, u"baseColorFactor", numbersAt<4>(glossy, u"diffuseFactor", JsonNumbers<4>::Ones()))
            .cwiseMax(0)
            .cwiseMin(1);
    const auto channel = [](double value) { return quint16(std::lround(value * 65535)); };
    const auto encoded = [&](int i) { return channel(gltf::srgbFromLinear(factors[i])); };
    const bool blends = material[u"alphaMode"].toString() == u"BLEND";
    return QColor::fromRgba64(encoded(0), encoded(1), encoded(2), channel(blends ? factors[3] : 1));
}

// The node tree is read here because Assimp recurses without a limit, rounds transforms to single precision and loses
// which axis was mirrored.
class GltfTree {
public:
    explicit GltfTree(GltfDocument& document) : m_document(document), m_geometry(document) {}

    void addParts(ModelBuilder& builder, const Progress& progress) {
        collectNodes(progress.stage(0, 0.2));
        const std::vector<Mesh> meshes = m_geometry.decode(progress.stage(0.2, 0.9));
        for (auto& [key, content] : m_contents) {
            for (const auto& [shape, piece] : content.pieces)
                content.shapes[shape].mesh = meshes[piece];
            std::erase_if(content.shapes, [](const Shape& shape) { return shape.mesh.triangleCount() == 0; });
        }
        Progress adding = progress.stage(0.9, 1);
        std::vector<qsizetype> parts;
        for (const Node& node : m_nodes) {
            adding.reportThrottled(std::ssize(parts), std::ssize(m_nodes));
            parts.push_back(addPart(builder, node, node.place.parent ? parts[*node.place.parent] : Model::noParent));
        }
    }

private:
    // A glTF mesh, which any number of nodes may show.
    struct Content {
        QString name;
        std::vector<Shape> shapes;
        std::map<size_t, size_t> pieces;  // for each shape whose mesh is yet to be decoded
    };

    struct Place {
        std::optional<size_t> parent;
        int level = 1;
        std::optional<Transform> transform = {};  // of a node in a wrapper
    };

    struct Node {
        qint64 index;
        Place place;
        const Content* content;
    };

    static Refusal notATree() {
        return Refusal(FileText::tr("The nodes do not form a tree: one is its own ancestor, or has two parents."));
    }

    QJsonArray topNodes() const {
        const QJsonObject& root = m_document.root();
        if (!root[u"scenes"].toArray().isEmpty())
            return m_document.entry(u"scenes", GltfDocument::size(root, u"scene", 0))[u"nodes"].toArray();
        const QJsonArray nodes = root[u"nodes"].toArray();
        QSet<qint64> children;
        for (const QJsonValue node : nodes) {
            for (const QJsonValue child : node[u"children"].toArray())
                children.insert(child.toInteger(-1));
        }
        QJsonArray tops;
        for (qsizetype i = 0; i < nodes.size(); ++i) {
            if (!children.contains(i))
                tops.append(i);
        }
        if (tops.isEmpty() && !nodes.isEmpty())
            throw notATree();
        return tops;
    }

    // Keeps the file's order wherever parents come before their children, as they do in a saved Model.
    void collectNodes(Progress progress) {
        const qsizetype total = m_document.root()[u"nodes"].toArray().size();
        std::map<qint64, Place> waiting;
        QSet<qint64> seen;
        const auto enqueue = [&](QJsonValue index, Place place) {
            QJsonObject node = m_document.entry(u"nodes", index);
            if (gltf::isWrapper(node)) {
                const QJsonValue childIndex = node.value(u"children")[0];
                const QJsonObject child = m_document.entry(u"nodes", childIndex);
                if ((place.transform = gltf::wrappedTransform(node, child)))
                    std::tie(index, node) = std::pair(childIndex, child);
            }
            if (seen.contains(index.toInteger()))
                throw notATree();
            seen.insert(index.toInteger());
            checkPartCount(seen.size());
            checkNesting(place.level);
            if (!isOnlyCameraOrLight(node))
                waiting[index.toInteger()] = place;
        };
        for (const QJsonValue top : topNodes())
            enqueue(top, {});
        while (!waiting.empty()) {
            progress.reportThrottled(std::ssize(m_nodes), total);
            const auto [index, place] = *waiting.begin();
            waiting.erase(waiting.begin());
            const QJsonObject node = m_document.entry(u"nodes", index);
            const Content* content = contentOf(node, Eigen::Vector3d::Zero());
            for (const QJsonValue childIndex : node[u"children"].toArray()) {
                const QJsonObject child = m_document.entry(u"nodes", childIndex);
                if (!content && isMeshOffset(child))
                    content = contentOf(child, numbersAt<3>(child, u"translation", Eigen::Vector3d::Zero()));
                else
                    enqueue(childIndex, {m_nodes.size(), place.level + 1});
            }
            m_nodes.push_back({index, place, content});
        }
    }

    static bool isOnlyCameraOrLight(const QJsonObject& node) {
        return (node.contains(u"camera") || node[u"extensions"][u"KHR_lights_punctual"].isObject()) &&
               !node.contains(u"mesh") && !node.contains(u"children");
    }

    // Another program may have edited the node but kept the marker in "extras".
    static bool isMeshOffset(const QJsonObject& node) {
        return node[u"extras"][gltf::meshOffsetKey].toBool() && !node.contains(u"children") &&
               !node.contains(u"matrix") && !node.contains(u"rotation") && !node.contains(u"scale");
    }

    const Content* contentOf(const QJsonObject& node, const Eigen::Vector3d& origin) {
        if (!node.contains(u"mesh"))
            return nullptr;
        const QJsonObject mesh = m_document.entry(u"meshes", node[u"mesh"]);
        const auto [entry, isNew] =
            m_contents.try_emplace({node[u"mesh"].toInteger(), origin.x(), origin.y(), origin.z()});
        Content& content = entry->second;
        if (!isNew)
            return &content;
        content.name = mesh[u"name"].toString();
        for (const QJsonValue primitive : mesh[u"primitives"].toArray()) {
            checkPartCount(++m_primitiveCount);
            const std::optional<Mesh> exact = m_geometry.exactMesh(primitive.toObject());
            const std::optional<size_t> piece = exact ? std::nullopt : m_geometry.add(primitive.toObject(), origin);
            if (!exact && !piece)
                continue;
            if (piece)
                content.pieces[content.shapes.size()] = *piece;
            const QJsonValue at = primitive[u"material"];
            const QJsonObject material = at.isUndefined() ? QJsonObject() : m_document.entry(u"materials", at);
            content.shapes.push_back({material[u"name"].toString(), exact.value_or(Mesh()), colorOfMaterial(material)});
        }
        return &content;
    }

    qsizetype addPart(ModelBuilder& builder, const Node& node, qsizetype parent) const {
        const QJsonObject json = m_document.entry(u"nodes", node.index);
        Model::Part part = gltf::partOf(json);
        part.parent = parent;
        part.transform = node.place.transform.value_or(part.transform);
        if (part.name.isNull() && node.content && !node.content->name.isEmpty())
            part.name = node.content->name;
        const auto shapes = node.content ? std::span(node.content->shapes) : std::span<const Shape>();

        if (json.contains(u"matrix")) {
            const Eigen::Matrix4d matrix = numbersAt<16>(json, u"matrix", JsonNumbers<16>::Zero()).reshaped(4, 4);
            if (!matrix.row(3).isApprox(Eigen::RowVector4d::UnitW(), 1e-5))
                throw GltfDocument::badValue(u"matrix");
            return builder.add(part, AffineMatrix(matrix), shapes);
        }
        return builder.add(part, shapes);
    }

    GltfDocument& m_document;
    GltfGeometry m_geometry;
    std::vector<Node> m_nodes;
    std::map<std::tuple<qint64, double, double, double>, Content> m_contents;
    qsizetype m_primitiveCount = 0;
};

}  // namespace

void readGltf(const QByteArray& bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress) {
    GltfDocument document(bytes, folder);
    if (document.isOurs())
        builder.allowNoTriangles();
    GltfTree(document).addParts(builder, progress);
}

}  // namespace grip3d
