#pragma once

#include "base/SignalQueue.h"
#include "scene/ChangeTracker.h"

#include <QList>

namespace grip3d {

class Scene;

/// The pending signals of a Scene. Changes of one kind are merged into one signal.
class SceneSignals final : public SignalQueue {
public:
    SceneSignals(Scene* scene, ChangeTracker& changes) : m_scene(scene), m_changes(changes) {}

    void removed(ObjectId object) { m_removed.append(object); }
    void added(ObjectId object) { m_added.append(object); }
    void reparented(ObjectId object) { m_reparented.append(object); }
    void changed(ObjectId object) { m_changed.append(object); }
    void selectionChanged() { m_selectionChanged = true; }
    void elementsChanged() { m_elementsChanged = true; }
    void previewChanged() { m_previewChanged = true; }

private:
    bool emitNext() override;

    Scene* m_scene;
    ChangeTracker& m_changes;
    QList<ObjectId> m_removed, m_added, m_reparented, m_changed;
    bool m_selectionChanged = false;
    bool m_elementsChanged = false;
    bool m_previewChanged = false;
};

}  // namespace grip3d
