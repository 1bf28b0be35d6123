#include "interaction/tools/JointDrag.h"

#include "interaction/tools/GripEdit.h"
#include "manipulation/ChainTarget.h"

namespace grip3d {
namespace {

class ChainTracker : public ScreenGoalTracker {
public:
    ChainTracker(std::shared_ptr<ChainTarget> target, Vec3 point)
        : m_target(std::move(target)), m_point(std::move(point)) {}

private:
    Vec3 pointAt(const Vec3& value) const override { return m_point + value; }
    Vec3 valueFor(const Camera& camera, QPointF goal, double travel) override {
        return m_target->follow(camera, goal, travel);
    }

    std::shared_ptr<ChainTarget> m_target;
    Vec3 m_point;
};

class JointDrag : public GripEdit {
public:
    using GripEdit::GripEdit;
    Cursor cursor() const override { return Cursor::Panning; }
};

class ChainDrag : public JointDrag {
public:
    using JointDrag::JointDrag;

private:
    // A chain cannot replay a drag from its start, so the correction moves the point on from where it is.
    std::optional<EditableValue> correction(const FinishedEdit& done) const override {
        EditableValue value = correctionOf(context(), grip(), done);
        value.set = [&context = context(), grip = value.grip, done](const Motion& total) {
            const Vec3& first = done.displacement.motion().translation;
            std::vector<Slot> joints =
                jointsAbove(context.scene(), context.scene().table().find(done.edit.changes.last().object));
            if (joints.empty() || context.scene().node(joints.back()).is(State::InLocked))
                return false;
            const auto target =
                std::make_shared<ChainTarget>(context.publicScene(), std::move(joints), done.edit.pivot + first);
            return context.engine.perform(
                {{}, target, {}, done.group}, {total.translation - first}, [&](const Motion& rest) {
                    reportTyped(context, readingOf(grip, {first + rest.translation}, done.edit.pivot));
                });
        };
        return value;
    }
};

std::shared_ptr<Editing> dragOneJoint(EditContext& context, const PointerInput& press, const PlacedJoint& joint,
                                      const Node& node, const Vec3& grabbed) {
    const Vec3 origin = node.world.translation();
    const Vec3 spoke = (grabbed - origin) - joint.axis() * joint.axis().dot(grabbed - origin);
    Grip grip = gripOf(gaugeOf(joint, origin));
    EditOptions options{.text = {}, .objects = QList{node.id}, .pivot = origin, .frame = {}, .grabbedPoint = {}};
    if (!joint.isHinge()) {
        options.grabbedPoint = grabbed;
        grip.tracker = trackMove(grabbed, origin, Subspace(grip.frame, grip.axes));
    } else if (spoke.norm() > pixelSizeAt(context.camera(), grabbed)) {
        grip.tracker = trackOnEllipse({grabbed - spoke, spoke, joint.axis().cross(spoke)}, *grip.gauge);
    } else {
        grip.tracker = trackScreenRotation(grabbed, joint.axis());
    }
    return std::make_shared<JointDrag>(context, Interaction::Kind::Drag, press.button, press.position,
                                       EditPlan{options}, grip);
}

}  // namespace

bool hasJointAbove(const ViewContext& context, ObjectId object) {
    return !jointsAbove(context.scene(), context.scene().table().find(object)).empty();
}

std::shared_ptr<Editing> dragJoints(EditContext& context, const PointerInput& press, const Hit& hit) {
    const SceneData& scene = context.scene();
    const Slot link = scene.table().find(hit.object);
    const std::vector<Slot> joints = jointsAbove(scene, link);
    if (joints.empty() || scene.node(link).is(State::InLocked) || !context.engine.canBegin())
        return nullptr;
    // One joint moves its object rigidly, so it has motion signals, steps and a value to type.
    if (const std::optional<PlacedJoint> joint = scene.jointOf(joints.front());
        joint && joints.size() == 1 && !scene.node(link).is(State::InSpinning))
        return dragOneJoint(context, press, *joint, scene.node(joints.front()), hit.point);
    const auto target = std::make_shared<ChainTarget>(context.publicScene(), joints, hit.point);
    const Grip grip{
        MoveChannel, WorldSpace, Quat::Identity(), AllAxes, {}, {}, std::make_shared<ChainTracker>(target, hit.point)};
    return std::make_shared<ChainDrag>(context, Interaction::Kind::Drag, press.button, press.position,
                                       EditPlan{{}, target}, grip);
}

}  // namespace grip3d
