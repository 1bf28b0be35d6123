#pragma once

#include <grip3d/Hit.h>
#include <grip3d/Limits.h>
#include <grip3d/Model.h>
#include <grip3d/Ray.h>
#include <grip3d/Subtree.h>

#include <QObject>
#include <QVariant>
#include <functional>
#include <optional>

namespace grip3d {

class SceneData;

/// A tree of objects, with a selection. Any number of widgets can show one scene; use it from their thread.
///
/// An unknown id or an unusable value logs one warning and changes nothing; a getter then returns a default value.
/// Setting a value to what it already is does nothing.
/// While an object is being edited, changing the transform, parent, visibility, lock or limits of it or an ancestor,
/// or removing either, cancels the edit first.
class GRIP3D_EXPORT Scene : public QObject {
    Q_OBJECT

public:
    /// Holds a scene's signals back while it lives, so that many changes are announced once.
    class GRIP3D_EXPORT Batch {
    public:
        /// Starts holding the signals of @p scene. Batches nest, and may outlive the scene.
        explicit Batch(Scene& scene);
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        std::shared_ptr<SceneData> m_data;
    };

    /// Answers where a ray in world space meets an object that has a Mesh::proxy(). It must not change the scene.
    using PickHook = std::function<std::optional<Hit>(ObjectId object, const Ray& ray)>;

    /// An empty scene.
    explicit Scene(QObject* parent = nullptr);
    /// Cancels an edit in progress.
    ~Scene() override;

    /// @name Objects
    /// @{

    /// Adds an object as the last child of @p parent, and returns its id, or 0 if refused. `Mesh()` makes a group.
    ObjectId add(const Mesh& mesh, const Transform& transform = {}, ObjectId parent = 0);
    /// Adds the parts of @p model below @p parent, and returns the top-level ones.
    QList<ObjectId> add(const Model& model, ObjectId parent = 0);
    /// Adds a copy of @p object and its descendants as its next sibling, and returns the copy's id. The copy has all
    /// the attributes of the original, shares its meshes and is not selected.
    ObjectId duplicate(ObjectId object);
    /// Removes @p object and its descendants.
    void remove(ObjectId object);
    /// Removes all of @p objects and their descendants.
    void removeObjects(const QList<ObjectId>& objects);
    /// Removes every object.
    void clear();
    /// Like remove(), in a form that restore() puts back.
    Subtree take(ObjectId object);
    /// Like removeObjects(), in a form that restore() puts back.
    Subtree takeObjects(const QList<ObjectId>& objects);
    /// Puts objects back where they were, with the same ids, not selected. It is refused if they came from another
    /// scene, are back already, or their parent is gone.
    void restore(const Subtree& subtree);
    /// Whether @p object exists. It never warns.
    bool contains(ObjectId object) const;
    /// All objects, each followed by its descendants.
    QList<ObjectId> objects() const;
    /// A copy of @p objects and their descendants, with all their attributes, placed as they are in the world
    /// without an edit in progress.
    Model toModel(const QList<ObjectId>& objects) const;

    /// @}
    /// @name Hierarchy
    /// @{

    /// The parent of @p object; 0 at the top level.
    ObjectId parentObject(ObjectId object) const;
    /// The children of @p parent in order; for 0, the top-level objects.
    QList<ObjectId> childObjects(ObjectId parent) const;
    /// Moves @p object below @p parent, in front of its child @p before or else last, keeping its place in the world.
    /// Returns false for a cycle. The object keeps its shape under any parent; see Transform::correction.
    bool setParentObject(ObjectId object, ObjectId parent, ObjectId before = 0);

    /// @}
    /// @name Placement
    /// @{

    /// The transform of @p object, including an edit in progress.
    Transform transform(ObjectId object) const;
    /// The transform of @p object without an edit in progress.
    Transform committedTransform(ObjectId object) const;
    /// Places @p object. During an edit, writing back transform() or committedTransform() does nothing.
    void setTransform(ObjectId object, const Transform& transform);
    /// From the coordinates of @p object to the world's, including an edit in progress and spin.
    AffineMatrix worldMatrix(ObjectId object) const;
    /// The smallest box in world space round all that is visible, at any angle of spin, without an edit in progress.
    Bounds bounds() const;
    /// The smallest box in world space round what is visible of @p objects and their descendants, as they are shown
    /// now.
    Bounds boundsOf(const QList<ObjectId>& objects) const;
    /// Cancels the edit in progress if it moves any of @p objects or of their descendants. Call it before a change of
    /// several steps, so that no slot of the edit runs between them.
    void cancelEditOf(const QList<ObjectId>& objects);

