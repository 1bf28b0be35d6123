#pragma once

#include "manipulation/EditSelection.h"
#include "manipulation/EditSignals.h"
#include "manipulation/EditTarget.h"
#include "manipulation/Enlisted.h"
#include "manipulation/Gauge.h"
#include "manipulation/contact/Collider.h"
#include "manipulation/mates/HeldMates.h"
#include "manipulation/mates/MateSearch.h"
#include "scene/Sight.h"

#include <grip3d/CameraController.h>

#include <QPointer>
#include <QUndoStack>

namespace grip3d {

class ObjectsTarget;

/// What EditEngine::begin() needs besides the public options.
struct EditPlan {
    EditOptions options = {};
    std::shared_ptr<EditTarget> target = {};  // by default, the objects that the options name, or else the selection
    std::shared_ptr<Gauge> gauge = {};
    std::optional<UndoGroup> group = {};   // by default, a new one
    std::optional<Vec3> matePoint = {};    // on the face that mates; by default, the grabbed point
    std::shared_ptr<SlotSet> exempt = {};  // from contact
};

/// An edit that has been committed, with all that is needed to amend it.
struct FinishedEdit {
    Edit edit;  // without the enlisted objects
    Displacement displacement;
    UndoGroup group;
    bool isMate;  // it has no number that could be amended
};

/// The mate that a drag makes.
struct MateDrag {
    std::optional<Vec3> grabbed;
    std::optional<MateSource> source = {};
    std::optional<Mate> current = {};
    MateSense sense = MateSense::Usual;
};

/// How objects get to the next motion while collisions are enabled.
enum class Travel {
    Swept,
    JumpsIfClear  // as on leaving a mate, where the part may have no room to turn back
};

/// The edit in progress.
struct Session {
    quint64 serial;
    std::shared_ptr<SceneData> scene;  // whose edit lock it holds, and to which it snaps
    std::shared_ptr<EditTarget> target;
    Edit edit;  // as it began, without its changes
    Channel channel;
    bool hasOwnText;
    Quat spaceFrame;
    Vec3 base;  // the point that snaps
    Displacement displacement;
    std::optional<Snap> snap;
    /// The camera in which the objects were grabbed, until the base has moved to the vertex or edge next to it.
    std::optional<Camera> grabbedIn;
    std::shared_ptr<Gauge> gauge;
    UndoGroup group;
    Enlisted enlisted = {};
    /// The objects that the host changes in answer to the edit. A snap to them would chase its own result.
    SlotSet followers = {};
    std::pair<Motion, Constraint> lastUpdate = {};
    MateDrag mating = {};

    std::shared_ptr<SlotSet> exempt = {};     // from contact
    std::unique_ptr<Collider> collider = {};  // null unless the target is made of objects
    Travel travel = Travel::Swept;
    QList<Contact> contacts = {};
    std::optional<Gap> gap = {};
    Vec3 trail = Vec3::Zero();  // a translation a few pixels behind the present one, which gives the move's direction
};

/// The private data of a Manipulator, which tools use directly. It does not check its arguments. It is shared, so
/// that it outlives a Manipulator that a slot deletes in the middle of a call.
class EditEngine : public std::enable_shared_from_this<EditEngine> {
public:
    EditEngine(Manipulator* owner, CameraController& camera) : m_camera(camera), m_signals(owner) {}
    static const std::shared_ptr<EditEngine>& of(const Manipulator& manipulator) { return manipulator.m_engine; }

    EditSignals& pendingSignals() { return m_signals; }
    /// Holds the Manipulator's signals until the result goes out of scope.
    [[nodiscard]] SignalBatch<EditEngine> holdSignals() { return SignalBatch(weak_from_this().lock()); }

    Scene* scene() const { return m_scene ? m_scene.data() : m_fallbackScene; }
    /// Sets the scene to use while no other is set, so that a view always has one.
    void setFallbackScene(Scene* scene) { m_fallbackScene = scene; }
    /// Null without a scene.
    SceneData* sceneData() const { return scene() ? SceneData::of(*scene()).get() : nullptr; }
    void setScene(Scene* scene);
    const CameraController& cameraController() const { return m_camera; }
    Ground ground() const { return {m_camera.upAxis(), m_camera.groundHeight()}; }
    /// Call it when the Manipulator is destroyed.
    void close();

