#pragma once

#include <grip3d/Scene.h>

#include <QPointer>
#include <QUndoStack>
#include <functional>
#include <vector>

namespace grip3d {

class SwapCommand;

/// Exchanges part of a scene's state with the one that it holds, so the same call serves for undo and for redo.
using StateSwap = std::function<void(Scene&)>;

/// Takes `objects` out of the scene, and puts them back the next time.
StateSwap presenceSwap(const QList<ObjectId>& objects);
/// Holds the parents, order and transforms that `objects` have now. None may be an ancestor of another.
StateSwap placeSwap(const Scene& scene, const QList<ObjectId>& objects);

/// Makes one undo step, and one batch of signals, of what happens to a scene while it lives.
class SceneRecording {
public:
    SceneRecording(Scene& scene, QUndoStack* stack, const QString& text);
    ~SceneRecording();
    Q_DISABLE_COPY_MOVE(SceneRecording)

    /// Notes how to take back a change that the caller makes.
    void note(StateSwap swap);
    /// Makes a change with `swap`, and notes it.
    void perform(StateSwap swap);

private:
    Scene::Batch m_batch;  // first, so that slots run only once the command is on the stack
    Scene& m_scene;
    QPointer<QUndoStack> m_stack;
    std::unique_ptr<SwapCommand> m_command;
};

}  // namespace grip3d
