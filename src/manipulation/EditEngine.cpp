#include "manipulation/EditEngine.h"

#include "base/Misuse.h"
#include "camera/Screen.h"
#include "manipulation/SnapSearch.h"
#include "manipulation/Snapper.h"

namespace grip3d {
namespace {

Channels channelsOf(const Displacement& displacement) {
    return Channels()
        .setFlag(MoveChannel, displacement.motion().translation != Vec3::Zero())
        .setFlag(RotateChannel, displacement.turns())
        .setFlag(ScaleChannel, displacement.scales());
}

}  // namespace

bool isUsable(const Motion& motion) {
    return motion.translation.allFinite() && std::isfinite(motion.rotation.angle()) &&
           isPositive(motion.rotation.axis().norm()) && motion.scale.allFinite() && (motion.scale.array() != 0).all();
}

bool isSame(const Motion& a, const Motion& b) {
    return a.translation == b.translation && a.scale == b.scale &&
           a.rotation.angle() * a.rotation.axis() == b.rotation.angle() * b.rotation.axis();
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
    const Step step(*this);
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
    } else if (const decltype(m_selectionRevision) basis(data, data->revision());
               std::exchange(m_selectionRevision, basis) != basis) {
        m_selection = EditSelection(*data, *data->requireAll(data->selection(), "Manipulator"),
                                    State::InLocked | State::InHidden);
    }
    return m_selection;
}

quint64 EditEngine::begin(const EditOptions& options) {
    SceneData* data = sceneData();
    if (m_session || !data || !data->acceptsEdit())
        return 0;
    EditSelection edited =
        options.objects
            ? EditSelection(*data,
                            data->requireAll(*options.objects, "Manipulator::begin").value_or(std::vector<Slot>()),
                            State::InLocked)
            : selection();
    if (edited.isEmpty())
        return 0;

    const Camera camera = m_camera.camera();
    Edit edit{options.text.isEmpty() ? nameOf(options.channel) : options.text,
              options.pivot.value_or(edited.pivot(settings)),
              options.frame ? Quat(options.frame->normalized())
                            : edited.frame(edited.scaleSpace(settings.space), settings, camera),
              {}};
    double least = infinity;
    double greatest = 0;
    edit.changes.reserve(qsizetype(edited.roots().size()));
    for (const Slot slot : edited.roots()) {
        const Node& node = data->node(slot);
        edit.changes.append({node.id, node.transform, node.transform});
        least = std::min(least, node.transform.scale.cwiseAbs().minCoeff());
        greatest = std::max(greatest, node.transform.scale.cwiseAbs().maxCoeff());
    }
    const bool ownOrigins = !options.pivot && settings.pivot == IndividualOriginsPivot && edited.roots().size() > 1;
    const Displacement rest({}, ownOrigins ? std::nullopt : std::optional(edit.pivot), edit.frame);
    const Quat spaceFrame = edited.frame(settings.space, settings, camera);

    const Step step(*this);
    m_edited = SceneData::of(*scene());
    data->beginPreview({edited.roots(), rest, [this] { cancel(); }});
    m_session = std::make_unique<Session>(
        Session{++m_lastSerial, std::move(edited), edit, options.channel, !options.text.isEmpty(), spaceFrame,
                options.grabbedPoint.value_or(edit.pivot), rest, std::nullopt, least, greatest});
    if (options.grabbedPoint && settings.snapTargets && isInFront(camera, *options.grabbedPoint)) {
        const SnapQuery query{screenPosition(camera, *options.grabbedPoint), settings.snapRadius,
                              SnapToVertices | SnapToEdges, SnapQuery::Owner::Edited};
        if (const std::optional<Snap> feature = findSnap(*data, camera, query))
            m_session->base = feature->point;
    }
    m_signals.started(edit);
    return m_lastSerial;
}

Motion EditEngine::allowed(const Motion& motion, const Subspace& free) const {
    Motion unit = motion;
    if (std::abs(motion.rotation.axis().squaredNorm() - 1) > 1e-14)
        unit.rotation.axis().normalize();
    return m_session->selection.limiter().limit({unit, m_session->displacement.pivot(), m_session->edit.frame}, free);
}

