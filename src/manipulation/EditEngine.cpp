#include "manipulation/EditEngine.h"

#include "base/Misuse.h"
#include "camera/Screen.h"
#include "manipulation/ObjectsTarget.h"
#include "manipulation/SnapSearch.h"
#include "manipulation/Snapper.h"
#include "manipulation/contact/Journey.h"

namespace grip3d {
namespace {

Channels channelsOf(const Displacement& displacement) {
    return Channels()
        .setFlag(MoveChannel, displacement.motion().translation != Vec3::Zero())
        .setFlag(RotateChannel, displacement.rotates())
        .setFlag(ScaleChannel, displacement.scales());
}

Snap snapOf(const Mate& mate) {
    const AnalyticShape& fixed = mate.fixed;
    return mate.isFlush()
               ? Snap{Snap::Kind::Flush, mate.goal, fixed.object, fixed.direction}
               : Snap{Snap::Kind::Coaxial, fixed.point, fixed.object, Vec3::Zero(), fixed.direction, fixed.radius};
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
    m_mates.clear();
    cancel();
}

void EditEngine::close() {
    setScene(nullptr);
    m_signals.close();
}

const EditSelection& EditEngine::selection() {
    SceneData* data = sceneData();
    if (!data)
        return m_selection = {};
    // A mate also depends on the object that it is with.
    const ChangeTracker& changes = data->changes();
    const decltype(m_selectionRevision) basis(data, changes.subjectRevision(),
                                              m_mates.isEmpty() ? 0 : changes.revision(), ground());
    if (std::exchange(m_selectionRevision, basis) != basis) {
        m_selection = EditSelection(*data, *data->requireAll(data->selection(), "Manipulator"),
                                    State::InLocked | State::InHidden, ground());
        m_mates.dropEnded(*data);
        if (const std::optional<Freedom> freedom = m_mates.freedom(*data); freedom && !m_selection.isEmpty())
            m_selection.confineTo(*freedom);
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
                                State::InLocked, ground())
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
    m_session->exempt = plan.exempt ? plan.exempt : std::make_shared<SlotSet>();
    if (data->preview())
        m_session->collider = std::make_unique<Collider>(*data, *m_session->exempt);
    if (m_session->target->isRigid())
        m_session->mating.grabbed = plan.matePoint ? plan.matePoint : options.grabbedPoint;
    if (options.grabbedPoint && isInFront(camera, *options.grabbedPoint))
        m_session->grabbedIn = camera;
    if (settings.snapTargets & ~SnapToMates)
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

Displacement EditEngine::displacementOf(const Motion& motion) const {
    Motion unit = motion;
    unit.rotation.axis() = unitVector(motion.rotation.axis());
    return {unit, m_session->displacement.pivot(), m_session->edit.frame};
}

Reach EditEngine::reachTowards(const Motion& motion, const Subspace& free) {
    Session& now = *m_session;
    if (!settings.collisionsEnabled || !now.collider)
        return {now.target->limited(displacementOf(motion), free)};
    if (now.travel == Travel::JumpsIfClear) {
        if (Journey journey(*now.scene, *now.collider, now.target->limiter());
            journey.jumpTo(now.target->limited(displacementOf(motion), free))) {
            now.travel = Travel::Swept;
            return {journey.motion()};
        }
    }
    return now.target->limitedByContact(displacementOf(motion), free, *now.collider);
}

bool EditEngine::staysInRange(const Motion& motion) const {
    return isUsable(motion) && isInRange(m_session->edit.pivot + motion.translation) &&
           m_session->target->canStore(motion);
}

bool EditEngine::update(const Motion& motion, const Constraint& constraint, MeshData::Patience patience) {
    if (!m_session || !staysInRange(motion))
        return false;
    const auto held = holdSignals();
    const quint64 serial = m_session->serial;
    const SnapTargets targets = constraint.targets.value_or(settings.snapTargets);
    if (targets & ~SnapToMates)
        moveBaseToFeature();
    if (!isRunning(serial))
        return false;
    Session& now = *m_session;
    now.lastUpdate = {motion, constraint};
    if (now.collider && (settings.collisionsEnabled || settings.gapVisible))
        now.collider->beginUpdate(patience);
    const Quat frame = constraint.frame ? Quat(constraint.frame->normalized()) : now.spaceFrame;
    const Subspace free(frame, constraint.axes);
    SnappedMotion wanted{{partAlong(motion.translation, frame, constraint.axes), motion.rotation, motion.scale},
                         std::nullopt};
    if (constraint.snapping != Snapping::Off && settings.snapEnabled == (constraint.snapping == Snapping::AsSet)) {
        if (const std::optional<Reach> mated =
                targets.testFlag(SnapToMates) ? dragToMate(motion, constraint, free, patience) : std::nullopt)
            return show(*mated, std::nullopt);
        const Camera camera = m_camera.camera();
        const Vec3 localUp = axisOf(now.target->frame(LocalSpace, settings, camera), upIndex(m_camera.upAxis()));
        wanted = Snapper{now, camera, sight, settings, constraint, frame, localUp}.snapped(wanted.motion);
    }
    if (now.mating.current)
        now.travel = Travel::JumpsIfClear;
    const Reach reach = reachTowards(wanted.motion, free);
    return show(reach, isSame(reach.motion, wanted.motion) ? wanted.snap : std::nullopt);
}

bool EditEngine::show(Reach reach, const std::optional<Snap>& snap) {
    const quint64 serial = m_session->serial;
    const Motion proposed = reach.motion;
    if (motionHook && m_session->target->isRigid()) {
        const std::optional<Motion> answer = Manipulator::MotionHook(motionHook)(proposed);
        const bool isAccepted =
            answer && isRunning(serial) &&
            require(isUsable(*answer), "Manipulator::MotionHook", "unusable motion:", answer->translation,
                    answer->rotation.angle(), answer->scale);
        // The objects do not get to where the collider has taken them. The hook may also have changed the scene.
        if (isRunning(serial) && settings.collisionsEnabled && (!isAccepted || !isSame(*answer, proposed))) {
            m_session->collider->forgetOverlaps();
            m_session->collider->followScene();
        }
        if (!isAccepted)
            return false;
        if (!isSame(*answer, proposed)) {
            const std::optional<Mate> mate = reach.mate;
            reach = reachTowards(*answer, Subspace());
            reach.mate = mateIfMade(mate, reach.motion);
        }
    }
    if (!staysInRange(reach.motion))
        return false;
    preview(reach, isSame(reach.motion, proposed) ? snap : std::nullopt);
    if (isRunning(serial))
        findGap();
    return true;
}

void EditEngine::preview(const Reach& reach, const std::optional<Snap>& snap) {
    Session& now = *m_session;
    now.displacement = Displacement(reach.motion, now.displacement.pivot(), now.edit.frame);
    // The jump into a mate or out of it is no direction of motion.
    if (now.mating.current.has_value() != reach.mate.has_value())
        now.trail = reach.motion.translation;
    now.mating.current = reach.mate;
    now.snap = reach.mate ? snapOf(*reach.mate) : snap;
    now.contacts = reach.contacts;
    now.gap.reset();
    if (now.target->isRigid())
        m_signals.moved(reach.motion);
    m_signals.touched(reach.contacts);
    const SceneUpdate data(now.scene);
    now.target->preview(now.displacement);
}

void EditEngine::findGap() {
    Session& now = *m_session;
    if (now.collider && !settings.collisionsEnabled)
        now.collider->forgetOverlaps();
    if (!settings.gapVisible || !now.target->isRigid() || now.channel != MoveChannel)
        return;
    const Vec3& translation = now.displacement.motion().translation;
    const std::optional<Mate>& mate = now.mating.current;
    const Vec3 step =
        (mate ? freedomAfter(std::nullopt, mate->fixed).moves() : Subspace()).project(translation - now.trail);
    if (step.norm() <= 1e-12 * translation.norm())
        return;
    const double lag = 12 * std::abs(pixelSizeAt(m_camera.camera(), now.base + translation));
    now.trail = translation - step * std::min(1.0, lag / step.norm());
    if (now.contacts.isEmpty()) {
        now.collider->followScene();
        const double reach = now.scene->index().bvh().bounds().merged(now.scene->previewBounds()).diagonal().norm();
        now.gap = Journey(*now.scene, *now.collider, now.target->limiter()).gapAlong(step.normalized(), reach);
    }
}

void EditEngine::restart(Channel channel, const Quat& frame) {
    const auto held = holdSignals();
    m_session->channel = channel;
    m_session->edit.frame = frame;
    m_session->trail.setZero();
    if (m_session->collider)
        m_session->collider->forgetOverlaps();
    preview({}, std::nullopt);
}

void EditEngine::setBase(const Vec3& point) {
    m_session->base = point;
    m_session->grabbedIn.reset();
    m_session->mating = {point};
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
        edit.text =
            m_session->mating.current
                ? Manipulator::tr("Mate")
                : nameOf(channels && (channels & ~MoveChannel) != m_session->channel ? channels : m_session->channel);
    edit.changes = m_session->target->changes();
    return edit;
}

void EditEngine::enlist(const std::vector<Slot>& objects) {
    for (const Slot top : objects) {
        m_session->enlisted.add(*m_session->scene, top);
        m_session->scene->table().forSubtree(top, [this](Slot slot) {
            m_session->followers.insert(slot);
            m_session->exempt->insert(slot);
        });
    }
}

std::unique_ptr<Session> EditEngine::endSession() {
    m_signals.touched({});
    m_session->scene->changes().removeDirtySet(&m_session->followers);
    m_session->scene->editLock().release();
    return std::move(m_session);
}

std::optional<FinishedEdit> EditEngine::commit() {
    if (!m_session)
        return std::nullopt;
    const std::optional<Mate> mate = m_session->mating.current;
    FinishedEdit own{editOfTarget(), m_session->displacement, m_session->group, mate.has_value()};
    const auto holdMate = [&](const SceneData& data) {
        if (mate) {
            m_mates.add(data, *mate, own.displacement.motion().matrix(own.edit.pivot));
            m_selectionRevision = {};
        }
    };
    const QList<Change> enlisted = m_session->enlisted.changes(*m_session->scene);
    if (!m_session->target->isChangedBy(own.edit.changes)) {
        if (enlisted.isEmpty()) {
            holdMate(*m_session->scene);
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
    holdMate(*data);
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
