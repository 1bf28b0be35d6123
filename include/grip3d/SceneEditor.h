#pragma once

#include <grip3d/Scene.h>

#include <QCoreApplication>
#include <QPointer>
#include <QUndoStack>

namespace grip3d {

/// Makes undoable changes to the structure and properties of a Scene, as Manipulator does for transforms. It is cheap
/// enough to construct for a single call.
///
/// A call that changes something pushes one undo command, and the scene reports it as one Scene::Batch. Undo and redo
/// restore ids, order, selection and transforms bit for bit. Objects keep their placement and shape in world space.
///
/// - Objects that no longer exist are skipped without a warning, both in the call and on undo.
/// - An object that is listed together with an ancestor counts only once, as part of that ancestor.
/// - Locks are not checked; that is up to the caller.
/// - Calls do nothing after the scene has been destroyed, or while an undo or redo is running; see SceneCommand.
class GRIP3D_EXPORT SceneEditor {
    Q_DECLARE_TR_FUNCTIONS(grip3d::SceneEditor)

public:
    /// Constructs an editor for @p scene that pushes its undo commands onto @p stack, unless that is `nullptr`. It
    /// takes ownership of neither.
    SceneEditor(Scene* scene, QUndoStack* stack);

    /// @name Structure
    /// @{

    /// Adds the parts of @p model under @p parent. Selects and returns the model's top-level parts.
    QList<ObjectId> add(const Model& model, ObjectId parent = 0);
    /// Removes @p objects and their descendants.
    void remove(const QList<ObjectId>& objects);
    /// Inserts a copy after each of @p objects, and selects and returns the copies. A copy shares its original's meshes
    /// and keeps all its attributes, except that the copy itself is not locked and its name is numbered: "Bolt" becomes
    /// "Bolt (2)".
    QList<ObjectId> duplicate(const QList<ObjectId>& objects);
    /// Moves @p objects into a new, sealed group under their common ancestor. Selects and returns the group, or returns
    /// 0 if none was created.
    ObjectId group(const QList<ObjectId>& objects);
    /// Moves the children of @p objects up to their parents' positions in the tree, and selects and returns them.
    /// Children of a hidden or locked parent stay hidden or locked. A parent that is left with no mesh and no children
    /// is removed.
    QList<ObjectId> ungroup(const QList<ObjectId>& objects);
    /// Returns true if reparent() would accept @p parent: it exists, and is neither one of @p objects nor a descendant
    /// of one.
    bool canReparent(const QList<ObjectId>& objects, ObjectId parent) const;
    /// Makes @p objects children of @p parent, inserted before the child @p before, or last if that is 0. They keep
    /// their order and their placement in world space. Returns the result of canReparent().
    bool reparent(const QList<ObjectId>& objects, ObjectId parent, ObjectId before = 0);

    /// @}
    /// @name Properties
    /// These functions apply to exactly the objects that are passed.
    /// @{

    /// Sets the name of @p object; see Scene::setName().
    void rename(ObjectId object, const QString& name);
    /// Sets the colour of @p objects; see Scene::setColor().
    void setColor(const QList<ObjectId>& objects, const QColor& color);
    /// Sets the opacity of @p objects, limited to between 0 and 1; see Scene::setOpacity().
    void setOpacity(const QList<ObjectId>& objects, double opacity);
    /// Shows or hides @p objects; see Scene::setVisible().
    void setVisible(const QList<ObjectId>& objects, bool visible);
    /// Locks or unlocks @p objects; see Scene::setLocked().
    void setLocked(const QList<ObjectId>& objects, bool locked);

    /// @}

private:
    QPointer<Scene> m_scene;
    QPointer<QUndoStack> m_stack;
};

}  // namespace grip3d
