#pragma once

#include <grip3d/AnalyticShape.h>
#include <grip3d/Contact.h>
#include <grip3d/Edit.h>
#include <grip3d/Element.h>
#include <grip3d/ManipulatorSettings.h>
#include <grip3d/Motion.h>
#include <grip3d/Snap.h>

#include <QObject>
#include <QPointF>
#include <functional>
#include <memory>
#include <optional>

class QUndoStack;

namespace grip3d {

class CameraController;
class EditEngine;
class Scene;

/// Options for Manipulator::begin(). Options that are not set default to the selection and the ManipulatorSettings.
struct EditOptions {
    /// The text for the undo menu. If it is empty, the edit is named after its motion.
    QString text;
    /// Selects the edit's default name until there is a motion to name it after.
    Channel channel = MoveChannel;
    /// The objects to edit. They may be hidden, but not locked.
    std::optional<QList<ObjectId>> objects;
    /// The pivot, in world space.
    std::optional<Eigen::Vector3d> pivot;
    /// The axes of Motion::scale. The default is the local axes of a single object, or otherwise the axes of the
    /// current space.
    std::optional<Quat> frame;
    /// The point at which the objects were grabbed. The objects' vertex or edge nearest to this point snaps to targets
    /// or, if none is near, the point itself does. If this is not set, the pivot snaps. The face at this point is the
    /// one that mates.
    std::optional<Eigen::Vector3d> grabbedPoint;
};

/// Whether a call to Manipulator::update() snaps.
enum class Snapping {
    AsSet,     ///< Snaps if ManipulatorSettings::snapEnabled is true.
    Inverted,  ///< Snaps if ManipulatorSettings::snapEnabled is false.
    Off        ///< Never snaps.
};

/// Which way round a mate puts a part.
enum class MateSense {
    Usual,   ///< Flat faces face each other, and axes line up by the smallest rotation.
    Flipped  ///< The other way round.
};

/// How a proposed Motion is constrained.
struct Constraint {
    /// The axes of #frame that the translation is restricted to.
    Axes axes = AllAxes;
    /// Whether the motion snaps.
    Snapping snapping = Snapping::AsSet;
    /// The frame for #axes and for steps. The default is the frame of the current space when the edit began.
    std::optional<Quat> frame;
    /// A second screen position at which to search for snap targets, in addition to the moved point.
    std::optional<QPointF> pointer;
    /// The size of what is being scaled. If it is set, scaling snaps so that this size changes in steps of
    /// ManipulatorSettings::translationStep.
    std::optional<Eigen::Vector3d> size;
    /// If set, overrides ManipulatorSettings::snapTargets.
    std::optional<SnapTargets> targets = {};
};

/// Edits the transforms of objects. Handles, keys, touch and host code all use it in the same way: call begin(), call
/// update() with the total motion so far, and then call commit() or cancel(). The manipulator constrains, snaps and
/// limits each motion, previews it in the Scene, and pushes an undo command for each finished edit.
///
/// A drag of a ValueHandle, or of a chain of several joints, is an edit too. It has no single motion, so it emits only
/// started() and finished() or canceled(), and does not call the MotionHook.
///
/// Each started() signal is followed by exactly one finished() or canceled() signal. A slot may do anything, including
/// cancelling the edit or removing its objects. Any signals that this causes are emitted after the current one, so all
/// receivers see the signals in the same order.
class GRIP3D_EXPORT Manipulator : public QObject {
    Q_OBJECT

public:
    /// A function that returns the motion to use instead of @p proposed, or `std::nullopt` to keep the previous motion.
    using MotionHook = std::function<std::optional<Motion>(const Motion& proposed)>;

    /// Constructs a manipulator with the given @p parent. It uses @p camera for snapping; the camera must outlive it.
    /// Each ManipulatorWidget already has its own manipulator.
    explicit Manipulator(CameraController& camera, QObject* parent = nullptr);
    /// Destroys the manipulator, cancelling any edit in progress.
    ~Manipulator() override;

    /// @name Set-up
    /// @{

    /// Returns the scene, or `nullptr` if there is none.
    Scene* scene() const;
    /// Sets the scene to @p scene, without taking ownership. Changing the scene cancels any edit in progress.
    void setScene(Scene* scene);
    /// Returns the undo stack, or `nullptr` if there is none.
    QUndoStack* undoStack() const;
    /// Sets the undo stack to @p stack, without taking ownership. Each finished edit pushes one undo command.
    void setUndoStack(QUndoStack* stack);
    /// Returns the current settings.
    ManipulatorSettings settings() const;
    /// Sets the settings to @p settings. An edit in progress keeps its pivot and frame.
    void setSettings(const ManipulatorSettings& settings);
    /// Puts the gizmo on a face, an edge or a vertex: Scene::frameOf() @p element becomes the CustomPivot and the
    /// CustomSpace, and the settings switch to both.
    void placeGizmo(const Element& element);
    /// Sets a @p hook that can adjust or reject each motion after snapping, limits and contact. The limits and contact
    /// are applied again to the motion that it returns.
    void setMotionHook(MotionHook hook);

    /// @}
    /// @name Driving an edit
    /// @{

