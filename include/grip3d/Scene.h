#pragma once

#include <grip3d/AnalyticShape.h>
#include <grip3d/Contact.h>
#include <grip3d/Element.h>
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

/// A tree of objects, with a selection. Any number of widgets can show the same scene; use it only from their thread.
///
/// Passing an unknown id or an invalid value logs one warning and changes nothing; a getter then returns a default
/// value. Setting a value to what it already is does nothing.
///
/// If an object is being edited, changing the transform, parent, visibility, lock, limits or joint of that object or of
/// an ancestor cancels the edit first. So does removing the object or an ancestor.
class GRIP3D_EXPORT Scene : public QObject {
    Q_OBJECT

public:
    /// Defers a scene's signals until it is destroyed, so that many changes are reported at once.
    class GRIP3D_EXPORT Batch {
    public:
        /// Starts deferring the signals of @p scene. Batches can be nested, and may outlive the scene.
        explicit Batch(Scene& scene);
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        std::shared_ptr<SceneData> m_data;
    };

    /// A function that returns where a world-space ray hits an object with a Mesh::proxy(). It must not change the
    /// scene.
    using PickHook = std::function<std::optional<Hit>(ObjectId object, const Ray& ray)>;

    /// Constructs an empty scene with the given @p parent.
    explicit Scene(QObject* parent = nullptr);
    /// Destroys the scene, cancelling any edit in progress.
    ~Scene() override;

    /// @name Objects
    /// @{

    /// Adds an object as the last child of @p parent and returns its id, or 0 if an argument is invalid. Pass `Mesh()`
    /// to create a group.
    ObjectId add(const Mesh& mesh, const Transform& transform = {}, ObjectId parent = 0);
    /// Adds the parts of @p model under @p parent, and returns the ids of the model's top-level parts.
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
    /// Removes @p object like remove(), and returns a Subtree that restore() can put back.
    Subtree take(ObjectId object);
    /// Removes @p objects like removeObjects(), and returns a Subtree that restore() can put back.
    Subtree takeObjects(const QList<ObjectId>& objects);
    /// Puts the objects of @p subtree back where they were, with the same ids and not selected. The call is rejected if
    /// they came from another scene, have already been restored, or their parent no longer exists.
    void restore(const Subtree& subtree);
    /// Returns true if @p object exists. This function never logs a warning.
    bool contains(ObjectId object) const;
    /// Returns all objects in depth-first order: each is followed by its descendants.
    QList<ObjectId> objects() const;
    /// Returns a copy of @p objects and their descendants, with all their attributes. The parts keep their placement in
    /// world space, ignoring any edit in progress.
    Model toModel(const QList<ObjectId>& objects) const;

    /// @}
    /// @name Hierarchy
    /// @{

    /// Returns the parent of @p object, or 0 for a top-level object.
    ObjectId parentObject(ObjectId object) const;
    /// Returns the children of @p parent in order, or the top-level objects if @p parent is 0.
    QList<ObjectId> childObjects(ObjectId parent) const;
    /// Returns those of @p objects that have no ancestor in the list, once each and in the given order. Use it before
    /// moving or copying a selection, since a descendant follows its ancestor. Unknown ids are skipped.
    QList<ObjectId> topmost(const QList<ObjectId>& objects) const;
    /// Makes @p object a child of @p parent, inserted before the child @p before, or last if that is 0. The object
    /// keeps its placement in world space, and keeps its shape under any parent; see Transform::correction. Returns
    /// false if this would create a cycle or an argument is invalid.
    bool setParentObject(ObjectId object, ObjectId parent, ObjectId before = 0);

    /// @}
    /// @name Placement
    /// @{

    /// Returns the transform of @p object, including any edit in progress.
    Transform transform(ObjectId object) const;
    /// Returns the transform of @p object, ignoring any edit in progress.
    Transform committedTransform(ObjectId object) const;
    /// Sets the transform of @p object. During an edit, passing the current value of transform() or
    /// committedTransform() does nothing.
    void setTransform(ObjectId object, const Transform& transform);
    /// Returns the matrix from the local coordinates of @p object to world space, including spin and any edit in
    /// progress.
    AffineMatrix worldMatrix(ObjectId object) const;
    /// Returns the tight world-space bounding box of all visible objects. It covers every angle of spin and ignores any
    /// edit in progress.
    Bounds bounds() const;
    /// Returns the tight world-space bounding box of the visible objects among @p objects and their descendants, as
    /// they are currently shown.
    Bounds boundsOf(const QList<ObjectId>& objects) const;
    /// Cancels the edit in progress if it moves any of @p objects or their descendants. Call this before a change that
    /// takes several steps, so that no slot connected to the edit's signals runs between the steps.
    void cancelEditOf(const QList<ObjectId>& objects);

    /// @}
    /// @name Properties
    /// @{

