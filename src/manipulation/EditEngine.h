#pragma once

#include <grip3d/CameraController.h>
#include <grip3d/Manipulator.h>

#include "manipulation/EditCommand.h"
#include "manipulation/EditSelection.h"
#include "manipulation/EditSignals.h"

#include <QPointer>
#include <QUndoStack>

namespace grip3d {

/// The edit in progress.
struct Session {
    quint64 serial;
    EditSelection selection;
    Edit edit;  // as it began
    Channel channel;
    bool hasOwnText;
    Quat spaceFrame;
    Vec3 base;  // the point that snaps
    Displacement displacement;
    std::optional<Snap> snap;
    double leastScale, greatestScale;
};

/// The state behind a Manipulator, as the tools use it. Its arguments have been checked. It is shared, so that it
/// outlasts a Manipulator that a slot deletes in the middle of a call.
class EditEngine : public std::enable_shared_from_this<EditEngine> {
public:
    EditEngine(Manipulator* owner, CameraController& camera) : m_camera(camera), m_signals(owner) {}
    static const std::shared_ptr<EditEngine>& of(const Manipulator& manipulator) { return manipulator.m_engine; }

    /// Holds the signals, and keeps the engine alive, until a step is complete.
    class Step {
    public:
        explicit Step(EditEngine& engine) : m_engine(engine.weak_from_this().lock()) { m_engine->m_signals.hold(); }
        ~Step() { m_engine->m_signals.release(); }
        Q_DISABLE_COPY_MOVE(Step)

    private:
        std::shared_ptr<EditEngine> m_engine;
    };

    Scene* scene() const { return m_scene ? m_scene.data() : m_fallbackScene; }
    /// Stands in whenever no scene is set, so that a widget always has one.
    void setFallbackScene(Scene* scene) { m_fallbackScene = scene; }
    /// Null without a scene.
    SceneData* sceneData() const { return scene() ? SceneData::of(*scene()).get() : nullptr; }
    void setScene(Scene* scene);
    const CameraController& cameraController() const { return m_camera; }
    void close();

    /// Of the selection.
    const EditSelection& selection();
    /// Null without an edit.
    const Session* session() const { return m_session.get(); }
    /// Slots run within every step, so a driver asks this before each next one.
    bool isRunning(quint64 serial) const { return m_session && m_session->serial == serial; }
    Edit currentEdit() const;

    /// Whether the edited objects could store it. An update that they could not is ignored.
    bool staysInRange(const Motion& motion) const;

    /// Returns the new session's serial, or 0.
    quint64 begin(const EditOptions& options);
    /// Returns false if the motion was refused, and the last one stays.
    bool update(const Motion& motion, const Constraint& constraint);
    void commit() { commit(currentEdit()); }
    /// Commits other transforms than the previewed ones.
    void commit(const Edit& edit, std::optional<UndoGroup> group = {});
    void cancel();
    /// A whole edit of exactly this motion.
    void perform(const EditOptions& options, const Motion& motion);
    /// Returns to rest, to go on with another channel or other scale axes.
    void restart(Channel channel, const Quat& frame);
    void setBase(const Vec3& point);

    ManipulatorSettings settings;
    QPointer<QUndoStack> undoStack;
    Manipulator::MotionHook motionHook;

private:
    Motion allowed(const Motion& motion, const Subspace& free) const;

    void show(const Motion& motion, const std::optional<Snap>& snap);

    CameraController& m_camera;
    QPointer<Scene> m_scene;
    Scene* m_fallbackScene = nullptr;
    EditSignals m_signals;
    EditSelection m_selection;
    std::pair<const SceneData*, quint64> m_selectionRevision;  // the scene, and its revision
    std::unique_ptr<Session> m_session;
    std::shared_ptr<SceneData> m_edited;
    quint64 m_lastSerial = 0;
};

bool requireUsable(const ManipulatorSettings& settings, const char* function);
bool isUsable(const Motion& motion);
bool isSame(const Motion& a, const Motion& b);
/// "Move", "Rotate", "Scale" or, for several, "Transform".
QString nameOf(Channels channels);

}  // namespace grip3d
