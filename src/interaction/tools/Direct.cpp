#include "interaction/tools/Direct.h"

#include "interaction/input/ClickOrDrag.h"
#include "interaction/tools/EditFeedback.h"
#include "interaction/tools/GripEdit.h"
#include "interaction/tools/Guides.h"
#include "interaction/tools/JointDrag.h"
#include "interaction/values/LastValue.h"

namespace grip3d {
namespace {

Axes directAxes(const ViewContext& context) {
    return context.settings.directPlane == GroundPlane ? axesAcross(upIndex(context.upAxis())) : AllAxes;
}

Grip gripWithoutTracker(Channel channel, Axes axes = AllAxes) {
    return {channel, WorldSpace, Quat::Identity(), axes, {}, {}, {}};
}

class DirectDrag : public GripEdit {
public:
    using GripEdit::GripEdit;
    void draw(Overlay& overlay) const override {
        if (grip().channel == RotateChannel)
            drawLever(overlay, context(), session().edit.pivot, *pointerPosition());
        GripEdit::draw(overlay);
    }
    Cursor cursor() const override {
        return grip().channel == MoveChannel && !isPickingBase() ? Cursor::Panning : GripEdit::cursor();
    }
};

class WheelScale : public Editing {
public:
    WheelScale(EditContext& context, Vec3 point) : Editing(context, Kind::Burst), m_point(std::move(point)) {}

