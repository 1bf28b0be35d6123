// Manipulator's commands: whole edits made from begin, update and commit.
#include <grip3d/Manipulator.h>

#include "base/Misuse.h"
#include "geometry/Stretch.h"
#include "manipulation/EditEngine.h"
#include "manipulation/ObjectsTarget.h"
#include "model/TightBounds.h"
#include "model/Twist.h"

#include <QHash>
#include <QSet>

namespace grip3d {
namespace {

// Returns the rotation that takes the object to the orientation of `goal`, in the parent's axes. It is the shortest
// one, unless a rotation range requires the long way round or whole turns.
Eigen::AngleAxisd rotationTo(const Transform& goal, const Node& node) {
    const Quat& start = node.transform.rotation;
    Eigen::AngleAxisd turn = Motion().rotation;
    if (goal.rotation.coeffs() != start.coeffs())
        turn = goal.rotation * start.conjugate();
    const Limits limits = node.ownLimits();
    const Vec3 wanted = (limits.twistOf(goal) - limits.twistOf(node.transform)) * radians(1);
    // If the orientation is unchanged, the axis follows from the whole turns alone.
    if (turn.angle() < 1e-9 && wanted.cwiseAbs().maxCoeff() > pi)
        turn = {0, axisOf(start, dominantIndex(wanted))};
    if (const int axis = dominantIndex(start.conjugate() * turn.axis()); hasTwistRange(limits, axis)) {
        const TwistPath path(start, axis, turn.axis());
        if (const double perTurn = path.changeAt(2 * pi); perTurn != 0)
            turn.angle() += 2 * pi * std::round((wanted[axis] - path.changeAt(turn.angle())) / perTurn);
    }
    return turn;
}

// Returns the displacement, about the object's origin and local axes, that gives it the transform `goal`.
Displacement displacementTo(const Transform& goal, const Node& node, const Node& parent) {
    if (const std::optional<PlacedJoint> joint = PlacedJoint::of(node, parent)) {
        const Vec3 origin = node.world.translation();
        return {gaugeOf(*joint, origin)->motionTo({joint->valueAt(goal), 0, 0}), origin, Quat::Identity()};
    }
    Motion motion{parent.world.linear() * (goal.position - node.transform.position), rotationTo(goal, node),
                  goal.scale.cwiseQuotient(node.transform.scale)};
    motion.rotation.axis() = axisWithin(orthogonalPart(parent.world.linear()).transpose(), motion.rotation.axis());
    return {motion, Vec3(node.world.translation()), orientationOf(localAxes(node, parent))};
}

// Returns `goal` with the correction that preserves the object's shape under the new rotation.
Transform keepingShape(Transform goal, const Node& node, const Node& parent) {
    const Transform& start = node.transform;
    goal.correction = start.correction;
    if (goal.rotation.coeffs() != start.rotation.coeffs())
        goal.correction = correctionAfterRotation(
            start.correction, (goal.rotation * start.rotation.conjugate()).toRotationMatrix(), parent.world.linear());
    return goal;
}

// Returns what an edit towards `goal` would store if no range stopped it.
Transform storable(Transform goal, const Node& node, const Node& parent) {
    if (const std::optional<PlacedJoint> joint = PlacedJoint::of(node, parent))
        return joint->transformAt(joint->valueAt(goal));
    if (const auto& limits = node.extra().limits)
        goal.winding = windingFor(*limits, limits->twistOf(goal));
    return goal;
}

// Called just before an object is placed, since placing a parent changes the goals of its children.
using GoalOf = std::function<Transform(const Node& node, const Node& parent)>;

void placeOne(EditEngine& engine, ObjectId object, const GoalOf& goalOf, const QString& text,
              std::optional<UndoGroup> group, const std::shared_ptr<SlotSet>& exempt = {}) {
    const SceneData* scene = engine.sceneData();
    const Slot slot = scene ? scene->table().find(object) : rootSlot;
    if (slot == rootSlot)
        return;
    const Transform goal = goalOf(scene->node(slot), scene->node(scene->node(slot).parent));
    const Displacement wanted = displacementTo(goal, scene->node(slot), scene->node(scene->node(slot).parent));
    const std::shared_ptr<ObjectsTarget> target = engine.objectsTarget(QList{object});
    // Store the goal itself, and not its reconstruction from a motion.
    const auto storeGoal = [&](const Motion& allowed) {
        const Node& node = scene->node(slot);
        if (isSame(allowed, wanted.motion()))
            target->setResult({{object, node.transform, storable(goal, node, scene->node(node.parent))}});
    };
    if (target)
        engine.perform({{text, MoveChannel, {}, wanted.pivot(), wanted.frame(), {}}, target, {}, group, {}, exempt},
                       wanted.motion(), storeGoal);
}

void placeTogether(EditEngine& engine, const QList<ObjectId>& objects, const GoalOf& goalOf, const QString& text) {
    const std::shared_ptr<ObjectsTarget> target = engine.objectsTarget(objects);
    if (!target || !engine.isRunning(engine.begin({{text, MoveChannel, {}, {}, {}, {}}, target})))
        return;
    const SceneData& scene = *engine.sceneData();
    QList<Change> changes = target->changes();
    for (Change& change : changes) {
        const Slot slot = scene.table().find(change.object);
        const Node& node = scene.node(slot);
        const Transform goal = goalOf(node, scene.node(node.parent));
        change.after = storable(goal, node, scene.node(node.parent));
        if (!node.extra().limits && !node.extra().joint)
            continue;
        const Displacement wanted = displacementTo(goal, node, scene.node(node.parent));
        if (const Motion allowed = Limiter(scene, {slot}, engine.ground()).limit(wanted, {});
            !isSame(allowed, wanted.motion()))
            change.after = Displacement(allowed, wanted.pivot(), wanted.frame()).applyTo(node, scene.node(node.parent));
    }
    target->setResult(changes);
    engine.commit();
}

QList<ObjectId> parentsFirst(SceneData& scene, const QList<ObjectId>& objects) {
    const QSet<ObjectId> listed(objects.begin(), objects.end());
    QList<ObjectId> sorted;
    for (const Slot top : scene.topmost(*scene.requireAll(objects, "place"))) {
        scene.table().forSubtree(top, [&](Slot slot) {
            if (listed.contains(scene.node(slot).id))
                sorted.append(scene.node(slot).id);
        });
    }
    return sorted;
}

// All `objects` must exist.
void placeAll(EditEngine& target, const QList<ObjectId>& objects, const GoalOf& goalOf, const QString& text) {
    // A slot may delete the Manipulator.
    const std::shared_ptr<EditEngine> engine = target.shared_from_this();
    if (objects.size() == 1)
        return placeOne(*engine, objects.first(), goalOf, text, std::nullopt);
    const QString name = text.isEmpty() ? nameOf({}) : text;
    // One edit cannot contain an object and its ancestor, and the motion hook and contact check one motion at a time.
    SceneData& scene = *engine->sceneData();
    if (!engine->motionHook && !engine->settings.collisionsEnabled &&
        std::ssize(scene.topmost(*scene.requireAll(objects, "place"))) == objects.size())
        return placeTogether(*engine, objects, goalOf, name);
    const UndoGroup group = newUndoGroup();
    // The objects move one after another, so each would be in the way of the rest.
    const auto exempt = std::make_shared<SlotSet>();
    for (const Slot top : scene.topmost(*scene.requireAll(objects, "place")))
        scene.table().forSubtree(top, [&](Slot slot) { exempt->insert(slot); });
    for (const ObjectId object : parentsFirst(scene, objects))
        placeOne(*engine, object, goalOf, name, group, exempt);
}

// Rotates the selection about its centre, and rests its lowest vertex on the ground.
void restOnGround(EditEngine& engine, const Eigen::AngleAxisd& wanted, const QString& text) {
    if (engine.canBegin() && engine.heldMates().count() > 0)
        engine.setHeldMates({});
    const EditSelection& selection = engine.selection();
    if (selection.isEmpty())
        return;
    const SceneData& scene = *engine.sceneData();
    const int up = upIndex(engine.cameraController().upAxis());
    const Vec3 pivot = selection.center();
    const Eigen::AngleAxisd turn = selection.limiter().limitRotation(wanted);
    const Displacement turned({Vec3::Zero(), turn, Vec3::Ones()}, pivot, Quat::Identity());
    TightBounds box;
    for (const Slot root : selection.roots()) {
        scene.table().forSubtree(root, [&](Slot slot) {
            AffineMatrix world = scene.node(slot).world;
            world.translation() += turned.offsetAt(world.translation());
            world.linear() = turned.linear() * world.linear();
            if (!scene.node(slot).is(State::InHidden))
                box.add(scene.node(slot).mesh, world);
        });
    }
    const double lowest = (box.result().isEmpty() ? pivot : box.result().min())[up];
    const Bounds& before = selection.box(scene, Quat::Identity());
    const double lift = before.isEmpty() ? 0 : pivot[up] + before.min()[up] - lowest;
    engine.lower(text, pivot, turn, lift, lowest - engine.ground().height);
}

}  // namespace

void Manipulator::place(const QList<ObjectId>& objects, const QList<Transform>& transforms, const QString& text) {
    const char* function = "Manipulator::place";
    SceneData* data = m_engine->sceneData();
    if (!data || !data->editLock().isAvailable() ||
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
    const auto goalOf = [&](const Node& node, const Node& parent) {
        const Transform goal = goals.value(node.id);
        const bool bringsCorrection = !goal.correction.isIdentity() && goal.correction != node.transform.correction;
        return bringsCorrection ? goal : keepingShape(goal, node, parent);
    };
    placeAll(*m_engine, objects, goalOf, text);
}

void Manipulator::reset(Channels channels) {
    const auto goalOf = [channels](const Node& node, const Node& parent) {
        if (const std::optional<PlacedJoint> joint = PlacedJoint::of(node, parent))
            return channels.testFlag(joint->isHinge() ? RotateChannel : MoveChannel) ? joint->transformAt(0)
                                                                                     : node.transform;
        Transform goal = node.transform;
        if (channels.testFlag(MoveChannel))
            goal.position.setZero();
        if (channels.testFlag(RotateChannel))
            goal = keepingShape({goal.position, Quat::Identity(), goal.scale}, node, parent);
        if (channels.testFlag(ScaleChannel)) {
            goal.scale.setOnes();
            // If the parent scales evenly, the correction is only shear left over from a former parent.
            if (isConformal(parent.world.linear()))
                goal.correction = {};
        }
        return goal;
    };
    QList<ObjectId> objects;
    for (const Slot slot : m_engine->selection().roots())
        objects.append(m_engine->sceneData()->node(slot).id);
    if (objects.isEmpty())
        return;
    placeAll(*m_engine, objects, goalOf,
             channels == MoveChannel     ? tr("Reset position")
             : channels == RotateChannel ? tr("Reset rotation")
             : channels == ScaleChannel  ? tr("Reset scale")
                                         : tr("Reset"));
}

void Manipulator::dropToGround() {
    restOnGround(*m_engine, Motion().rotation, tr("Drop to ground"));
}

void Manipulator::layFlat(const Vec3& normal) {
    const Vec3 down = -Vec3::Unit(upIndex(m_engine->cameraController().upAxis()));
    if (require(isPositive(normal.norm()), "Manipulator::layFlat", "unusable normal", normal))
        restOnGround(*m_engine, rotationBetween(normal.normalized(), down), tr("Lay flat"));
}

}  // namespace grip3d
