#pragma once

#include <grip3d/Types.h>

#include <QList>

namespace grip3d {

class Scene;

/// Collects what a scene has to announce, and emits it once the scene is consistent. What a slot changes is
/// announced after the signal that it was called for, so every receiver sees the same order.
class SceneSignals {
public:
    explicit SceneSignals(Scene* scene) : m_scene(scene) {}

    void hold() { ++m_holds; }
    void release();
    void close() { m_scene = nullptr; }
    bool isClosed() const { return m_scene == nullptr; }

    void removed(ObjectId object) { m_removed.append(object); }
    void added(ObjectId object) { m_added.append(object); }
    void reparented(ObjectId object) { m_reparented.append(object); }
    void changed(ObjectId object) { m_changed.append(object); }
    void selectionChanged() { m_selectionChanged = true; }
    void previewChanged() { m_previewChanged = true; }

private:
    bool emitNext();

    Scene* m_scene;
    int m_holds = 0;
    QList<ObjectId> m_removed, m_added, m_reparented, m_changed;
    bool m_selectionChanged = false;
    bool m_previewChanged = false;
};

}  // namespace grip3d
