#include "scene/SceneShapes.h"

#include "base/Misuse.h"

namespace grip3d {

std::optional<AnalyticShape> shapeInWorld(const SceneData& scene, Slot slot, const AnalyticShape& local) {
    std::optional<AnalyticShape> shape = local.transformed(scene.shownWorld(slot));
    if (shape)
        shape->object = scene.node(slot).id;
    return shape;
}

std::optional<ShapeOnMesh> faceShapeAt(const SceneData& scene, Slot slot, qsizetype triangle,
                                       MeshData::Patience patience) {
    const MeshData* mesh = MeshData::of(scene.node(slot).mesh);
    const bool exists = triangle >= 0 && triangle < scene.node(slot).mesh.triangleCount();
    const Patches* patches = exists ? mesh->patches(patience) : nullptr;
    const quint32 patch = patches ? patches->ofTriangle[triangle] : Patches::none;
    if (patch == Patches::none)
        return std::nullopt;
    return shapeInWorld(scene, slot, patches->all[patch].shape).transform([&](const AnalyticShape& shape) {
        return ShapeOnMesh{shape, patch};
    });
}

std::optional<ShapeOnMesh> faceShapeAt(const SceneData& scene, const SurfaceHit& hit, MeshData::Patience patience) {
    std::optional<ShapeOnMesh> shape = faceShapeAt(scene, hit.slot, hit.triangle, patience);
    if (shape && shape->kind == AnalyticShape::Kind::Plane && shape->direction.dot(hit.normal) < 0)
        shape->direction *= -1;
    return shape;
}

std::optional<AnalyticShape> Scene::shapeAt(const Hit& hit) const {
    return faceShapeAt(*m_data, {hit, m_data->require(hit.object, "Scene::shapeAt")}, MeshData::Patience::Waits);
}

std::optional<AnalyticShape> Scene::shapeOf(const Element& element) const {
    const Slot slot = m_data->require(element.object, "Scene::shapeOf");
    const Mesh& mesh = m_data->node(slot).mesh;
    if (slot == rootSlot ||
        !require(hasElement(mesh, element), "Scene::shapeOf", "there is no such element:", element.index))
        return std::nullopt;
    if (element.kind == Element::Kind::Vertex)
        return shapeInWorld(*m_data, slot, {AnalyticShape::Kind::Point, mesh.vertices()[element.index]});
    if (element.kind == Element::Kind::Edge)
        return MeshData::of(mesh)
            ->awaitFeatures()
            ->shapeOfEdge(element.index)
            .and_then([&](const AnalyticShape& local) { return shapeInWorld(*m_data, slot, local); });
    const Patches* patches = MeshData::of(mesh)->patches(MeshData::Patience::Waits);
    const Surface& surface = MeshData::of(mesh)->surface();
    const double sliverArea = 1e-12 * surface.radius * surface.radius;
    qsizetype first = -1;
    for (qsizetype triangle = 0; patches && triangle < mesh.triangleCount(); ++triangle) {
        if (mesh.faceOf(triangle) != element.index || surface.triangleNormal(triangle).norm() < sliverArea)
            continue;
        first = first < 0 ? triangle : first;
        if (patches->ofTriangle[triangle] != patches->ofTriangle[first])
            return std::nullopt;
    }
    return faceShapeAt(*m_data, slot, first, MeshData::Patience::Waits);
}

QList<AnalyticShape> Scene::shapesOf(ObjectId object) const {
    const Slot slot = m_data->require(object, "Scene::shapesOf");
    QList<AnalyticShape> shapes;
    if (!m_data->node(slot).mesh.isDrawn())
        return shapes;
    const MeshData& mesh = *MeshData::of(m_data->node(slot).mesh);
    const auto add = [&](const AnalyticShape& local) {
        if (const std::optional<AnalyticShape> shape = shapeInWorld(*m_data, slot, local))
            shapes.append(*shape);
    };
    if (const Patches* patches = mesh.patches(MeshData::Patience::Waits))
        std::ranges::for_each(patches->all, add, &Patches::Patch::shape);
    if (const Features* features = mesh.awaitFeatures())
        std::ranges::for_each(features->circles, add);
    return shapes;
}

}  // namespace grip3d
