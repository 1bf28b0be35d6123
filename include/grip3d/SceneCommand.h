#pragma once

#include <grip3d/Scene.h>

#include <QPointer>
#include <QUndoCommand>

namespace grip3d {

/// The base of every undo command that changes a Scene. Derive your own commands from it to make them as safe as
/// those of Manipulator and SceneEditor.
///
/// Make the change first, then push the command: the redo() that QUndoStack::push() calls does nothing. Undo and
/// redo cancel an edit in progress, announce their changes as one Scene::Batch, and do nothing once the scene is
/// gone. While they run, no edit can begin and SceneEditor does nothing, because pushing a command from a slot would
/// delete the one that is running.
class GRIP3D_EXPORT SceneCommand : public QUndoCommand {
public:
    /// Constructs a command for @p scene, with the @p text and @p parent of a QUndoCommand.
    SceneCommand(Scene& scene, const QString& text, QUndoCommand* parent = nullptr);
    ~SceneCommand() override;

    /// Returns true while this thread is undoing or redoing any SceneCommand. Do not change an undo stack then.
    static bool isReplaying();

    /// Returns the scene, or null once it is destroyed.
    Scene* scene() const { return m_scene; }

    /// Calls undoIn().
    void undo() final;
    /// Calls redoIn(), except for the first time.
    void redo() final;

protected:
    /// Takes the change back in @p scene.
    virtual void undoIn(Scene& scene) = 0;
    /// Makes the change again in @p scene.
    virtual void redoIn(Scene& scene) = 0;

private:
    void replay(void (SceneCommand::*step)(Scene&));

    QPointer<Scene> m_scene;
    bool m_isPushed = false;
};

}  // namespace grip3d
