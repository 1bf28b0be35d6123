#include "scene/SceneSignals.h"

#include <grip3d/Scene.h>

#include <algorithm>
#include <utility>

namespace grip3d {

void SceneSignals::release() {
    while (m_holds == 1 && m_scene && emitNext()) {
    }
    --m_holds;
}

bool SceneSignals::emitNext() {
    const auto emitForLiving = [this](QList<ObjectId>& pending, void (Scene::*signal)(const QList<ObjectId>&)) {
        QList<ObjectId> objects = std::exchange(pending, {});
        std::sort(objects.begin(), objects.end());
        objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
        objects.removeIf([this](ObjectId object) { return !m_scene->contains(object); });
        if (!objects.isEmpty())
            Q_EMIT(m_scene->*signal)(objects);
        // Keeping the memory spares an allocation for each single change.
        if (pending.isEmpty() && objects.capacity() < 64) {
            objects.clear();
            pending.swap(objects);
        }
    };
    if (!m_removed.isEmpty())
        Q_EMIT m_scene->objectsRemoved(std::exchange(m_removed, {}));
    else if (!m_added.isEmpty())
        emitForLiving(m_added, &Scene::objectsAdded);
    else if (!m_reparented.isEmpty())
        emitForLiving(m_reparented, &Scene::objectsReparented);
    else if (!m_changed.isEmpty())
        emitForLiving(m_changed, &Scene::objectsChanged);
    else if (std::exchange(m_selectionChanged, false))
        Q_EMIT m_scene->selectionChanged();
    else if (std::exchange(m_previewChanged, false))
        Q_EMIT m_scene->previewChanged();
    else
        return false;
    return true;
}

}  // namespace grip3d
