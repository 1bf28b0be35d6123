#pragma once

#include "manipulation/EditSelection.h"
#include "manipulation/EditSignals.h"
#include "manipulation/EditTarget.h"

#include <grip3d/CameraController.h>

#include <QPointer>
#include <QUndoStack>

namespace grip3d {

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
    /// Begins an edit of `target`. Returns the new session's serial, or 0.
    quint64 begin(std::shared_ptr<EditTarget> target, const EditOptions& options);
    /// Likewise, for the objects that `options` name, or else the selection.
    quint64 begin(const EditOptions& options);
    /// Returns false if the motion was refused, and the last one stays.
    bool update(const Motion& motion, const Constraint& constraint);
    void commit();
    void cancel();
    /// Makes a whole edit of exactly this motion. `previewed` is called just before the commit.
    void perform(const EditOptions& options, const Motion& motion, const std::function<void()>& previewed = {});

    /// Resets the motion, to continue the edit with another channel or other scale axes.
    void restart(Channel channel, const Quat& frame);
    void setBase(const Vec3& point);

    ManipulatorSettings settings;
    QPointer<QUndoStack> undoStack;
    Manipulator::MotionHook motionHook;

private:
    void moveBaseToFeature();
    Motion limited(const Motion& motion, const Subspace& free) const;
    void preview(const Motion& motion, const std::optional<Snap>& snap);

    CameraController& m_camera;
    QPointer<Scene> m_scene;
    Scene* m_fallbackScene = nullptr;
    EditSignals m_signals;
    EditSelection m_selection;
    std::pair<const SceneData*, quint64> m_selectionRevision;
    std::unique_ptr<Session> m_session;
    quint64 m_lastSerial = 0;
};

GRIP3D_PRIVATE_EXPORT bool requireUsable(const ManipulatorSettings& settings, const char* function);
bool isUsable(const Motion& motion);
/// "Move", "Rotate", "Scale" or, for several channels, "Transform".
QString nameOf(Channels channels);

}  // namespace grip3d
