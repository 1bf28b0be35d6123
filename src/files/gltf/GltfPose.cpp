#include "files/gltf/GltfPose.h"

#include "files/Limits.h"
#include "files/gltf/GltfNode.h"

#include <ranges>

namespace grip3d {
namespace {

template <typename Columns>
Columns withCount(Columns columns, size_t count) {
    if (std::cmp_not_equal(columns.cols(), count))
        throw GltfDocument::badValue(u"count");
    return columns;
}

void morph(GltfDocument& document, const QJsonObject& target, double weight, MeshArrays& mesh) {
    const auto add = [&]<typename Vector>(QStringView name, std::vector<Vector>& values) {
        if (!target.contains(name) || values.empty())
            return;
        const Eigen::Matrix3Xf offsets =
            withCount(gltf::readColumns<3>(document, document.entry(u"accessors", target[name])), values.size());
        for (size_t i = 0; i < values.size(); ++i)
            values[i] += (weight * offsets.col(qsizetype(i)).cast<double>()).cast<typename Vector::Scalar>();
    };
    add(u"POSITION", mesh.vertices);
    add(u"NORMAL", mesh.normals);
}

void skin(const GltfPrimitive& primitive, std::span<const AffineMatrix> joints, MeshArrays& mesh) {
    std::vector<std::pair<Eigen::Matrix4Xf, Eigen::Matrix4Xf>> sets;
    for (int set = 0; primitive.has(QStringLiteral("JOINTS_%1").arg(set)); ++set) {
        sets.emplace_back(withCount(primitive.read<4>(QStringLiteral("JOINTS_%1").arg(set)), mesh.vertices.size()),
                          withCount(primitive.read<4>(QStringLiteral("WEIGHTS_%1").arg(set)), mesh.vertices.size()));
    }
    for (size_t i = 0; i < mesh.vertices.size(); ++i) {
        Eigen::Matrix<double, 3, 4> sum = Eigen::Matrix<double, 3, 4>::Zero();
        double total = 0;
        for (const auto& [indices, weights] : sets) {
            for (int k = 0; k < 4; ++k) {
                const auto weight = double(weights(k, qsizetype(i))), joint = double(indices(k, qsizetype(i)));
                if (weight == 0)
                    continue;
                if (std::isnan(joint) || joint < 0 || joint >= double(joints.size()))
                    throw GltfDocument::badValue(u"JOINTS");
                sum += weight * joints[size_t(joint)].affine();
                total += weight;
            }
        }
        if (total == 0)
            continue;
        mesh.vertices[i] = sum * mesh.vertices[i].homogeneous() / total;
        if (!mesh.normals.empty())
            mesh.normals[i] = (sum.leftCols<3>() * mesh.normals[i].cast<double>()).normalized().cast<float>();
    }
}

}  // namespace

void GltfPose::apply(GltfDocument& document, const GltfPrimitive& primitive, MeshArrays& mesh) const {
    const QJsonArray targets = primitive.json()[u"targets"].toArray();
    for (qsizetype i = 0; i < std::min(targets.size(), weights.size()); ++i) {
        if (weights[i].toDouble() != 0)
            morph(document, targets[i].toObject(), weights[i].toDouble(), mesh);
    }
    if (!joints.empty())
        skin(primitive, joints, mesh);
}

GltfPose GltfPoses::of(qint64 node) {
    const QJsonObject json = m_document.entry(u"nodes", node);
    GltfPose pose;
    pose.weights =
        (json.contains(u"weights") ? json : m_document.entry(u"meshes", json[u"mesh"])).value(u"weights").toArray();
    pose.key = pose.weights;
    if (!json.contains(u"skin"))
        return pose;
    pose.key.append(QJsonArray{node});
    const QJsonObject skin = m_document.entry(u"skins", json[u"skin"]);
    const QJsonArray joints = skin[u"joints"].toArray();
    m_document.claimMemory(joints.size() * qint64(sizeof(AffineMatrix)));
    const Eigen::Matrix<float, 16, Eigen::Dynamic> binds =
        skin.contains(u"inverseBindMatrices")
            ? gltf::readColumns<16>(m_document, m_document.entry(u"accessors", skin[u"inverseBindMatrices"]))
            : Eigen::Matrix<float, 16, Eigen::Dynamic>();
    // The joints alone place a skinned mesh, so the node's own transform is undone.
    const AffineMatrix toNode = worldOf(node).inverse();
    for (qsizetype i = 0; i < joints.size(); ++i) {
        const Eigen::Matrix4d bind = i < binds.cols() ? Eigen::Matrix4d(binds.col(i).reshaped(4, 4).cast<double>())
                                                      : Eigen::Matrix4d::Identity();
        pose.joints.emplace_back(toNode * worldOf(joints[i]) * AffineMatrix(bind));
    }
    return pose;
}

AffineMatrix GltfPoses::worldOf(const QJsonValue& node) {
    if (m_worlds.empty()) {
        const QJsonArray nodes = m_document.root()[u"nodes"].toArray();
        for (qsizetype i = 0; i < nodes.size(); ++i) {
            for (const QJsonValue child : nodes[i][u"children"].toArray())
                m_parents[child.toInteger(-1)] = i;
        }
    }
    std::vector<qint64> chain{node.toInteger(-1)};
    while (!m_worlds.contains(chain.back()) && m_parents.contains(chain.back())) {
        chain.push_back(m_parents[chain.back()]);
        checkNesting(int(chain.size()));
    }
    AffineMatrix world = AffineMatrix::Identity();
    for (const qint64 each : chain | std::views::reverse)
        world = m_worlds.try_emplace(each, world * gltf::matrixOf(m_document.entry(u"nodes", each))).first->second;
    return world;
}

}  // namespace grip3d
