#pragma once

#include <grip3d/Scene.h>

#include <QPointer>
#include <QUndoCommand>

namespace grip3d {

/// The base class of every undo command that changes a Scene. Derive your own commands from it to get the same
/// safeguards as the commands of Manipulator and SceneEditor.
///
/// Make the change first, then push the command: the redo() that QUndoStack::push() calls does nothing. Undo and redo
/// cancel any edit in progress, report their changes as one Scene::Batch, and do nothing if the scene has been
/// destroyed. While they run, no edit can begin and SceneEditor does nothing, because pushing a command from a slot
/// would delete the command that is running.
class GRIP3D_EXPORT SceneCommand : public QUndoCommand {
public:
    /// Constructs a command for @p scene, with the @p text and @p parent of a QUndoCommand.
    SceneCommand(Scene& scene, const QString& text, QUndoCommand* parent = nullptr);
    ~SceneCommand() override;

    /// Returns true while this thread is undoing or redoing any SceneCommand. Do not change an undo stack during that
    /// time.
    static bool isReplaying();

    /// Returns the scene, or `nullptr` if it has been destroyed.
    Scene* scene() const { return m_scene; }

    /// Calls undoIn().
    void undo() final;
    /// Calls redoIn(). The first call, which comes from QUndoStack::push(), does nothing.
    void redo() final;

protected:
    /// Implement this function to undo the change in @p scene.
    virtual void undoIn(Scene& scene) = 0;
    /// Implement this function to redo the change in @p scene.
    virtual void redoIn(Scene& scene) = 0;

private:
    void replay(void (SceneCommand::*step)(Scene&));

    QPointer<Scene> m_scene;
    bool m_isPushed = false;
};

}  // namespace grip3d