    void start() override { begin({{{}, ScaleChannel, {}, m_point, {}, {}}}); }
    bool wheel(const WheelInput& input) override {
        constexpr InputTime pause{0.4};
        // If the pointer has moved, the centre of the scale has too, so a new edit begins.
        if (m_deadline && ClickOrDrag(m_position, Device::Finger).follow(input.position)) {
            commit();
            return false;
        }
        m_position = m_deadline ? m_position : input.position;
        m_deadline = input.time + pause;
        m_notches += input.notches;
        Motion motion;
        motion.scale.setConstant(std::clamp(std::pow(1 + context().settings.wheelScaleStep, m_notches),
                                            smallestDraggedFactor, 1 / smallestDraggedFactor));
        update(motion, {AllAxes,
                        input.modifiers.testFlag(Qt::ControlModifier) ? Snapping::Inverted : Snapping::AsSet,
                        {},
                        {},
                        {}});
        if (!isOver())
            context().report(m_readout = describeMotion(context(), gripWithoutTracker(ScaleChannel)));
        return true;
    }
    std::optional<InputTime> deadline() const override { return m_deadline; }
    void tick(InputTime /*now*/) override { commit(); }
    void draw(Overlay& overlay) const override {
        drawEditFeedback(overlay, context());
        drawReadout(overlay, context(), m_readout, m_position, context().theme().text);
    }

private:
    Vec3 m_point;
    QPointF m_position;
    double m_notches = 0;
    std::optional<InputTime> m_deadline;
    QString m_readout;
};

}  // namespace

std::optional<SurfaceHit> directTargetAt(const ViewContext& context, QPointF position) {
    const std::optional<SurfaceHit> hit =
        context.settings.tool == DirectTool && context.settings.selectionMode == ObjectSelection
            ? context.pickAt(position)
            : std::nullopt;
    return hit && !context.scene().node(hit->slot).is(State::InLocked) && isInFront(context.camera(), hit->point)
               ? hit
               : std::nullopt;
}

std::shared_ptr<Editing> dragDirectly(EditContext& context, const PointerInput& press, const Hit& hit) {
    if (press.button == Qt::LeftButton && hasJointAbove(context, hit.object))
        return dragJoints(context, press, hit);
    const Vec3& grabbed = hit.point;
    const EditSelection& selection = context.engine.selection();
    EditOptions options;
    options.pivot = selection.center();
    Grip grip = gripWithoutTracker(RotateChannel);
    if (press.button == Qt::LeftButton) {
        options.grabbedPoint = grabbed;
        grip = gripWithoutTracker(MoveChannel, directAxes(context));
        grip.tracker = trackMove(grabbed, selection.center(),
                                 Subspace(grip.frame, grip.axes).intersected(selection.limiter().moveDirections()));
    } else {
        grip.rotationAxis = context.settings.directPlane == GroundPlane
                                ? Vec3::Unit(upIndex(context.upAxis()))
                                : freeRotationAxis(context, selection.limiter());
        grip.tracker = trackScreenRotation(selection.center(), *grip.rotationAxis);
    }
    return std::make_shared<DirectDrag>(context, Interaction::Kind::Drag, press.button, press.position,
                                        EditPlan{options}, grip);
}

std::shared_ptr<Editing> scaleByWheel(EditContext& context, const Vec3& point) {
    return std::make_shared<WheelScale>(context, point);
}

void FingerEdit::start() {
    if (!begin({{{}, MoveChannel, {}, context().engine.selection().center(), {}, m_grabbed}}))
        return;
    const Subspace free =
        Subspace(Quat::Identity(), directAxes(context())).intersected(session().target->limiter().moveDirections());
    m_normal = free.rank() == 2 ? free.normal() : Vec3(-context().camera().forward());
}

std::pair<Vec3, Vec3> FingerEdit::onPlane(const Fingers& fingers) const {
    const auto under = [&](QPointF finger) {
        return solveOnPlane(m_camera, m_grabbed, m_normal, finger - screenPosition(m_camera, m_grabbed), {});
    };
    const Vec3 first = under(fingers.front());
    const Vec3 second = under(fingers.back());
    return {m_grabbed + (first + second) / 2, second - first};
}

void FingerEdit::anchorAt(const Fingers& fingers) {
    m_camera = context().camera();
    m_grabbed = pointInFront(m_camera, m_grabbed, middleOf(fingers));
    std::tie(m_grabbed, m_span) = onPlane(fingers);
    m_fingers = fingers;
    m_before = m_motion;
    m_twist = {};
    m_twist.follow(0);
    m_twistZone = DeadZone::forTwist();
    m_pinchZone = DeadZone::forPinch();
}

void FingerEdit::follow(const Fingers& fingers) {
    if (isOver())
        return;
    if (!isSameView(m_camera, context().camera()))
        anchorAt(Fingers(m_fingers));
    m_fingers = fingers;
    const Limiter& limiter = session().target->limiter();
    const Channels channels = context().settings.directChannels;
    const auto [middle, span] = onPlane(fingers);
    Motion motion = m_before;
    motion.rotation.axis() = m_normal;
    if (span.norm() > 0 && m_span.norm() > 0) {
        if (channels.testFlag(RotateChannel) && limiter.rotationAxes().contains(m_normal))
            motion.rotation.angle() +=
                m_twistZone.follow(m_twist.follow(std::atan2(m_span.cross(span).dot(m_normal), m_span.dot(span))));
        if (channels.testFlag(ScaleChannel) && limiter.canScale(session().edit.frame, AllAxes))
            motion.scale.setConstant(
                std::max(m_before.scale.x() * std::exp(m_pinchZone.follow(std::log(span.norm() / m_span.norm()))),
                         smallestDraggedFactor));
    }
    motion.rotation = limiter.limitRotation(motion.rotation);
    motion.scale = limiter.limitScale({motion, session().edit.pivot, session().edit.frame});
    if (channels.testFlag(MoveChannel)) {
        // Keep the point between the fingers under them, by compensating for the rotation and scale about the pivot.
        const Vec3 lever = m_grabbed - session().edit.pivot - m_before.translation;
        const Vec3 swung = rotationAbout(m_normal, motion.rotation.angle() - m_before.rotation.angle()) * lever *
                           (motion.scale.x() / m_before.scale.x());
        motion.translation += (middle - m_grabbed) + (lever - swung);
    }
    m_motion = motion;
    update(motion,
           {motion.scale == Vec3::Ones() ? directAxes(context()) : AllAxes, Snapping::AsSet, Quat::Identity(), {}, {}});
    if (isOver())
        return;
    const Displacement& shown = session().displacement;
    QStringList parts;
    if (shown.rotates() && !session().mating.current)
        parts.append(describeMotion(context(), gripWithoutTracker(RotateChannel)));
    if (shown.scales())
        parts.append(describeMotion(context(), gripWithoutTracker(ScaleChannel)));
    context().report(m_readout = parts.isEmpty()
                                     ? describeMotion(context(), gripWithoutTracker(MoveChannel, directAxes(context())))
                                     : parts.join(u"  "));
}

void FingerEdit::confirm() {
    const std::optional<FinishedEdit> done = commit();
    if (!done || done->isMate || m_fingers.isEmpty())
        return;
    const Displacement& shown = done->displacement;
    const Grip grip = shown.rotates()  ? gripWithoutTracker(RotateChannel)
                      : shown.scales() ? gripWithoutTracker(ScaleChannel)
                                       : gripWithoutTracker(MoveChannel, directAxes(context()));
    context().lastValue.offer(context(), correctionOf(context(), grip, *done), readoutPosition());
}

QPointF FingerEdit::readoutPosition() const {
    return {middleOf(m_fingers).x(), std::min(m_fingers.front().y(), m_fingers.back().y())};
}

void FingerEdit::draw(Overlay& overlay) const {
    drawEditFeedback(overlay, context());
    if (!m_fingers.isEmpty())
        drawReadout(overlay, context(), m_readout, readoutPosition(), context().theme().text);
}

}  // namespace grip3d
