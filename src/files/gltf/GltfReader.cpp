#include "files/Limits.h"
#include "files/Readers.h"
#include "files/gltf/GltfFormat.h"
#include "files/gltf/GltfGeometry.h"
#include "files/gltf/GltfNode.h"
#include "files/gltf/JsonNumbers.h"

#include <QJsonDocument>
#include <QSet>

namespace grip3d {
namespace {

// Reads the node tree without recursion, and with its transforms in double precision.
class GltfTree {
public:
    GltfTree(GltfDocument& document, ModelBuilder& builder)
        : m_document(document),
          m_builder(builder),
          m_geometry(document, builder),
          m_nodeCount(document.root()[u"nodes"].toArray().size()) {}

    void addParts(const Progress& progress) {
        collectNodes(progress.stage(0, 0.9));
        Progress adding = progress.stage(0.9, 1);
        std::vector<qsizetype> parts;
        for (const Node& node : m_nodes) {
            adding.reportThrottled(std::ssize(parts), std::ssize(m_nodes));
            parts.push_back(addPart(node, node.place.parent ? parts[*node.place.parent] : Model::noParent));
        }
    }

private:
    // A glTF mesh, which any number of nodes may show.
    struct Content {
        QString name;
        std::vector<Shape> shapes;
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

    QJsonArray withoutOurRoot(const QJsonArray& tops) const {
        const QJsonObject only =
            m_document.isOurs() && tops.size() == 1 ? m_document.entry(u"nodes", tops[0]) : QJsonObject();
        return only[u"extras"][gltf::rootKey].toBool() ? only[u"children"].toArray() : tops;
    }

    // Keeps the file's order wherever parents come before their children, as they do in a saved Model.
    void collectNodes(Progress progress) {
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
        for (const QJsonValue top : withoutOurRoot(topNodes()))
            enqueue(top, {});
        while (!waiting.empty()) {
            progress.reportThrottled(std::ssize(m_nodes), m_nodeCount);
            const auto [index, place] = *waiting.begin();
            waiting.erase(waiting.begin());
            const QJsonObject node = m_document.entry(u"nodes", index);
            const Content* content = contentOf(index, Eigen::Vector3d::Zero(), progress);
            for (const QJsonValue childIndex : node[u"children"].toArray()) {
                const QJsonObject child = m_document.entry(u"nodes", childIndex);
                if (!content && isMeshOffset(child))
                    content =
                        contentOf(childIndex, numbersAt<3>(child, u"translation", Eigen::Vector3d::Zero()), progress);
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

    const Content* contentOf(const QJsonValue& index, const Eigen::Vector3d& origin, const Progress& progress) {
        const QJsonObject node = m_document.entry(u"nodes", index);
        if (!node.contains(u"mesh"))
            return nullptr;
        const QJsonObject mesh = m_document.entry(u"meshes", node[u"mesh"]);
        const GltfPose pose = m_poses.of(index.toInteger());
        const auto [entry, isNew] = m_contents.try_emplace(
            QJsonDocument(QJsonArray{node[u"mesh"], jsonArrayOf(origin), pose.key}).toJson(QJsonDocument::Compact));
        Content& content = entry->second;
        if (!isNew)
            return &content;
        content.name = mesh[u"name"].toString();
        for (const QJsonValue primitive : mesh[u"primitives"].toArray()) {
            checkPartCount(++m_primitiveCount);
            progress.report(qint64(m_nodes.size()), m_nodeCount);
            content.shapes.push_back(m_geometry.shapeOf(primitive.toObject(), origin, pose));
        }
        return &content;
    }

    qsizetype addPart(const Node& node, qsizetype parent) const {
        const QJsonObject json = m_document.entry(u"nodes", node.index);
        Model::Part part = gltf::partOf(json);
        part.parent = parent;
        // Another program has kept our value, but the materials already have it.
        if (!m_document.isOurs())
            part.opacity = 1;
        part.transform = node.place.transform.value_or(part.transform);
        if (part.name.isNull() && node.content && !node.content->name.isEmpty())
            part.name = node.content->name;
        if (const QJsonObject instances = json[u"extensions"][gltf::instancingExtension][u"attributes"].toObject();
            node.content && !instances.isEmpty()) {
            const qsizetype group = place(part, json, {});
            addInstances(instances, *node.content, group);
            return group;
        }
        return place(part, json, node.content ? std::span(node.content->shapes) : std::span<const Shape>());
    }

    qsizetype place(const Model::Part& part, const QJsonObject& json, std::span<const Shape> shapes) const {
        return json.contains(u"matrix") ? m_builder.add(part, gltf::matrixOf(json), shapes)
                                        : m_builder.add(part, shapes);
    }

    void addInstances(const QJsonObject& attributes, const Content& content, qsizetype parent) const {
        const auto read = [&]<int width>(QStringView name) {
            return attributes.contains(name)
                       ? gltf::readColumns<width>(m_document, m_document.entry(u"accessors", attributes[name]))
                       : Eigen::Matrix<float, width, Eigen::Dynamic>();
        };
        const Eigen::Matrix3Xf positions = read.operator()<3>(u"TRANSLATION"), scales = read.operator()<3>(u"SCALE");
        const Eigen::Matrix4Xf rotations = read.operator()<4>(u"ROTATION");
        const Eigen::Index count = std::max({positions.cols(), rotations.cols(), scales.cols()});
        checkPartCount(count);
        for (Eigen::Index i = 0; i < count; ++i) {
            Transform transform;
            if (i < positions.cols())
                transform.position = positions.col(i).cast<double>();
            if (i < rotations.cols())
                transform.rotation = Quat(Eigen::Vector4d(rotations.col(i).cast<double>().normalized()));
            if (i < scales.cols())
                transform.scale = scales.col(i).cast<double>();
            m_builder.add({content.name, {}, transform, {}, parent}, content.shapes);
        }
    }

    GltfDocument& m_document;
    ModelBuilder& m_builder;
    GltfGeometry m_geometry;
    qsizetype m_nodeCount;
    std::vector<Node> m_nodes;
    GltfPoses m_poses{m_document};
    std::map<QByteArray, Content> m_contents;
    qsizetype m_primitiveCount = 0;
};

}  // namespace

void readGltf(const QByteArray& bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress) {
    GltfDocument document(bytes, folder);
    if (const QJsonValue own = document.root()[u"asset"][u"extras"]; document.isOurs()) {
        builder.allowEmpty();
        const QJsonValue unit = own[gltf::unitKey], up = own[gltf::upAxisKey];
        const bool lacksUp = up.isUndefined() && !own[gltf::versionKey].isUndefined();
        builder.setFrame(unit.isUndefined() ? std::nullopt : std::optional(unit.toDouble()),
                         lacksUp ? std::nullopt : std::optional(up.toString() == u"Z" ? ZUp : YUp));
    } else {
        builder.setFrame(1, YUp);
    }
    if (!document.root()[u"animations"].toArray().isEmpty())
        builder.warn(FileText::tr("Animations are left out."));
    GltfTree(document, builder).addParts(progress);
}

}  // namespace grip3d
