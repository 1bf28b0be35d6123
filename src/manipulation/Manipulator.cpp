#include <grip3d/Manipulator.h>

#include "base/Misuse.h"
#include "manipulation/EditEngine.h"
#include "manipulation/SnapSearch.h"

namespace grip3d {
namespace {

bool isSame(const ManipulatorSettings& a, const ManipulatorSettings& b) {
    const auto tied = [](const ManipulatorSettings& settings) {
        const auto& [space, pivot, frame, point, snaps, targets, length, angle, factor, radius, aligns, collides,
                     showsGap] = settings;
        return std::tie(space, pivot, frame.coeffs(), point, snaps, targets, length, angle, factor, radius, aligns,
                        collides, showsGap);
    };
    return tied(a) == tied(b);
}

}  // namespace

Manipulator::Manipulator(CameraController& camera, QObject* parent)
    : QObject(parent), m_engine(std::make_shared<EditEngine>(this, camera)) {}

Manipulator::~Manipulator() {
    m_engine->close();
}

Scene* Manipulator::scene() const {
    return m_engine->scene();
}

void Manipulator::setScene(Scene* scene) {
    if (scene == this->scene() || (!scene && !m_sceneDestroyed))
        return;
    disconnect(std::exchange(m_sceneDestroyed, {}));
    if (scene)
        m_sceneDestroyed = connect(scene, &QObject::destroyed, this, [this] { replaceScene(nullptr); });
    replaceScene(scene);
}

void Manipulator::replaceScene(Scene* scene) {
    const auto held = m_engine->holdSignals();
    m_engine->setScene(scene);
    Q_EMIT sceneChanged();
}

QUndoStack* Manipulator::undoStack() const {
    return m_engine->undoStack;
}

void Manipulator::setUndoStack(QUndoStack* stack) {
    m_engine->undoStack = stack;
}

ManipulatorSettings Manipulator::settings() const {
    return m_engine->settings;
}

void Manipulator::setSettings(const ManipulatorSettings& settings) {
    if (!requireUsable(settings, "Manipulator::setSettings") || isSame(settings, m_engine->settings))
        return;
    m_engine->settings = settings;
    Q_EMIT settingsChanged();
}

void Manipulator::placeGizmo(const Element& element) {
    const std::optional<Transform> frame = scene() ? scene()->frameOf(element) : std::nullopt;
    if (!frame)
        return;
    ManipulatorSettings placed = settings();
    placed.space = CustomSpace;
    placed.customFrame = frame->rotation;
    placed.pivot = CustomPivot;
    placed.customPivot = frame->position;
    setSettings(placed);
}

void Manipulator::setMotionHook(MotionHook hook) {
    m_engine->motionHook = std::move(hook);
}

bool Manipulator::begin(const EditOptions& options) {
    const Vec3 pivot = options.pivot.value_or(Vec3::Zero());
    const Vec3 grabbed = options.grabbedPoint.value_or(Vec3::Zero());
    const Quat frame = options.frame.value_or(Quat::Identity());
    return require(isInRange(pivot) && isInRange(grabbed) && isRotation(frame), "Manipulator::begin",
                   "unusable pivot, grabbed point or frame:", pivot, grabbed, frame) &&
           m_engine->begin({options}) != 0;
}

void Manipulator::update(const Motion& motion, const Constraint& constraint) {
    const char* function = "Manipulator::update";
    const Quat frame = constraint.frame.value_or(Quat::Identity());
    const QPointF pointer = constraint.pointer.value_or(QPointF());
    if (require(isUsable(motion), function, "unusable motion:", motion.translation, motion.rotation.angle(),
                motion.rotation.axis(), motion.scale) &&
        require(isRotation(frame) && isFinite(pointer), function, "unusable frame or pointer:", frame, pointer))
        m_engine->update(motion, constraint);
}

void Manipulator::commit() {
    m_engine->commit();
}

void Manipulator::cancel() {
    m_engine->cancel();
}

void Manipulator::enlist(const QList<ObjectId>& objects) {
    const char* function = "Manipulator::enlist";
    if (!isActive())
        return;
    if (const auto list = m_engine->session()->scene->requireAll(objects, function))
        m_engine->enlist(*list);
}

bool Manipulator::isActive() const {
    return m_engine->session() != nullptr;
}

Edit Manipulator::currentEdit() const {
    return m_engine->currentEdit();
}

Motion Manipulator::motion() const {
    return isActive() ? m_engine->session()->displacement.motion() : Motion();
}

std::optional<Snap> Manipulator::snap() const {
    return isActive() ? m_engine->session()->snap : std::nullopt;
}

QList<Contact> Manipulator::contacts() const {
    return isActive() ? m_engine->session()->contacts : QList<Contact>();
}

std::optional<Gap> Manipulator::gap() const {
    return isActive() ? m_engine->session()->gap : std::nullopt;
}

std::optional<Snap> Manipulator::snapAt(const QPointF& position, SnapTargets targets) const {
    SceneData* data = m_engine->sceneData();
    if (!data || !require(isFinite(position), "Manipulator::snapAt", "unusable position", position))
        return std::nullopt;
    return findSnap(*data, m_engine->cameraController().camera(), m_engine->sight,
                    {position, m_engine->settings.snapRadius, targets, SnapQuery::Owner::Any});
}

AffineMatrix Manipulator::worldDelta(ObjectId object) const {
    const SceneData* data = m_engine->sceneData();
    Slot slot = data ? data->require(object, "Manipulator::worldDelta") : rootSlot;
    if (slot == rootSlot || !data->node(slot).is(State::InEdited))
        return AffineMatrix::Identity();
    while (!data->node(slot).is(State::Edited))
        slot = data->node(slot).parent;
    const AffineMatrix before = data->node(slot).world;
    AffineMatrix shown = AffineMatrix::Identity();
    for (; data->node(slot).is(State::InEdited); slot = data->node(slot).parent)
        shown = data->shownTransform(slot).matrix() * shown;
    return data->node(slot).world * shown * before.inverse();
}

std::optional<Vec3> Manipulator::pivotPoint() const {
    const EditSelection& selection = m_engine->selection();
    return selection.isEmpty() ? std::nullopt : std::optional(selection.pivot(m_engine->settings));
}

bool requireUsable(const ManipulatorSettings& settings, const char* function) {
    const auto requireStep = [&](double step) {
        return require(step >= 1 / largestValue && step <= largestValue, function, "a step must be positive:", step);
    };
    return requireKnown(settings.space, function) && requireKnown(settings.pivot, function) &&
           requireKnown(settings.snapTargets, SnapToVertices | SnapToEdges | SnapToFaces | SnapToGrid | SnapToMates,
                        function) &&
           requireStep(settings.translationStep) && requireStep(settings.rotationStep) &&
           requireStep(settings.scaleStep) &&
           require(isPositive(settings.snapRadius), function,
                   "the snap radius must be positive:", settings.snapRadius) &&
           require(isRotation(settings.customFrame), function, "unusable frame", settings.customFrame) &&
           require(isInRange(settings.customPivot), function, "unusable pivot", settings.customPivot);
}

}  // namespace grip3d
