#pragma once

#include <grip3d/Scene.h>

#include <QCoreApplication>
#include <QPointer>
#include <QUndoStack>

namespace grip3d {

/// Undoable changes to what a Scene holds; Manipulator does the same for transforms. It is cheap to make one for a
/// single call.
///
/// A call that changes something pushes one command, and the scene announces it as one Scene::Batch. Undo and redo
/// bring back ids, order, selection and transforms bit for bit. Objects that are gone are passed over without a
/// warning, now or at undo, and nothing happens once the scene is gone. An object that is listed together with an
/// ancestor counts once, as part of that ancestor. Locks are for the caller to respect. Objects keep their place and
/// shape in the world. While an undo or redo is running, every call does nothing; see SceneCommand.
class GRIP3D_WIDGET_EXPORT SceneEditor {
    Q_DECLARE_TR_FUNCTIONS(grip3d::SceneEditor)

public:
    /// Edits @p scene, and records on @p stack unless that is null. It owns neither.
    SceneEditor(Scene* scene, QUndoStack* stack);

    /// @name Structure
    /// @{

    /// Adds the parts of @p model below @p parent; selects and returns the top-level ones.
    QList<ObjectId> add(const Model& model, ObjectId parent = 0);
    /// Removes @p objects and their descendants.
    void remove(const QList<ObjectId>& objects);
    /// Puts a copy after each of @p objects; selects and returns the copies. They share the meshes, keep all else but
    /// their own lock, and are numbered: "Bolt" gives "Bolt (2)".
    QList<ObjectId> duplicate(const QList<ObjectId>& objects);
    /// Moves @p objects into a new, sealed group below their common ancestor; selects and returns it, or else 0.
    ObjectId group(const QList<ObjectId>& objects);
    /// Puts the children of @p objects in their parents' places; selects and returns them. Those of a hidden or
    /// locked parent stay so. A parent that is left without a mesh or a child is removed.
    QList<ObjectId> ungroup(const QList<ObjectId>& objects);
    /// Whether reparent() would accept @p parent: it exists, and is not one of @p objects or below one.
    bool canReparent(const QList<ObjectId>& objects, ObjectId parent) const;
    /// Moves @p objects below @p parent, in front of its child @p before or else last. They keep their order, and
    /// their place in the world. Returns canReparent().
    bool reparent(const QList<ObjectId>& objects, ObjectId parent, ObjectId before = 0);

    /// @}
    /// @name Properties
    /// These apply to exactly the objects that are named.
    /// @{

    void rename(ObjectId object, const QString& name);                   ///< Scene::setName().
    void setColor(const QList<ObjectId>& objects, const QColor& color);  ///< Scene::setColor().
    void setVisible(const QList<ObjectId>& objects, bool visible);       ///< Scene::setVisible().
    void setLocked(const QList<ObjectId>& objects, bool locked);         ///< Scene::setLocked().

    /// @}

private:
    QPointer<Scene> m_scene;
    QPointer<QUndoStack> m_stack;
};

}  // namespace grip3d