    /// The selected objects that can be edited.
    const EditSelection& selection();
    /// Null without an edit.
    const Session* session() const { return m_session.get(); }
    /// Slots run within every call and may end the edit, so callers check this before their next call.
    bool isRunning(quint64 serial) const { return m_session && m_session->serial == serial; }
    Edit currentEdit() const;
    /// Whether the target can store the result. update() ignores a motion for which it cannot.
    bool staysInRange(const Motion& motion) const;

    bool canBegin() const;
    /// Returns the new session's serial, or 0.
    quint64 begin(const EditPlan& plan);
    /// Returns false if the motion was refused, and the last one stays. A caller that does not wait for large meshes
    /// should repeat the update while isWaiting().
    bool update(const Motion& motion, const Constraint& constraint,
                MeshData::Patience patience = MeshData::Patience::Waits);
    bool isWaiting() const {
        return m_session && settings.collisionsEnabled && m_session->collider && m_session->collider->isWaiting();
    }
    /// Returns nothing if the edit was cancelled instead.
    std::optional<FinishedEdit> commit();
    void cancel();
    void enlist(const std::vector<Slot>& objects);

    /// Is called just before the commit, with the motion that the limits and the hook have allowed.
    using Previewed = std::function<void(const Motion&)>;
    /// Makes a whole edit of `motion`, without snapping. Returns false if it was refused.
    bool perform(const EditPlan& plan, const Motion& motion, const Previewed& previewed = {});
    /// Likewise, to give the objects of `done` the transforms that `total` would have given them, in the same undo
    /// step.
    bool amend(const FinishedEdit& done, const Motion& total, const Previewed& previewed);
    /// Makes a whole edit that rotates the selection about `pivot`, and lowers it by `drop`. With collisions, the
    /// rotation has `lift` to clear what the objects stand on.
    void lower(const QString& text, const Vec3& pivot, const Eigen::AngleAxisd& turn, double lift, double drop);
    /// Returns null if none of the objects can be edited.
    std::shared_ptr<ObjectsTarget> objectsTarget(const std::optional<QList<ObjectId>>& objects);

    /// See Manipulator. The moving part must be selected.
    bool mate(const Mate& mate);
    bool flipMate();
    const HeldMates& heldMates();
    void setHeldMates(HeldMates mates);

    /// Resets the motion, to continue the edit with another channel or other scale axes.
    void restart(Channel channel, const Quat& frame);
    void setBase(const Vec3& point);
    void setGauge(std::shared_ptr<Gauge> gauge) { m_session->gauge = std::move(gauge); }

    ManipulatorSettings settings;
    Sight sight;
    QPointer<QUndoStack> undoStack;
    Manipulator::MotionHook motionHook;

private:
    Edit editOfTarget() const;
    std::unique_ptr<Session> endSession();
    void moveBaseToFeature();
    Displacement displacementOf(const Motion& motion) const;
    Reach reachTowards(const Motion& motion, const Subspace& free);
    /// Passes `reach` through the motion hook and previews it. `snap` is what it snapped to. Returns false if refused.
    bool show(Reach reach, const std::optional<Snap>& snap);
    void preview(const Reach& reach, const std::optional<Snap>& snap);
    void findGap();

    std::optional<Reach> dragToMate(const Motion& motion, const Constraint& constraint, const Subspace& free,
                                    MeshData::Patience patience);
    std::optional<Reach> reachMate(const Mate& mate, const Subspace& free, MateApproach approach);
    std::optional<Mate> mateIfMade(const std::optional<Mate>& mate, const Motion& motion) const;
    bool canMake(const Mate& mate);
    bool performMate(const Mate& mate, const QString& text);

    CameraController& m_camera;
    QPointer<Scene> m_scene;
    Scene* m_fallbackScene = nullptr;
    EditSignals m_signals;
    EditSelection m_selection;
    std::tuple<const SceneData*, quint64, quint64, Ground> m_selectionRevision;
    HeldMates m_mates;
    std::unique_ptr<Session> m_session;
    quint64 m_lastSerial = 0;
};

GRIP3D_PRIVATE_EXPORT bool requireUsable(const ManipulatorSettings& settings, const char* function);
bool isUsable(const Motion& motion);
/// "Move", "Rotate", "Scale" or, for several channels, "Transform".
QString nameOf(Channels channels);

}  // namespace grip3d