    /// Returns the mesh of @p object.
    Mesh mesh(ObjectId object) const;
    /// Sets the mesh of @p object. An edit in progress goes on, so a host may call this on every frame of a drag.
    void setMesh(ObjectId object, const Mesh& mesh);
    /// Returns the colour of @p object, or an invalid colour if it uses the theme's default.
    QColor color(ObjectId object) const;
    /// Sets the colour of @p object, but not of its descendants. It multiplies the mesh's own colours and texture. Its
    /// alpha is not used; see setOpacity().
    void setColor(ObjectId object, const QColor& color);
    /// Returns the opacity of @p object itself, regardless of its ancestors.
    double opacity(ObjectId object) const;
    /// Sets the @p opacity of @p object, from 0 to the default of 1. It multiplies those of its descendants. A
    /// translucent object is picked like any other; see setPickable().
    void setOpacity(ObjectId object, double opacity);
    /// Returns the width of the lines or points of @p object.
    double pixelSize(ObjectId object) const;
    /// Sets the width of the lines or points of @p object to @p pixels, in logical pixels up to 64. The default is 2.
    void setPixelSize(ObjectId object, double pixels);
    /// Returns the label of @p object.
    QString label(ObjectId object) const;
    /// Shows the plain @p text above the mesh of @p object, or above the origin of a group. It follows
    /// the object, and lies on top of the scene. Up to three that would overlap are stacked, nearest first.
    void setLabel(ObjectId object, const QString& text);
    /// Returns the name of @p object as plain text. The default is an empty string.
    QString name(ObjectId object) const;
    /// Sets the name of @p object. Names need not be unique.
    void setName(ObjectId object, const QString& name);
    /// Returns true if @p object itself is set to be visible, regardless of its ancestors.
    bool isVisible(ObjectId object) const;
    /// Shows or hides @p object. A hidden object and its descendants are not drawn, picked or snapped to, and tools
    /// ignore them.
    void setVisible(ObjectId object, bool visible);
    /// Returns true if @p object itself is locked, regardless of its ancestors.
    bool isLocked(ObjectId object) const;
    /// Locks or unlocks @p object. A locked object and its descendants can be selected and snapped to, but not edited.
    void setLocked(ObjectId object, bool locked);
    /// Returns true if @p object itself is sealed, regardless of its ancestors.
    bool isSealed(ObjectId object) const;
    /// Seals or unseals @p object. In a view, a sealed object and its descendants are selected as a single unit. If
    /// sealed objects are nested, the outermost one is selected. Code and the Outliner can still select a descendant.
    void setSealed(ObjectId object, bool sealed);
    /// Returns true if @p object itself is pickable, regardless of its ancestors.
    bool isPickable(ObjectId object) const;
    /// Sets whether @p object and its descendants can be picked. Clicks, selection boxes, hover and pick() pass through
    /// an object that is not pickable. It can still be snapped to and orbited about, and code can select it.
    void setPickable(ObjectId object, bool pickable);
    /// Returns true if @p object itself is collidable, regardless of its ancestors.
    bool isCollidable(ObjectId object) const;
    /// Sets whether @p object and its descendants take part in contact; see ManipulatorSettings::collisionsEnabled.
    void setCollidable(ObjectId object, bool collidable);
    /// Returns the value that was stored for @p object with setData().
    QVariant data(ObjectId object) const;
    /// Stores the host's own @p data with @p object.
    void setData(ObjectId object, const QVariant& data);
    /// Returns the limits that restrict edits of @p object.
    Limits limits(ObjectId object) const;
    /// Sets the limits that restrict edits of @p object.
    void setLimits(ObjectId object, const Limits& limits);

    /// @}
    /// @name Joints
    /// @{

    /// Returns the joint of @p object, or `std::nullopt` if it has none.
    std::optional<Joint> joint(ObjectId object) const;
    /// Gives @p object a @p joint, or removes it. The joint's value is 0 where the object stands now. Edits can then
    /// move the object only as the joint allows; the joint takes the place of the object's Limits.
    void setJoint(ObjectId object, const std::optional<Joint>& joint);
    /// Changes the range of the joint of @p object, and moves the object into it. Unlike setJoint(), it keeps the
    /// joint's zero.
    void setJointRange(ObjectId object, double minimum, double maximum);
    /// Returns the value of the joint of @p object, including any edit in progress. It follows the object's transform,
    /// however that is changed. It is 0 for an object without a joint.
    double jointValue(ObjectId object) const;
    /// Moves @p object so that its joint has @p value, limited to the joint's range. Like setTransform(), this pushes
    /// no undo command.
    void setJointValue(ObjectId object, double value);

    /// @}
    /// @name Spin
    /// Spin affects rendering, pick() and worldMatrix(). It never changes an object's transform.
    /// @{

    /// Returns the spin of @p object, or `std::nullopt` if it has none.
    std::optional<Spin> spin(ObjectId object) const;
    /// Makes @p object and its descendants rotate continuously about the object's origin and its local @p axis. The
    /// angle is @p phase + @p radiansPerSecond × time(). Pass zero for both to remove the spin.
    void setSpin(ObjectId object, const Eigen::Vector3d& axis, double radiansPerSecond, double phase = 0);
    /// Returns the time of the spin clock, in seconds. The clock runs automatically while any object spins.
    double time() const;
    /// Sets the spin clock to @p seconds and stops it, so that the host can drive it.
    void setTime(double seconds);
    /// Makes the spin clock run automatically again after setTime().
    void resumeTime();