    /// @}
    /// @name Properties
    /// @{

    Mesh mesh(ObjectId object) const;                     ///< The shape of @p object.
    void setMesh(ObjectId object, const Mesh& mesh);      ///< Gives @p object another shape.
    QColor color(ObjectId object) const;                  ///< Invalid where the theme's default applies.
    void setColor(ObjectId object, const QColor& color);  ///< Colours @p object alone. It is drawn opaque.
    QString name(ObjectId object) const;                  ///< Plain text, empty at first.
    void setName(ObjectId object, const QString& name);   ///< Names need not be unique.
    bool isVisible(ObjectId object) const;                ///< Its own setting, whatever its ancestors' are.
    /// A hidden object and its descendants are not drawn, picked or snapped to, and tools leave them alone.
    void setVisible(ObjectId object, bool visible);
    bool isLocked(ObjectId object) const;  ///< Its own setting, whatever its ancestors' are.
    /// A locked object and its descendants can be selected and snapped to, but not edited.
    void setLocked(ObjectId object, bool locked);
    bool isSealed(ObjectId object) const;  ///< Its own setting, whatever its ancestors' are.
    /// In a view, a sealed object and its descendants are selected as one; the outermost seal counts. Code and the
    /// Outliner can still select a descendant.
    void setSealed(ObjectId object, bool sealed);
    QVariant data(ObjectId object) const;                   ///< Whatever the host stored.
    void setData(ObjectId object, const QVariant& data);    ///< Stores something of the host's with @p object.
    Limits limits(ObjectId object) const;                   ///< What edits may do to @p object.
    void setLimits(ObjectId object, const Limits& limits);  ///< Restricts edits of @p object.

    /// @}
    /// @name Spin
    /// Spin shows in the picture, in pick() and in worldMatrix(). It never changes a transform.
    /// @{

    /// The spin of @p object, if it has any.
    std::optional<Spin> spin(ObjectId object) const;
    /// Keeps @p object and its descendants turning about its origin and its own @p axis, by the angle
    /// @p phase + @p radiansPerSecond × time(). Zero for both stops it.
    void setSpin(ObjectId object, const Eigen::Vector3d& axis, double radiansPerSecond, double phase = 0);
    /// The clock of spin, in seconds. It runs by itself while anything spins.
    double time() const;
    /// Sets the clock and stops it, so that the host drives it.
    void setTime(double seconds);
    /// Lets the clock run by itself again.
    void resumeTime();

    /// @}
    /// @name Selection and picking
    /// @{

    /// The selected objects. The last is the active one.
    QList<ObjectId> selection() const;
    /// Selects exactly @p objects. An edit in progress keeps the objects it began with.
    void setSelection(const QList<ObjectId>& objects);
    /// Whether @p object itself is selected.
    bool isSelected(ObjectId object) const;
    /// The nearest visible surface along @p ray, as it is shown now. Of two flush faces, it returns the one that is
    /// drawn: that of the smaller object or, for objects of like size, that of the selected one. It needs no widget.
    std::optional<Hit> pick(const Ray& ray) const;
    /// Like pick(), but returns the first hit on every object along @p ray, nearest first.
    QList<Hit> pickAll(const Ray& ray) const;
    /// Lets the host pick the objects that it draws itself. Without a hook, a proxy is picked as its box.
    void setPickHook(PickHook hook);

    /// @}

public Q_SLOTS:
    /// Selects every visible top-level object.
    void selectAll();

Q_SIGNALS:
    /// @p objects are gone, descendants included. After a Batch this comes first, and may name objects that were
    /// added within it.
    void objectsRemoved(const QList<grip3d::ObjectId>& objects);
    /// @p objects are new or restored, descendants included.
    void objectsAdded(const QList<grip3d::ObjectId>& objects);
    /// The parent of @p objects, or their place among their siblings, is another.
    void objectsReparented(const QList<grip3d::ObjectId>& objects);
    /// The committed transform or a property of @p objects is another. Their descendants are not listed.
    void objectsChanged(const QList<grip3d::ObjectId>& objects);
    /// selection() is another.
    void selectionChanged();
    /// An edit, from any view, has moved or ended; transform() shows it.
    void previewChanged();

private:
    friend class SceneData;
    std::shared_ptr<SceneData> m_data;
};

}  // namespace grip3d
