#include <grip3d/SceneCommand.h>

#include "scene/SceneData.h"

#include <QScopedValueRollback>

namespace grip3d {
namespace {

// Not a member of the scene, because several scenes may share one stack.
thread_local bool isReplayingCommand = false;

}  // namespace

SceneCommand::SceneCommand(Scene& scene, const QString& text, QUndoCommand* parent)
    : QUndoCommand(text, parent), m_scene(&scene) {}

SceneCommand::~SceneCommand() = default;

bool SceneCommand::isReplaying() {
    return isReplayingCommand;
}

void SceneCommand::undo() {
    replay(&SceneCommand::undoIn);
}

void SceneCommand::redo() {
    if (std::exchange(m_isPushed, true))
        replay(&SceneCommand::redoIn);
}

void SceneCommand::replay(void (SceneCommand::*step)(Scene&)) {
    if (!m_scene)
        return;
    const QScopedValueRollback replaying(isReplayingCommand, true);
    const SceneUpdate data(SceneData::of(*m_scene));
    data->editLock().cancelEdit();
    if (m_scene)
        (this->*step)(*m_scene);
}

}  // namespace grip3d
