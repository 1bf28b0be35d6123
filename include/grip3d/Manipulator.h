#pragma once

#include <grip3d/Edit.h>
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

/// What an edit begins with. Whatever is left out comes from the selection and the ManipulatorSettings.
struct EditOptions {
    QString text;                            ///< For the undo menu. Left empty, it is named after what it does.
    Channel channel = MoveChannel;           ///< Names the edit until it has a motion.
    std::optional<QList<ObjectId>> objects;  ///< What to edit; these may be hidden, but not locked.
    std::optional<Eigen::Vector3d> pivot;    ///< In world space.
    std::optional<Quat> frame;  ///< The axes of Motion::scale: by default one object's own, or the space's.
    /// Where the objects are held. Their feature nearest to it, or else the point itself, is what snaps to targets.
    /// Without it, the pivot snaps.
    std::optional<Eigen::Vector3d> grabbedPoint;
};

/// Whether one update snaps.
enum class Snapping {
    AsSet,     ///< As ManipulatorSettings::snapEnabled says.
    Inverted,  ///< The other way.
    Off        ///< Not at all.
};

/// How a proposed Motion is constrained.
struct Constraint {
    Axes axes = AllAxes;                  ///< The axes of #frame that the translation keeps to.
    Snapping snapping = Snapping::AsSet;  ///< Whether it snaps.
    std::optional<Quat> frame;            ///< For #axes and steps; by default, that of the space when the edit began.
    std::optional<QPointF> pointer;       ///< A second place on screen to look for targets.
    /// The size of what is scaled. With it, a scale steps by ManipulatorSettings::translationStep of that size.
    std::optional<Eigen::Vector3d> size;
    std::optional<SnapTargets> targets = {};  ///< In place of ManipulatorSettings::snapTargets.
};

/// The one mechanism that edits transforms. Handles, keys, fingers and host code all drive it the same way: begin(),
/// update() with the total motion so far, then commit() or cancel(). It constrains, snaps and limits each motion,
/// previews it in the Scene, and keeps the undo stack.
///
/// Exactly one finished() or canceled() follows each started(). A slot may do anything, even cancel the edit or
/// remove its objects; the signals that this causes follow the one in progress, so all receivers see one order.
class GRIP3D_EXPORT Manipulator : public QObject {
    Q_OBJECT

public:
    /// Returns the motion to use in place of the @p proposed one, or nothing to keep the last.
    using MotionHook = std::function<std::optional<Motion>(const Motion& proposed)>;

    /// A manipulator that snaps as seen through @p camera, which must outlive it. A widget has its own.
    explicit Manipulator(CameraController& camera, QObject* parent = nullptr);
    /// Cancels an edit in progress.
    ~Manipulator() override;

    /// @name Set-up
    /// @{

    Scene* scene() const;                                   ///< Null without one.
    void setScene(Scene* scene);                            ///< Not owned. It cancels an edit.
    QUndoStack* undoStack() const;                          ///< Null without one.
    void setUndoStack(QUndoStack* stack);                   ///< Not owned. Each finished edit pushes one command.
    ManipulatorSettings settings() const;                   ///< The settings in force.
    void setSettings(const ManipulatorSettings& settings);  ///< An edit in progress keeps its pivot and frame.
    /// Lets the host adjust or refuse each motion after snapping and limits. Limits bind its answer too.
    void setMotionHook(MotionHook hook);

    /// @}
    /// @name Driving an edit
    /// @{

    /// Starts an edit. Returns false if there is nothing to edit, or the scene has an edit already. A selected
    /// object whose ancestor is selected too moves once, with it.
    bool begin(const EditOptions& options = {});
    /// Previews @p motion, the total since begin(). It does nothing once the edit has ended.
    void update(const Motion& motion, const Constraint& constraint = {});
    /// Stores the preview. An edit that has changed nothing is cancelled.
    void commit();
    /// Ends the edit and leaves every transform as it was, bit for bit.
    void cancel();

    bool isActive() const;             ///< Whether an edit is in progress.
    Edit currentEdit() const;          ///< The edit in progress; empty without one.
    Motion motion() const;             ///< The motion that is previewed, after snapping and limits.
    std::optional<Snap> snap() const;  ///< The target that the motion has caught, if any.
    /// What the edit has done to the world matrix of @p object, for hosts that draw it.
    AffineMatrix worldDelta(ObjectId object) const;
    /// The point that an edit of the selection would turn about; nothing if there is nothing to edit.
    std::optional<Eigen::Vector3d> pivotPoint() const;

    /// @}
    /// @name Commands
    /// Each is one whole edit, with limits, signals and undo. They do nothing while another is in progress.
    /// @{

    /// Gives each of @p objects the transform at the same index of @p transforms, as far as its limits allow. For
    /// several objects there is no shared motion to signal, so only started() and finished() come; with a
    /// MotionHook, they are edited one by one within one undo step.
    ///
    /// A change of rotation keeps the object's shape: Transform::correction is worked out for it, unless the given
    /// transform brings a new correction of its own.
    void place(const QList<ObjectId>& objects, const QList<Transform>& transforms, const QString& text = {});
    /// Sets @p channels of the selection's transforms back to their defaults. Resetting the scale also removes the
    /// shear that an object has kept from a former parent.
    void reset(Channels channels);
    /// Moves the selection along the up axis until its lowest vertex is on the ground.
    void dropToGround();
    /// Turns the selection so that a face with the world-space @p normal looks down, and drops it to the ground.
    void layFlat(const Eigen::Vector3d& normal);

    /// @}

Q_SIGNALS:
    /// An edit has begun.
    void started(const grip3d::Edit& edit);
    /// The total translation, in world space, is now @p offset. A motion that is abandoned reports zero.
    void translating(const Eigen::Vector3d& offset);
    /// The total rotation, about a world axis through the pivot, is now @p rotation. It runs past a full turn.
    void rotated(const Eigen::AngleAxisd& rotation);
    /// The total scale, along the axes of Edit::frame from the pivot, is now @p factors.
    void scaled(const Eigen::Vector3d& factors);
    /// The edit is committed, and its undo command pushed.
    void finished(const grip3d::Edit& edit);
    /// The edit has ended without a change.
    void canceled();
    /// Emitted when settings() changes.
    void settingsChanged();
    /// scene() is another, because it was set or the last one was destroyed.
    void sceneChanged();

private:
    friend class EditEngine;
    void replaceScene(Scene* scene);
    std::shared_ptr<EditEngine> m_engine;
    QMetaObject::Connection m_sceneDestroyed;
};

}  // namespace grip3d
