// Scene: adding, removing and arranging objects.
#include <grip3d/Scene.h>

#include "base/Misuse.h"
#include "geometry/Stretch.h"
#include "scene/Attributes.h"
#include "scene/SceneData.h"

#include <QHash>
#include <QPointer>

namespace grip3d {

struct SubtreeData {
    struct Object {
        ObjectRecord record;
        ObjectId parent, before;
    };
    std::weak_ptr<SceneData> origin;
    std::vector<Object> objects;  // each root is followed by its descendants
    std::vector<size_t> roots;
};

namespace {

// Like SceneData::require, where 0 stands for the top level.
std::optional<Slot> requireParent(const SceneData& data, ObjectId parent, const char* function) {
    const Slot slot = parent == 0 ? rootSlot : data.require(parent, function);
    return parent == 0 || slot != rootSlot ? std::optional(slot) : std::nullopt;
}

std::vector<Slot> existingSlots(const SceneData& data, const QList<ObjectId>& objects) {
    std::vector<Slot> found;
    for (const ObjectId object : objects) {
        if (const Slot slot = data.table().find(object))
            found.push_back(slot);
    }
    return found;
}

template <typename BeforeErasing>
void eraseObjects(SceneData& data, const QList<ObjectId>& objects, const char* function, BeforeErasing beforeErasing) {
    if (!data.requireAll(objects, function))
        return;
    for (const ObjectId object : objects)
        data.cancelEditAt(data.table().find(object));
    for (const Slot top : data.topmost(existingSlots(data, objects))) {
        beforeErasing(top);
        data.erase(top);
    }
}

std::shared_ptr<SubtreeData> takeOut(const std::shared_ptr<SceneData>& shared, const QList<ObjectId>& objects,
                                     const char* function) {
    const SceneUpdate data(shared);
    auto taken = std::make_shared<SubtreeData>();
    taken->origin = shared;
    taken->objects.reserve(objects.size());
    eraseObjects(*data, objects, function, [&](Slot top) {
        taken->roots.push_back(taken->objects.size());
        data->table().forSubtree(top, [&](Slot slot) {
            const Node& node = data->node(slot);
            taken->objects.push_back(
                {node.detached(), data->node(node.parent).id, slot == top ? data->node(node.next).id : 0});
        });
    });
    return taken;
}

}  // namespace

QList<ObjectId> Subtree::roots() const {
    QList<ObjectId> result;
    for (size_t i = 0; m_data && i < m_data->roots.size(); ++i)
        result.append(m_data->objects[m_data->roots[i]].record.id);
    return result;
}

ObjectId Scene::add(const Mesh& mesh, const Transform& transform, ObjectId parent) {
    const char* function = "Scene::add";
    const std::optional<Slot> above = requireParent(*m_data, parent, function);
    if (!above || !require(mesh.isValid(), function, "invalid mesh") ||
        !require(transform.isValid(), function, "invalid transform:", transform))
        return 0;
    ObjectRecord record;
    record.mesh = mesh;
    record.transform = normalized(transform);
    const SceneUpdate data(m_data);
    return data->node(data->insert(std::move(record), *above)).id;
}

QList<ObjectId> Scene::add(const Model& model, ObjectId parent) {
    const std::optional<Slot> above = requireParent(*m_data, parent, "Scene::add");
    if (!above)
        return {};
    const SceneUpdate data(m_data);
    std::vector<Slot> placed;
    QList<ObjectId> topLevel;
    for (const Model::Part& part : model.parts()) {
        placed.push_back(data->insert(recordOf(part), part.parent == Model::noParent ? *above : placed[part.parent]));
        if (part.parent == Model::noParent)
            topLevel.append(data->node(placed.back()).id);
    }
    return topLevel;
}

ObjectId Scene::duplicate(ObjectId object) {
    const Slot top = m_data->require(object, "Scene::duplicate");
    if (top == rootSlot)
        return 0;
    const SceneUpdate data(m_data);
    QHash<Slot, Slot> copyOf;
    data->table().forSubtree(top, [&](Slot slot) {
        const Node& node = data->node(slot);
        ObjectRecord record = node.detached();
        record.id = 0;
        const Slot copy = slot == top ? data->insert(std::move(record), node.parent, node.next)
                                      : data->insert(std::move(record), copyOf.value(node.parent));
        copyOf.insert(slot, copy);
    });
    return data->node(copyOf.value(top)).id;
}

void Scene::remove(ObjectId object) {
    eraseObjects(*SceneUpdate(m_data), {object}, "Scene::remove", [](Slot) {});
}

void Scene::removeObjects(const QList<ObjectId>& objects) {
    eraseObjects(*SceneUpdate(m_data), objects, "Scene::removeObjects", [](Slot) {});
}

void Scene::clear() {
    removeObjects(childObjects(0));
}

Subtree Scene::take(ObjectId object) {
    Subtree subtree;
    subtree.m_data = takeOut(m_data, {object}, "Scene::take");
    return subtree;
}

Subtree Scene::takeObjects(const QList<ObjectId>& objects) {
    Subtree subtree;
    subtree.m_data = takeOut(m_data, objects, "Scene::takeObjects");
    return subtree;
}

void Scene::restore(const Subtree& subtree) {
    const char* function = "Scene::restore";
    const std::shared_ptr<const SubtreeData> taken = subtree.m_data;
    if (!taken || !require(taken->origin.lock() == m_data, function, "the objects came from another scene"))
        return;
    for (const SubtreeData::Object& object : taken->objects) {
        if (!require(!contains(object.record.id), function, "already in the scene: object", object.record.id))
            return;
    }
    for (const size_t root : taken->roots) {
        if (!requireParent(*m_data, taken->objects[root].parent, function))
            return;
    }
    // In reverse, each root finds the sibling that followed it when it was taken.
    const SceneUpdate data(m_data);
    size_t end = taken->objects.size();
    for (auto root = taken->roots.rbegin(); root != taken->roots.rend(); end = *root++) {
        for (size_t i = *root; i < end; ++i) {
            const SubtreeData::Object& object = taken->objects[i];
            const Slot parent = data->table().find(object.parent);
            const Slot before = data->table().find(object.before);
            data->insert(object.record, parent, data->node(before).parent == parent ? before : rootSlot);
        }
    }
}

bool Scene::contains(ObjectId object) const {
    return m_data->find(object) != rootSlot;
}

QList<ObjectId> Scene::objects() const {
    QList<ObjectId> result;
    m_data->table().forSubtree(rootSlot, [&](Slot slot) {
        if (slot != rootSlot)
            result.append(m_data->node(slot).id);
    });
    return result;
}

Model Scene::toModel(const QList<ObjectId>& objects) const {
    Model model;
    QHash<Slot, qsizetype> indexOf;
    for (const Slot top :
         m_data->topmost(m_data->requireAll(objects, "Scene::toModel").value_or(std::vector<Slot>()))) {
        m_data->table().forSubtree(top, [&](Slot slot) {
            const Node& node = m_data->node(slot);
            Model::Part part = partOf(node, m_data->node(node.parent), indexOf.value(node.parent, Model::noParent));
            if (slot == top)
                part.transform = reparented(node.transform, m_data->node(node.parent).world, AffineMatrix::Identity());
            indexOf[slot] = model.add(part);
        });
    }
    return model;
}

ObjectId Scene::parentObject(ObjectId object) const {
    return m_data->node(m_data->node(m_data->require(object, "Scene::parentObject")).parent).id;
}

QList<ObjectId> Scene::childObjects(ObjectId parent) const {
    QList<ObjectId> result;
    if (const std::optional<Slot> above = requireParent(*m_data, parent, "Scene::childObjects")) {
        for (Slot slot = m_data->node(*above).firstChild; slot != rootSlot; slot = m_data->node(slot).next)
            result.append(m_data->node(slot).id);
    }
    return result;
}

QList<ObjectId> Scene::topmost(const QList<ObjectId>& objects) const {
    QList<ObjectId> result;
    for (const Slot slot : m_data->topmost(existingSlots(*m_data, objects)))
        result.append(m_data->node(slot).id);
    return result;
}

bool Scene::setParentObject(ObjectId object, ObjectId parent, ObjectId before) {
    const char* function = "Scene::setParentObject";
    const SceneUpdate data(m_data);
    const Slot slot = data->require(object, function);
    const std::optional<Slot> above = slot != rootSlot ? requireParent(*data, parent, function) : std::nullopt;
    if (!above ||
        !require(!data->table().isWithin(*above, slot), function, "a cycle: the new parent lies within object", object))
        return false;
    const Slot sibling = data->table().find(before);
    const bool isSibling = sibling != rootSlot && sibling != slot && data->node(sibling).parent == *above;
    if (!require(before == 0 || isSibling, function, "not another child of the new parent: object", before))
        return false;
    const Node& node = data->node(slot);
    if (node.parent == *above && node.next == sibling)
        return true;
    if (node.states.testAnyFlags(State::Edited | State::AboveEdited)) {
        // Slots of the cancelled edit may change anything, so check the arguments again.
        const QPointer<Scene> alive(this);
        data->editLock().cancelEdit();
        return alive && contains(object) && setParentObject(object, parent, before);
    }
    const Transform local = reparented(node.transform, data->node(node.parent).world, data->node(*above).world);
    if (!require(local.isValid(), function, "out of range below the new parent:", local))
        return false;
    data->move(slot, *above, sibling, local);
    return true;
}

}  // namespace grip3d