    /// Starts an edit with the given @p options. Returns false if there is nothing to edit, or if the scene already has
    /// an edit in progress. A selected object whose ancestor is also selected moves only once, with that ancestor.
    bool begin(const EditOptions& options = {});
    /// Previews @p motion, which is the total motion since begin(), subject to @p constraint. Does nothing if the edit
    /// has ended.
    void update(const Motion& motion, const Constraint& constraint = {});
    /// Ends the edit and stores the previewed transforms. An edit that has changed nothing is cancelled instead.
    void commit();
    /// Ends the edit and leaves every transform exactly as it was, bit for bit.
    void cancel();
    /// Adds @p objects to the edit in progress. Call it before you move them yourself during the edit, for kinematics
    /// of your own. Cancelling then restores their transforms, the undo command includes them, and nothing snaps to
    /// them. Enlisting an object again, or without an edit, does nothing.
    void enlist(const QList<ObjectId>& objects);

    /// Returns true if an edit is in progress.
    bool isActive() const;
    /// Returns the edit in progress, or an empty Edit if there is none.
    Edit currentEdit() const;
    /// Returns the previewed motion, after snapping, limits and contact.
    Motion motion() const;
    /// Returns the target that the motion has snapped to, or `std::nullopt` if there is none.
    std::optional<Snap> snap() const;
    /// Returns where other objects keep the edit from going further. An object that it only slides on is not listed.
    QList<Contact> contacts() const;
    /// Returns how far a move can go on in its present direction before it hits an object, or `std::nullopt` if it
    /// would hit none. It needs ManipulatorSettings::gapVisible.
    std::optional<Gap> gap() const;
    /// Returns the best of the visible @p targets within the snap radius of the screen @p position, or `std::nullopt`.
    /// It needs no edit, so a HostTool can snap with it. SnapToGrid and SnapToMates are ignored.
    std::optional<Snap> snapAt(const QPointF& position, SnapTargets targets) const;
    /// Returns the change that the edit has made to the world matrix of @p object. This is for hosts that draw the
    /// object themselves.
    AffineMatrix worldDelta(ObjectId object) const;
    /// Returns the point that an edit of the selection would rotate about, or `std::nullopt` if there is nothing to
    /// edit.
    std::optional<Eigen::Vector3d> pivotPoint() const;

    /// @}
    /// @name Commands
    /// Each command is a complete edit, with limits, signals and undo. It does nothing while another edit is in
    /// progress.
    /// @{

    /// Sets the transform of each of @p objects to the entry at the same index of @p transforms, as far as the object's
    /// limits allow. Several objects have no common motion to report, so only started() and finished() are emitted for
    /// them. If a MotionHook is set, the objects are edited one at a time within a single undo step.
    ///
    /// Changing the rotation preserves the object's shape: Transform::correction is recomputed, unless the given
    /// transform has a new correction of its own.
    void place(const QList<ObjectId>& objects, const QList<Transform>& transforms, const QString& text = {});
    /// Resets the given @p channels of the selected objects' transforms to their defaults. Resetting the scale also
    /// removes any shear that an object has kept from a former parent.
    void reset(Channels channels);
    /// Moves the selection along the up axis until its lowest vertex is on the ground.
    void dropToGround();
    /// Rotates the selection so that a face with the world-space @p normal points down, and drops it to the ground.
    void layFlat(const Eigen::Vector3d& normal);

    /// @}
    /// @name Mates
    /// A mate leaves the selection only the freedom that keeps it, until the selection changes, releaseMates() is
    /// called, or something else moves the parts out of it. Nothing is stored in the scene.
    /// @{

    /// Makes two flat shapes flush, or two round ones coaxial, as one edit. It selects and moves the part that @p
    /// moving belongs to, or moves the whole selection if that part is in it. @p fixed needs no object. The point of @p
    /// moving comes as near to that of @p fixed as earlier mates and contact allow. Earlier mates are released only if
    /// they prevent this one.
    ///
    /// Returns false, and changes nothing, if the shapes do not match, or if a lock, limits or contact prevent the
    /// mate.
    bool mate(const AnalyticShape& moving, const AnalyticShape& fixed, MateSense sense = MateSense::Usual);
    /// Turns the latest mate round, during its drag or after it. Returns false if there is none, or if it cannot be
    /// done.
    bool flipMate();
    /// Returns the number of mates that hold the selection.
    qsizetype mateCount() const;
    /// Frees the selection from its mates. Nothing moves.
    void releaseMates();

    /// @}

Q_SIGNALS:
    /// This signal is emitted when @p edit begins.
    void started(const grip3d::Edit& edit);
    /// This signal is emitted when the translation changes. @p offset is the total translation, in world space. If the
    /// edit abandons its translation, the signal is emitted with a zero offset.
    void translating(const Eigen::Vector3d& offset);
    /// This signal is emitted when the rotation changes. @p rotation is the total rotation, about a world-space axis
    /// through the pivot. Its angle can exceed a full turn.
    void rotated(const Eigen::AngleAxisd& rotation);
    /// This signal is emitted when the scale changes. @p factors is the total scale about the pivot, along the axes of
    /// Edit::frame.
    void scaled(const Eigen::Vector3d& factors);
    /// This signal is emitted after @p edit has been committed and its undo command has been pushed.
    void finished(const grip3d::Edit& edit);
    /// This signal is emitted when an edit ends without changing anything.
    void canceled();
    /// This signal is emitted when the pairs of objects in contacts() change. It is emitted with an empty list of
    /// @p contacts before an edit that had any ends.
    void contactsChanged(const QList<grip3d::Contact>& contacts);
    /// This signal is emitted when settings() changes.
    void settingsChanged();
    /// This signal is emitted when scene() changes, because a different scene was set or the scene was destroyed.
    void sceneChanged();

private:
    friend class EditEngine;
    void replaceScene(Scene* scene);
    std::shared_ptr<EditEngine> m_engine;
    QMetaObject::Connection m_sceneDestroyed;
};

}  // namespace grip3d
