#pragma once

#include <grip3d/Scene.h>

#include <QPointer>
#include <QUndoStack>
#include <functional>
#include <vector>

namespace grip3d {

class SwapCommand;

/// Swaps part of a scene's state with a stored copy, so the same call performs both undo and redo.
using StateSwap = std::function<void(Scene&)>;

/// Takes `objects` out of the scene, and puts them back the next time.
StateSwap presenceSwap(const QList<ObjectId>& objects);
/// Stores the current parents, order and transforms of `objects`. None may be an ancestor of another.
StateSwap placeSwap(const Scene& scene, const QList<ObjectId>& objects);

/// Records the changes made to a scene during its lifetime as one undo command and one batch of signals.
class SceneRecording {
public:
    SceneRecording(Scene& scene, QUndoStack* stack, const QString& text);
    ~SceneRecording();
    Q_DISABLE_COPY_MOVE(SceneRecording)

    /// Records how to undo a change that the caller makes.
    void note(StateSwap swap);
    /// Makes a change by calling `swap`, and records it.
    void perform(StateSwap swap);

private:
    Scene::Batch m_batch;  // declared first, so that slots run only after the command is pushed
    Scene& m_scene;
    QPointer<QUndoStack> m_stack;
    std::unique_ptr<SwapCommand> m_command;
};

}  // namespace grip3d
