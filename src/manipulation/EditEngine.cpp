#include "manipulation/EditEngine.h"

#include "base/Misuse.h"
#include "camera/Screen.h"
#include "manipulation/ObjectsTarget.h"
#include "manipulation/SnapSearch.h"
#include "manipulation/Snapper.h"

namespace grip3d {
namespace {

Channels channelsOf(const Displacement& displacement) {
    return Channels()
        .setFlag(MoveChannel, displacement.motion().translation != Vec3::Zero())
        .setFlag(RotateChannel, displacement.rotates())
        .setFlag(ScaleChannel, displacement.scales());
}

}  // namespace

bool isUsable(const Motion& motion) {
    return motion.translation.allFinite() && std::isfinite(motion.rotation.angle()) &&
           isPositive(motion.rotation.axis().norm()) && motion.scale.allFinite() && (motion.scale.array() != 0).all();
}

QString nameOf(Channels channels) {
    switch (channels.toInt()) {
    case MoveChannel: return Manipulator::tr("Move");
    case RotateChannel: return Manipulator::tr("Rotate");
    case ScaleChannel: return Manipulator::tr("Scale");
    default: return Manipulator::tr("Transform");
    }
}

void EditEngine::setScene(Scene* scene) {
    const auto held = holdSignals();
    m_scene = scene;
    m_selectionRevision = {};
    cancel();
}

void EditEngine::close() {
    setScene(nullptr);
    m_signals.close();
}

const EditSelection& EditEngine::selection() {
    SceneData* data = sceneData();
    if (!data) {
        m_selection = {};
    } else if (const decltype(m_selectionRevision) basis(data, data->changes().revision());
               std::exchange(m_selectionRevision, basis) != basis) {
        m_selection = EditSelection(*data, *data->requireAll(data->selection(), "Manipulator"),
                                    State::InLocked | State::InHidden);
    }
    return m_selection;
}

bool EditEngine::canBegin() const {
    return !m_session && sceneData() && sceneData()->editLock().isAvailable();
}

std::shared_ptr<ObjectsTarget> EditEngine::objectsTarget(const std::optional<QList<ObjectId>>& objects) {
    if (!canBegin())
        return nullptr;
    SceneData& data = *sceneData();
    EditSelection editable =
        objects ? EditSelection(data, data.requireAll(*objects, "Manipulator::begin").value_or(std::vector<Slot>()),
                                State::InLocked)
                : selection();
    return editable.isEmpty() ? nullptr : std::make_shared<ObjectsTarget>(*scene(), std::move(editable));
}

quint64 EditEngine::begin(const EditPlan& plan) {
    const EditOptions& options = plan.options;
    std::shared_ptr<EditTarget> target = plan.target ? plan.target : objectsTarget(options.objects);
    if (!canBegin() || !target)
        return 0;
    const Camera camera = m_camera.camera();
    const Edit edit{options.text.isEmpty() ? nameOf(options.channel) : options.text,
                    options.pivot.value_or(target->pivot(settings)),
                    options.frame ? Quat(options.frame->normalized())
                                  : target->frame(target->scaleSpace(settings.space), settings, camera),
                    {}};
    const bool ownOrigins = !options.pivot && target->usesOwnOrigins(settings);
    const Displacement rest({}, ownOrigins ? std::nullopt : std::optional(edit.pivot), edit.frame);
    const Quat spaceFrame = target->frame(settings.space, settings, camera);

    const auto held = holdSignals();
    const SceneUpdate data(SceneData::of(*scene()));
    data->editLock().acquire([this] { cancel(); });
    target->begin(rest);
    m_session = std::make_unique<Session>(Session{++m_lastSerial, SceneData::of(*scene()), std::move(target), edit,
                                                  options.channel, !options.text.isEmpty(), spaceFrame,
                                                  options.grabbedPoint.value_or(edit.pivot), rest, std::nullopt,
                                                  std::nullopt, plan.gauge, plan.group ? *plan.group : newUndoGroup()});
    if (!m_session->target->isRigid())
        data->changes().addDirtySet(&m_session->followers);
    if (options.grabbedPoint && isInFront(camera, *options.grabbedPoint))
        m_session->grabbedIn = camera;
    if (settings.snapTargets)
        moveBaseToFeature();
    m_signals.started(currentEdit());
    return m_lastSerial;
}

// The search needs the edges of the meshes, so an edit that has no snap targets does not make it.
void EditEngine::moveBaseToFeature() {
    Session& now = *m_session;
    const std::optional<Camera> camera = std::exchange(now.grabbedIn, std::nullopt);
    if (!camera)
        return;
    const SceneUpdate data(now.scene);
    const bool hasMoved = channelsOf(now.displacement) != Channels();
    if (hasMoved)
        now.target->preview(Displacement({}, now.displacement.pivot(), now.edit.frame));
    const SnapQuery query{screenPosition(*camera, now.base), settings.snapRadius, SnapToVertices | SnapToEdges,
                          SnapQuery::Owner::Edited};
    if (const std::optional<Snap> feature = findSnap(*data, *camera, sight, query))
        now.base = feature->point;
    if (hasMoved)
        now.target->preview(now.displacement);
}

Motion EditEngine::limited(const Motion& motion, const Subspace& free) const {
    Motion unit = motion;
    if (std::abs(motion.rotation.axis().squaredNorm() - 1) > 1e-14)
        unit.rotation.axis().normalize();
    return m_session->target->limited({unit, m_session->displacement.pivot(), m_session->edit.frame}, free);
}

bool EditEngine::staysInRange(const Motion& motion) const {
    return isUsable(motion) && isInRange(m_session->edit.pivot + motion.translation) &&
           m_session->target->canStore(motion);
}

bool EditEngine::update(const Motion& motion, const Constraint& constraint) {
    if (!m_session || !staysInRange(motion))
        return false;
    const auto held = holdSignals();
    const quint64 serial = m_session->serial;
    if (constraint.targets.value_or(settings.snapTargets))
        moveBaseToFeature();
    if (!isRunning(serial))
        return false;
    const Session& now = *m_session;
    const Quat frame = constraint.frame ? Quat(constraint.frame->normalized()) : now.spaceFrame;
    SnappedMotion wanted{{partAlong(motion.translation, frame, constraint.axes), motion.rotation, motion.scale},
                         std::nullopt};
    if (constraint.snapping != Snapping::Off && settings.snapEnabled == (constraint.snapping == Snapping::AsSet)) {
        const Camera camera = m_camera.camera();
        const Vec3 localUp = axisOf(now.target->frame(LocalSpace, settings, camera), upIndex(m_camera.upAxis()));
        wanted = Snapper{now, camera, sight, settings, constraint, frame, localUp}.snapped(wanted.motion);
    }
    const Subspace free(frame, constraint.axes);
    Motion result = limited(wanted.motion, free);
    if (motionHook && now.target->isRigid()) {
        const std::optional<Motion> answer = Manipulator::MotionHook(motionHook)(result);
        if (!answer || !isRunning(serial) ||
            !require(isUsable(*answer), "Manipulator::MotionHook", "unusable motion:", answer->translation,
                     answer->rotation.angle(), answer->scale))
            return false;
        result = isSame(*answer, result) ? result : limited(*answer, Subspace());
    }
    if (!staysInRange(result))
        return false;
    preview(result, isSame(result, wanted.motion) ? wanted.snap : std::nullopt);
    return true;
}

void EditEngine::preview(const Motion& motion, const std::optional<Snap>& snap) {
    m_session->displacement = Displacement(motion, m_session->displacement.pivot(), m_session->edit.frame);
    m_session->snap = snap;
    if (m_session->target->isRigid())
        m_signals.moved(motion);
    const SceneUpdate data(m_session->scene);
    m_session->target->preview(m_session->displacement);
}

void EditEngine::restart(Channel channel, const Quat& frame) {
    const auto held = holdSignals();
    m_session->channel = channel;
    m_session->edit.frame = frame;
    preview({}, std::nullopt);
}

void EditEngine::setBase(const Vec3& point) {
    m_session->base = point;
    m_session->grabbedIn.reset();
}

Edit EditEngine::currentEdit() const {
    if (!m_session)
        return {};
    Edit edit = editOfTarget();
    edit.changes += m_session->enlisted.changes(*m_session->scene);
    return edit;
}

Edit EditEngine::editOfTarget() const {
    Edit edit = m_session->edit;
    if (const Channels channels = channelsOf(m_session->displacement); !m_session->hasOwnText)
        edit.text = nameOf(channels && (channels & ~MoveChannel) != m_session->channel ? channels : m_session->channel);
    edit.changes = m_session->target->changes();
    return edit;
}

void EditEngine::enlist(const std::vector<Slot>& objects) {
    for (const Slot top : objects) {
        m_session->enlisted.add(*m_session->scene, top);
        m_session->scene->table().forSubtree(top, [this](Slot slot) { m_session->followers.insert(slot); });
    }
}

std::unique_ptr<Session> EditEngine::endSession() {
    m_session->scene->changes().removeDirtySet(&m_session->followers);
    m_session->scene->editLock().release();
    return std::move(m_session);
}

std::optional<FinishedEdit> EditEngine::commit() {
    if (!m_session)
        return std::nullopt;
    FinishedEdit own{editOfTarget(), m_session->displacement, m_session->group};
    const QList<Change> enlisted = m_session->enlisted.changes(*m_session->scene);
    if (!m_session->target->isChangedBy(own.edit.changes)) {
        if (enlisted.isEmpty()) {
            cancel();
            return std::nullopt;
        }
        for (Change& change : own.edit.changes)
            change.after = change.before;
    }
    Edit edit = own.edit;
    if (!enlisted.isEmpty())
        edit.changes += enlisted;
    const auto held = holdSignals();
    const std::unique_ptr<Session> ended = endSession();
    const SceneUpdate data(ended->scene);
    m_signals.finished(edit);
    std::optional<ValueChange> value = ended->target->commit(own.edit.changes);
    if (undoStack && (value || !edit.changes.isEmpty()))
        undoStack->push(new EditCommand(*scene(), edit, std::move(value), ended->group));
    return own;
}

void EditEngine::cancel() {
    if (!m_session)
        return;
    const auto held = holdSignals();
    const std::shared_ptr<const Session> ended = endSession();
    const SceneUpdate data(ended->scene);
    m_signals.movedBack();
    ended->target->cancel();
    // The host moves its objects once more in the slots that report the way back, and not to the exact bit.
    if (!ended->enlisted.isEmpty()) {
        ended->enlisted.restore(*data);
        m_signals.post([ended] { ended->enlisted.restore(*SceneUpdate(ended->scene)); });
    }
    m_signals.canceled();
    ended->target->reportCanceled();
}

}  // namespace grip3d
