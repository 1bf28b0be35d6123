// Scene: selection and picking.
#include <grip3d/Scene.h>

#include "base/Misuse.h"
#include "scene/ElementFrame.h"
#include "scene/Picking.h"

namespace grip3d {
namespace {

std::optional<Ray> unitRay(const Ray& ray, const char* function) {
    const double speed = ray.direction.norm();
    if (!require(ray.origin.allFinite() && speed > 0 && speed < infinity, function, "unusable ray", ray.origin,
                 ray.direction))
        return std::nullopt;
    return Ray{ray.origin, ray.direction / speed};
}

bool requireElement(const SceneData& data, const Element& element, const char* function) {
    const Slot slot = data.require(element.object, function);
    return slot != rootSlot && require(hasElement(data.node(slot).mesh, element), function,
                                       "the object's mesh has no such element:", element.object, element.index);
}

}  // namespace

QList<ObjectId> Scene::selection() const {
    return m_data->selection();
}

void Scene::setSelection(const QList<ObjectId>& objects) {
    if (const auto list = m_data->requireAll(objects, "Scene::setSelection"))
        SceneUpdate(m_data)->setSelection(*list);
}

bool Scene::isSelected(ObjectId object) const {
    return m_data->node(m_data->require(object, "Scene::isSelected")).is(State::Selected);
}

QList<Element> Scene::selectedElements() const {
    return m_data->selectedElements();
}

void Scene::setSelectedElements(const QList<Element>& elements) {
    const auto exists = [this](const Element& each) {
        return requireElement(*m_data, each, "Scene::setSelectedElements");
    };
    if (std::ranges::all_of(elements, exists))
        SceneUpdate(m_data)->setSelectedElements(elements);
}

std::optional<Transform> Scene::frameOf(const Element& element) const {
    if (!requireElement(*m_data, element, "Scene::frameOf"))
        return std::nullopt;
    const Slot slot = m_data->table().find(element.object);
    return frameOfElement(m_data->node(slot).mesh, m_data->shownWorld(slot), element);
}

void Scene::selectAll() {
    QList<ObjectId> objects = childObjects(0);
    objects.removeIf([this](ObjectId object) { return !isVisible(object) || !isPickable(object); });
    setSelection(objects);
}

std::optional<Hit> Scene::pick(const Ray& ray) const {
    const std::optional<Ray> unit = unitRay(ray, "Scene::pick");
    const std::optional<SurfaceHit> hit =
        unit ? pickNearest(*m_data, {.ray = *unit, .skipped = notPickable, .strokes = PickQuery::Strokes::Hit})
             : std::nullopt;
    return hit.transform([this](const SurfaceHit& each) { return withFace(*m_data, each); });
}

QList<Hit> Scene::pickAll(const Ray& ray) const {
    const std::optional<Ray> unit = unitRay(ray, "Scene::pickAll");
    const std::vector<SurfaceHit> hits =
        unit ? grip3d::pickAll(*m_data, {.ray = *unit, .skipped = notPickable, .strokes = PickQuery::Strokes::Hit})
             : std::vector<SurfaceHit>();
    QList<Hit> named;
    for (const SurfaceHit& hit : hits)
        named.append(withFace(*m_data, hit));
    return named;
}

void Scene::setPickHook(PickHook hook) {
    m_data->pickHook = std::move(hook);
}

}  // namespace grip3d