    /// @}
    /// @name Selection and picking
    /// @{

    /// Returns the selected objects. The last one is the active object.
    QList<ObjectId> selection() const;
    /// Replaces the selection with @p objects. An edit in progress keeps the objects that it began with.
    void setSelection(const QList<ObjectId>& objects);
    /// Returns true if @p object itself is selected.
    bool isSelected(ObjectId object) const;
    /// Returns the selected faces, edges and vertices, in the order of their selection. They are independent of
    /// selection(). After setMesh(), an element stays selected if the new mesh has one of its kind and index.
    QList<Element> selectedElements() const;
    /// Replaces the selected faces, edges and vertices with @p elements.
    void setSelectedElements(const QList<Element>& elements);
    /// Returns the position and the axes of @p element in world space, or `std::nullopt` if it has none.
    ///
    /// | element | position | Z axis |
    /// | --- | --- | --- |
    /// | face | its centroid | its outward normal, or the axis of a whole cylinder |
    /// | straight edge | its midpoint | along it |
    /// | round edge | the circle's centre | the circle's axis |
    /// | vertex | itself | the object's |
    std::optional<Transform> frameOf(const Element& element) const;
    /// Returns the nearest hit of @p ray on a visible, pickable surface, as the scene is currently shown, or
    /// `std::nullopt` if there is none. If two faces are coplanar, it returns the one that is drawn: the smaller
    /// object's or, for objects of similar size, the selected object's. Lines and points are hit within a thousandth of
    /// their mesh's size. This function does not need a widget, and knows no section planes; see
    /// ViewController::pickAt().
    std::optional<Hit> pick(const Ray& ray) const;
    /// Like pick(), but returns the first hit on every object along @p ray, nearest first.
    QList<Hit> pickAll(const Ray& ray) const;
    /// Sets a @p hook with which the host picks the objects that it draws itself. Without a hook, a proxy is picked by
    /// its bounding box.
    void setPickHook(PickHook hook);

    /// @}
    /// @name Shapes
    /// Flat, cylindrical and conical faces and circular edges are recognised in any mesh, when they are first asked
    /// for. The results are in world space, as the scene is currently shown. A round shape that a scale has made
    /// elliptical is left out.
    /// @{

    /// Returns the flat or round face at @p hit, or `std::nullopt` on any other surface. A flat face has the normal of
    /// the side that was hit.
    std::optional<AnalyticShape> shapeAt(const Hit& hit) const;
    /// Returns the shape of the whole of @p element, or `std::nullopt` if it has no single one.
    std::optional<AnalyticShape> shapeOf(const Element& element) const;
    /// Returns the flat and round faces and the circular edges of the mesh of @p object.
    QList<AnalyticShape> shapesOf(ObjectId object) const;

    /// @}
    /// @name Distances
    /// These use the triangles of the visible meshes of an object and its descendants, as they are currently shown,
    /// collidable or not. A proxy counts as its box, and lines and points do not count.
    /// @{

    /// Returns the shortest gap between @p first and @p second, or `std::nullopt` if one of them has no triangles. Its
    /// distance is 0 if they intersect.
    std::optional<Gap> distanceBetween(ObjectId first, ObjectId second) const;
    /// Returns true if @p first and @p second cut into each other, or one is inside the other. Objects that only touch,
    /// such as a pin in a hole of its own radius, do not intersect.
    bool intersects(ObjectId first, ObjectId second) const;
    /// Returns the other objects whose meshes touch or intersect @p object, in ascending order. Two meshes touch if
    /// they are within 10⁻⁴ of the smaller one's size.
    QList<ObjectId> objectsTouching(ObjectId object) const;

    /// @}

public Q_SLOTS:
    /// Selects every visible, pickable top-level object.
    void selectAll();

Q_SIGNALS:
    /// This signal is emitted after @p objects have been removed. The list includes their descendants. At the end of a
    /// Batch this signal is emitted first, and may list objects that were added during the batch.
    void objectsRemoved(const QList<grip3d::ObjectId>& objects);
    /// This signal is emitted after @p objects have been added or restored. The list includes their descendants.
    void objectsAdded(const QList<grip3d::ObjectId>& objects);
    /// This signal is emitted when the parent of @p objects, or their position among their siblings, changes.
    void objectsReparented(const QList<grip3d::ObjectId>& objects);
    /// This signal is emitted when the committed transform or a property of @p objects changes. Their descendants are
    /// not listed.
    void objectsChanged(const QList<grip3d::ObjectId>& objects);
    /// This signal is emitted when the selection changes.
    void selectionChanged();
    /// This signal is emitted when selectedElements() changes.
    void selectedElementsChanged();
    /// This signal is emitted when an edit in any view updates its preview or ends. transform() returns the new state.
    void previewChanged();

private:
    friend class SceneData;
    std::shared_ptr<SceneData> m_data;
};

}  // namespace grip3d