bool EditEngine::staysInRange(const Motion& motion) const {
    return isUsable(motion) && isInRange(m_session->edit.pivot + motion.translation) &&
           motion.scale.cwiseAbs().minCoeff() * m_session->leastScale >= 1 / largestValue &&
           motion.scale.cwiseAbs().maxCoeff() * m_session->greatestScale <= largestValue;
}

bool EditEngine::update(const Motion& motion, const Constraint& constraint) {
    if (!m_session || !staysInRange(motion))
        return false;
    const Step step(*this);
    const Session& now = *m_session;
    const Quat frame = constraint.frame ? Quat(constraint.frame->normalized()) : now.spaceFrame;
    SnappedMotion wanted{{partAlong(motion.translation, frame, constraint.axes), motion.rotation, motion.scale},
                         std::nullopt};
    if (constraint.snapping != Snapping::Off && settings.snapEnabled == (constraint.snapping == Snapping::AsSet)) {
        const Camera camera = m_camera.camera();
        const Vec3 ownUp = axisOf(now.selection.frame(LocalSpace, settings, camera), upIndex(m_camera.upAxis()));
        wanted = Snapper{*m_edited, camera,         settings, constraint, now.selection.limiter(),
                         frame,     now.edit.pivot, now.base, ownUp}
                     .snapped(wanted.motion);
    }
    const Subspace free(frame, constraint.axes);
    Motion result = allowed(wanted.motion, free);
    if (motionHook) {
        const quint64 serial = now.serial;
        const std::optional<Motion> answer = Manipulator::MotionHook(motionHook)(result);
        if (!answer || !isRunning(serial) ||
            !require(isUsable(*answer), "Manipulator::MotionHook", "unusable motion:", answer->translation,
                     answer->rotation.angle(), answer->scale))
            return false;
        result = isSame(*answer, result) ? result : allowed(*answer, Subspace());
    }
    if (!staysInRange(result))
        return false;
    show(result, isSame(result, wanted.motion) ? wanted.snap : std::nullopt);
    return true;
}

void EditEngine::show(const Motion& motion, const std::optional<Snap>& snap) {
    m_session->displacement = Displacement(motion, m_session->displacement.pivot(), m_session->edit.frame);
    m_session->snap = snap;
    m_signals.moved(motion);
    SceneUpdate(m_edited)->setDisplacement(m_session->displacement);
}

void EditEngine::restart(Channel channel, const Quat& frame) {
    const Step step(*this);
    m_session->channel = channel;
    m_session->edit.frame = frame;
    show({}, std::nullopt);
}

void EditEngine::setBase(const Vec3& point) {
    m_session->base = point;
}

Edit EditEngine::currentEdit() const {
    if (!m_session)
        return {};
    Edit edit = m_session->edit;
    if (const Channels channels = channelsOf(m_session->displacement); !m_session->hasOwnText)
        edit.text = nameOf(channels && (channels & ~MoveChannel) != m_session->channel ? channels : m_session->channel);
    Change* change = edit.changes.data();
    for (const Slot slot : m_session->selection.roots())
        (change++)->after = m_edited->shownTransform(slot);
    return edit;
}

void EditEngine::commit(const Edit& edit, std::optional<UndoGroup> group) {
    const auto changes = [](const Change& change) { return change.after != change.before; };
    const auto isValid = [](const Change& change) { return change.after.isValid(); };
    if (!m_session || std::none_of(edit.changes.begin(), edit.changes.end(), changes) ||
        !std::all_of(edit.changes.begin(), edit.changes.end(), isValid))
        return cancel();
    const Step step(*this);
    const std::unique_ptr<Session> ended = std::move(m_session);
    const std::shared_ptr<SceneData> edited = std::move(m_edited);
    const SceneUpdate scene(edited);
    m_signals.finished(edit);
    scene->endPreview();
    for (qsizetype i = 0; i < edit.changes.size(); ++i) {
        if (changes(edit.changes[i]))
            scene->setTransform(ended->selection.roots()[i], edit.changes[i].after);
    }
    if (undoStack)
        undoStack->push(new EditCommand(*this->scene(), edit, group));
}

void EditEngine::cancel() {
    if (!m_session)
        return;
    const Step step(*this);
    m_session.reset();
    m_signals.canceled();
    SceneUpdate(std::move(m_edited))->endPreview();
}

}  // namespace grip3d
