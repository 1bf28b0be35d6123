#pragma once

#include <grip3d/Edit.h>

#include "scene/SceneData.h"

#include <QUndoCommand>

namespace grip3d {

/// A finished edit on the undo stack. It stores absolute values, and skips objects that are gone.
class EditCommand : public QUndoCommand {
public:
    EditCommand(const std::shared_ptr<SceneData>& scene, const Edit& edit, QUndoCommand* parent = nullptr)
        : QUndoCommand(edit.text, parent), m_scene(scene), m_changes(edit.changes) {}

    void undo() override { apply(&Change::before); }
    void redo() override {
        // Pushing calls this, when the edit is in the scene already.
        if (std::exchange(m_pushed, true))
            apply(&Change::after);
    }

private:
    void apply(Transform Change::*side) const {
        const std::shared_ptr<SceneData> alive = m_scene.lock();
        if (!alive)
            return;
        // An edit by a slot would push, and so delete this command while the stack is still running it.
        alive->forbidEdits();
        {
            const Announcing scene(alive);
            scene->cancelEdit();
            for (const Change& change : m_changes) {
                if (const Slot slot = scene->table().find(change.object))
                    scene->setTransform(slot, change.*side);
            }
        }
        alive->allowEdits();
    }

    std::weak_ptr<SceneData> m_scene;
    QList<Change> m_changes;
    bool m_pushed = false;
};

}  // namespace grip3d
