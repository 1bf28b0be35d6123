#include "scene/SceneSignals.h"

#include <grip3d/Scene.h>

#include <algorithm>
#include <utility>

namespace grip3d {

bool SceneSignals::emitNext() {
    const auto emitForExisting = [this](QList<ObjectId>& pending, void (Scene::*signal)(const QList<ObjectId>&)) {
        QList<ObjectId> objects = std::exchange(pending, {});
        std::sort(objects.begin(), objects.end());
        objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
        objects.removeIf([this](ObjectId object) { return !m_scene->contains(object); });
        if (!objects.isEmpty())
            Q_EMIT(m_scene->*signal)(objects);
        // Reuse the list, so that a single change allocates nothing.
        if (pending.isEmpty() && objects.capacity() < 64) {
            objects.clear();
            pending.swap(objects);
        }
    };
    if (m_changes.needsRepaint())
        m_changes.notifyViews();
    else if (!m_removed.isEmpty())
        Q_EMIT m_scene->objectsRemoved(std::exchange(m_removed, {}));
    else if (!m_added.isEmpty())
        emitForExisting(m_added, &Scene::objectsAdded);
    else if (!m_reparented.isEmpty())
        emitForExisting(m_reparented, &Scene::objectsReparented);
    else if (!m_changed.isEmpty())
        emitForExisting(m_changed, &Scene::objectsChanged);
    else if (std::exchange(m_selectionChanged, false))
        Q_EMIT m_scene->selectionChanged();
    else if (std::exchange(m_elementsChanged, false))
        Q_EMIT m_scene->selectedElementsChanged();
    else if (std::exchange(m_previewChanged, false))
        Q_EMIT m_scene->previewChanged();
    else
        return false;
    return true;
}

}  // namespace grip3d
