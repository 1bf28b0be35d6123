// Manipulator's commands: whole edits made from begin, update and commit.
#include <grip3d/Manipulator.h>

#include "geometry/Misuse.h"
#include "manipulation/EditEngine.h"
#include "scene/MeshData.h"

#include <QHash>

namespace grip3d {
namespace {

const Constraint exactly{AllAxes, Snapping::Off, {}, {}, {}};

// The displacement about an object's own origin and axes that gives it the transform `goal`.
Displacement displacementTo(const Transform& goal, const Node& node, const Node& parent) {
    const Mat3 outer = orthogonalPart(parent.world.linear());
    Motion motion;
    motion.translation = parent.world.linear() * (goal.position - node.transform.position);
    motion.scale = goal.scale.cwiseQuotient(node.transform.scale);
    if (goal.rotation.coeffs() != node.transform.rotation.coeffs()) {
        const Eigen::AngleAxisd turn(goal.rotation * node.transform.rotation.conjugate());
        motion.rotation = {turn.angle(), outer * turn.axis() * outer.determinant()};
    }
    return {motion, Vec3(node.world.translation()), orientationOf(outer * node.transform.rotation.toRotationMatrix())};
}

void placeOne(EditEngine& engine, ObjectId object, const Transform& goal, const QString& text) {
    const SceneData* scene = engine.sceneData();
    const Slot slot = scene ? scene->table().find(object) : rootSlot;
    if (slot == rootSlot)
        return;
    const Displacement wanted = displacementTo(goal, scene->node(slot), scene->node(scene->node(slot).parent));
    const quint64 serial =
        engine.begin({text, MoveChannel, QList{object}, wanted.pivot(), wanted.frame(), std::nullopt});
    if (engine.isRunning(serial))
        engine.update(wanted.motion(), exactly);
    if (!engine.isRunning(serial))
        return;
    Edit edit = engine.currentEdit();
    // The goal itself is stored, not its reconstruction from a motion.
    if (isSame(engine.session()->displacement.motion(), wanted.motion()))
        edit.changes.first().after = goal;
    engine.commit(edit);
}

void placeTogether(EditEngine& engine, const QList<ObjectId>& objects, const QHash<ObjectId, Transform>& goals,
                   const QString& text) {
    const quint64 serial = engine.begin({text.isEmpty() ? nameOf({}) : text, MoveChannel, objects, {}, {}, {}});
    if (!engine.isRunning(serial))
        return;
    const SceneData& scene = *engine.sceneData();
    Edit edit = engine.currentEdit();
    for (Change& change : edit.changes) {
        const Slot slot = scene.table().find(change.object);
        const Node& node = scene.node(slot);
        change.after = goals[change.object];
        if (!node.extra().limits)
            continue;
        const Displacement wanted = displacementTo(change.after, node, scene.node(node.parent));
        if (const Motion allowed = Limiter(scene, {slot}).limit(wanted, {}); !isSame(allowed, wanted.motion()))
            change.after = Displacement(allowed, wanted.pivot(), wanted.frame()).applyTo(node, scene.node(node.parent));
    }
    engine.commit(edit);
}

// Turns the selection about its centre, and rests its lowest vertex on the ground.
void settle(EditEngine& engine, const Eigen::AngleAxisd& wanted, const QString& text) {
    const Stance& stance = engine.stance();
    if (stance.isEmpty())
        return;
    const SceneData& scene = *engine.sceneData();
    const int up = upIndex(engine.cameraController().upAxis());
    const Vec3 pivot = stance.center();
    const Eigen::AngleAxisd turn = stance.limiter().limitRotation(wanted);
    const Displacement turned({Vec3::Zero(), turn, Vec3::Ones()}, pivot, Quat::Identity());
    double lowest = infinity;
    for (const Slot root : stance.roots()) {
        const Node& parent = scene.node(scene.node(root).parent);
        const AffineMatrix delta =
            parent.world * turned.applyTo(scene.node(root), parent).matrix() * scene.node(root).world.inverse();
        scene.table().forSubtree(root, [&](Slot slot) {
            const Node& node = scene.node(slot);
            const MeshData* mesh = MeshData::of(node.mesh);
            if (!mesh || node.is(State::InHidden))
                return;
            const AffineMatrix world = turned.turns() ? AffineMatrix(delta * node.world) : node.world;
            for (const Vec3& point : mesh->surface().points)
                lowest = std::min(lowest, world.linear().row(up).dot(point) + world.translation()[up]);
        });
    }
    const double drop = engine.cameraController().groundHeight() - (lowest < infinity ? lowest : pivot[up]);
    engine.perform({text, MoveChannel, std::nullopt, pivot, {}, {}}, {Vec3::Unit(up) * drop, turn, Vec3::Ones()});
}

}  // namespace

void EditEngine::perform(const EditOptions& options, const Motion& motion) {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    const quint64 serial = begin(options);
    if (isRunning(serial))
        update(motion, exactly);
    if (isRunning(serial))
        commit();
}

void Manipulator::place(const QList<ObjectId>& objects, const QList<Transform>& transforms, const QString& text) {
    const char* function = "Manipulator::place";
    const std::shared_ptr<EditEngine> engine = m_engine;
    SceneData* data = engine->sceneData();
    if (!data || !data->acceptsEdit() ||
        !require(objects.size() == transforms.size(), function, "the lists differ in length:", objects.size(),
                 transforms.size()))
        return;
    const auto list = data->requireAll(objects, function);
    if (!list || list->empty())
        return;
    QHash<ObjectId, Transform> goals;
    for (qsizetype i = 0; i < objects.size(); ++i) {
        if (!require(transforms[i].isValid(), function, "invalid transform:", transforms[i]))
            return;
        goals.insert(objects[i], normalized(transforms[i]));
    }
    if (objects.size() == 1)
        return placeOne(*engine, objects.first(), goals[objects.first()], text);
    // One edit cannot hold an object and its ancestor, and a hook judges one motion at a time.
    if (!engine->motionHook && data->topmost(*list).size() == list->size())
        return placeTogether(*engine, objects, goals, text);
    engine->asOneUndoStep(text.isEmpty() ? nameOf({}) : text, [&] {
        for (const ObjectId object : objects)
            placeOne(*engine, object, goals[object], text);
    });
}

void Manipulator::reset(Channels channels) {
    QList<ObjectId> objects;
    QList<Transform> transforms;
    for (const Slot slot : m_engine->stance().roots()) {
        const Node& node = m_engine->sceneData()->node(slot);
        const Transform rest;
        objects.append(node.id);
        transforms.append({channels.testFlag(MoveChannel) ? rest.position : node.transform.position,
                           channels.testFlag(RotateChannel) ? rest.rotation : node.transform.rotation,
                           channels.testFlag(ScaleChannel) ? rest.scale : node.transform.scale});
    }
    place(objects, transforms,
          channels == MoveChannel     ? tr("Reset position")
          : channels == RotateChannel ? tr("Reset rotation")
          : channels == ScaleChannel  ? tr("Reset scale")
                                      : tr("Reset"));
}

void Manipulator::dropToGround() {
    settle(*m_engine, Motion().rotation, tr("Drop to ground"));
}

void Manipulator::layFlat(const Vec3& normal) {
    const Vec3 down = -Vec3::Unit(upIndex(m_engine->cameraController().upAxis()));
    if (require(isPositive(normal.norm()), "Manipulator::layFlat", "unusable normal", normal))
        settle(*m_engine, turnBetween(normal.normalized(), down), tr("Lay flat"));
}

}  // namespace grip3d
