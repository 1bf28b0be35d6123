#include "manipulation/Enlisted.h"

namespace grip3d {

void Enlisted::add(const SceneData& scene, Slot slot) {
    if (const Node& node = scene.node(slot); !node.is(State::Edited))
        m_before.try_emplace(node.id, node.transform);
}

QList<Change> Enlisted::changes(const SceneData& scene) const {
    QList<Change> list;
    for (const auto& [object, before] : m_before) {
        if (const Slot slot = scene.table().find(object); slot != rootSlot && scene.node(slot).transform != before)
            list.append({object, before, scene.node(slot).transform});
    }
    return list;
}

void Enlisted::restore(SceneData& scene) const {
    for (const Change& change : changes(scene)) {
        // A slot may have begun another edit of the object since.
        const Slot slot = scene.table().find(change.object);
        if (!scene.node(slot).states.testAnyFlags(State::Edited | State::AboveEdited))
            scene.setTransform(slot, change.before);
    }
}

}  // namespace grip3d
