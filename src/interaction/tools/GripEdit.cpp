#include "interaction/tools/GripEdit.h"

#include "interaction/tools/EditFeedback.h"
#include "interaction/tools/Guides.h"
#include "interaction/touch/TouchControls.h"
#include "interaction/values/LastValue.h"
#include "manipulation/SnapSearch.h"

namespace grip3d {

Vec3 freeRotationAxis(const ViewContext& context, const Limiter& limiter) {
    const Subspace& free = limiter.rotationAxes();
    return free.rank() == 1 ? free.direction() : Vec3(-context.camera().forward());
}

Vec3 nudgeDirection(const Camera& camera, const Quat& frame, Axes axes, Nudge nudge) {
    // Each pair of keys takes the best axis that the pairs before it have left, so all three can be reached.
    using enum Nudge::Direction;
    for (const auto& [direction, inWorld] :
         {std::pair(Right, camera.right()), std::pair(Up, camera.up()), std::pair(Forward, camera.forward())}) {
        int best = -1;
        const Vec3 seen = frame.conjugate() * inWorld;
        for (int axis = 0; axis < 3; ++axis) {
            if (axes.testFlag(axisAt(axis)) && (best < 0 || std::abs(seen[axis]) > std::abs(seen[best]) + 1e-9))
                best = axis;
        }
        if (best < 0)
            break;
        if (direction == nudge.direction)
            return axisOf(frame, best) * (seen[best] < 0 ? -nudge.sign : nudge.sign);
        axes.setFlag(axisAt(best), false);
    }
    return Vec3::Zero();
}

GripEdit::GripEdit(EditContext& context, Kind kind, Qt::MouseButton button, std::optional<QPointF> pointer,
                   EditPlan plan, Grip grip)
    : Editing(context, kind, button),
      m_plan(std::move(plan)),
      m_grip(std::move(grip)),
      m_pointer(pointer),
      m_gripOrigin(pointer) {
    m_plan.options.channel = m_grip.channel;
    m_plan.gauge = m_grip.gauge;
}

void GripEdit::start() {
    // A handle or a key grabs no face, so the one under the pointer mates.
    if (m_pointer && !m_plan.options.grabbedPoint && context().engine.settings.snapTargets.testFlag(SnapToMates))
        m_plan.matePoint = context().pickAt(*m_pointer).transform([](const SurfaceHit& hit) { return hit.point; });
    begin(m_plan);
}

void GripEdit::setGrip(Grip grip, std::optional<QPointF> since, const Vec3& value) {
    if (grip.channel != m_grip.channel)
        m_nudged.setZero();
    m_grip = std::move(grip);
    context().engine.setGauge(m_grip.gauge);
    m_typed.fitTo(m_grip.fieldCount());
    m_value = value;
    m_anchor.reset();
    m_gripOrigin = since;
    // Precision must not slow down the distance dragged so far. Shift may be held for the key that chose this grip.
    if (const std::optional<QPointF> now = std::exchange(m_pointer, since))
        follow(*now, 1);
}

double GripEdit::currentGain() const {
    return m_modifiers.testFlag(Qt::ShiftModifier) || touchModesInForce(context()).isPrecise ? preciseGain : 1;
}

void GripEdit::follow(QPointF position, double gain) {
    const Camera camera = context().camera();
    if (!m_anchor || m_anchor->gain != gain || !isSameView(m_anchor->camera, camera)) {
        m_anchor = {camera, m_pointer.value_or(position), m_value, gain};
        m_grip.tracker->anchor(camera, m_anchor->pointer, m_value);
    }
    // Shift the origin, so that changing the axis keeps the slow-down from Shift.
    m_gripOrigin = m_gripOrigin.value_or(position) + (1 - gain) * (position - m_pointer.value_or(position));
    m_pointer = position;
    const Vec3 value =
        m_anchor->value + m_grip.tracker->slowedChange(camera, position, position - m_anchor->pointer, gain);
    if (value.allFinite())
        m_value = value;
}

void GripEdit::skipTo(QPointF position) {
    if (m_pointer && m_gripOrigin)
        *m_gripOrigin += position - *m_pointer;
    m_pointer = position;
    m_anchor.reset();
}

bool GripEdit::isClick(const PointerInput& input) {
    return input.button == Qt::LeftButton &&
           input.kind == (input.device == Device::Finger ? PointerInput::Kind::Release : PointerInput::Kind::Press);
}

void GripEdit::pointer(const PointerInput& input) {
    m_modifiers = input.modifiers;
    if (m_pickingBase) {
        m_pointer = input.position;
        const SnapQuery query{input.position, snapRadiusFor(context(), input.device),
                              SnapToVertices | SnapToEdges | SnapToFaces, SnapQuery::Owner::Any};
        m_baseCandidate = findSnap(context().scene(), context().camera(), context().sight(), query);
        if (isOwnRelease(input))
            cancel();
        else if (isClick(input))
            finishPickingBase();
        return;
    }
    // A finger can land anywhere. That is no drag, but it does take the base point.
    if (input.kind == PointerInput::Kind::Press && input.device == Device::Finger) {
        skipTo(input.position);
        if (m_basePicked)
            setGrip(m_grip, pivotOnScreen(context().camera(), session().base));
    }
    follow(input.position, currentGain());
    apply();
    if (!isOwnRelease(input))
        return;
    // Once its button is released, a drag cannot wait for the user to correct a typed value.
    if (m_error.isEmpty())
        confirm();
    else
        cancel();
}

void GripEdit::setModifiers(Qt::KeyboardModifiers modifiers) {
    if (std::exchange(m_modifiers, modifiers).testFlag(Qt::ControlModifier) != modifiers.testFlag(Qt::ControlModifier))
        apply();
}

Motion GripEdit::draggedMotion() const {
    Motion motion = m_grip.tracker->motionOf(m_value);
    if (m_grip.channel == MoveChannel) {
        motion.translation += m_nudged;
    } else if (m_grip.channel == RotateChannel) {
        motion.rotation.angle() += m_nudged.x();
    } else {
        for (const int index : m_grip.axisIndices())
            motion.scale[index] = std::max(motion.scale[index] + m_nudged.x(), smallestDraggedFactor);
    }
    return motion;
}

void GripEdit::apply() {
    if (isOver() || m_pickingBase)
        return;
    // A typed motion is along the axes already, and a gauge knows it by its exact bits.
    const bool isProjected = m_grip.channel == MoveChannel && !(m_typed.isActive() && m_grip.gauge);
    Constraint constraint{isProjected ? m_grip.axes : AllAxes, Snapping::Off, m_grip.frame, m_pointer, m_grip.size};
    const TypedMotion wanted =
        m_typed.isActive() ? typedMotion(context(), m_grip, m_typed) : TypedMotion{draggedMotion(), {}};
    if (!m_typed.isActive()) {
        // Picking a base point asks for snapping.
        const bool inverted =
            m_modifiers.testFlag(Qt::ControlModifier) != (m_basePicked && !context().engine.settings.snapEnabled);
        constraint.snapping = inverted ? Snapping::Inverted : Snapping::AsSet;
        if (m_basePicked && !context().engine.settings.snapTargets)
            constraint.targets = SnapToVertices | SnapToEdges | SnapToFaces;
    }
    m_error = wanted.error;
    if (m_error.isEmpty() && m_typed.isActive() && !context().engine.staysInRange(wanted.motion))
        m_error = Manipulator::tr("The result is out of range");
    if (m_error.isEmpty() && !m_typed.isActive())
        update(wanted.motion, constraint);
    else if (m_error.isEmpty() && !context().engine.update(wanted.motion, constraint))
        m_error = Manipulator::tr("This value is not allowed here");
    if (isOver())
        return;
    m_readout = m_typed.isActive() ? describeTyped(context(), reading(), m_grip.fieldCount(), m_typed, m_error)
                                   : describe(context(), reading());
    context().report(m_readout);
}

void GripEdit::confirm() {
    if (m_pickingBase)
        return finishPickingBase();
    if (isOver() || !m_error.isEmpty())
        return;
    // The read-out stays after the edit, so drop the text that was being typed.
    context().report(describe(context(), reading(), m_typed.isActive() ? Digits::AsTyped : Digits::ToSee));
    const std::optional<FinishedEdit> done = commit();
    if (const std::optional<EditableValue> value = done && !done->isMate ? correction(*done) : std::nullopt)
        context().lastValue.offer(context(), *value,
                                  m_pointer.value_or(pivotOnScreen(context().camera(), done->edit.pivot)));
}

Reading GripEdit::reading() const {
    return readingOf(m_grip, session().displacement.motion(), session().edit.pivot);
}

std::optional<EditableValue> GripEdit::correction(const FinishedEdit& done) const {
    return correctionOf(context(), m_grip, done);
}

std::optional<Command> GripEdit::commandOf(const KeyInput& input) const {
    return commandWhileBusy(context().settings.bindings, input, appliesDuringEdit);
}

std::optional<QChar> GripEdit::letterOf(const KeyInput& input) const {
    return m_pickingBase ? std::nullopt
                         : m_typed.letterFor(input, commandOf(input) ? TypedEntry::Key::Bound : TypedEntry::Key::Free);
}

bool GripEdit::takesKey(const KeyInput& input) const {
    const std::optional<Command> command = commandOf(input);
    return letterOf(input) || (command && acceptsCommand(*command));
}

void GripEdit::key(const KeyInput& input) {
    if (input.kind == KeyInput::Kind::Release)
        return;
    if (const std::optional<QChar> letter = letterOf(input)) {
        type(*letter);
    } else if (const std::optional<Command> command = commandOf(input)) {
        // A held R must not keep switching between rotation and trackball.
        if (input.kind == KeyInput::Kind::Press || nudgeOf(*command) || *command == Command::Erase)
            perform(*command);
    }
}

void GripEdit::type(QChar letter) {
    m_typed.append(letter);
    apply();
}

void GripEdit::perform(Command command) {
    applyCommand(command);
    apply();
}

bool GripEdit::acceptsCommand(Command command) const {
    return nudgeOf(command) || editsValue(command) || (command == Command::FlipMate && session().mating.current) ||
           (command == Command::PickBase && m_grip.channel == MoveChannel && !m_grip.gauge && !m_plan.target);
}

void GripEdit::applyCommand(Command command) {
    if (command == Command::Confirm || (command == Command::PickBase && m_pickingBase))
        confirm();
    else if (command == Command::PickBase)
        pickBase();
    else if (command == Command::FlipMate)
        context().engine.flipMate();
    else if (command == Command::NextValue)
        m_typed.next(m_grip.fieldCount());
    else if (command == Command::Erase)
        m_typed.erase();
    else if (const std::optional<Nudge> step = nudgeOf(command))
        nudge(*step);
}

void GripEdit::nudge(Nudge step) {
    const ManipulatorSettings& settings = context().engine.settings;
    const double steps = currentGain();
    if (m_grip.channel != MoveChannel)
        m_nudged.x() +=
            steps * step.sign * (m_grip.channel == RotateChannel ? radians(settings.rotationStep) : settings.scaleStep);
    else if (m_grip.fieldCount() == 1)
        m_nudged += axisOf(m_grip.frame, m_grip.axisIndices()[0]) * (steps * step.sign * settings.translationStep);
    else
        m_nudged +=
            nudgeDirection(context().camera(), m_grip.frame, m_grip.axes, step) * (steps * settings.translationStep);
}

void GripEdit::pickBase() {
    m_pickingBase = true;
    m_nudged.setZero();
    m_baseCandidate.reset();
    m_typed = {};
    m_error.clear();
    context().engine.restart(MoveChannel, session().edit.frame);
    if (isOver())
        return;
    if (m_pointer)
        GripEdit::pointer({PointerInput::Kind::Move, *m_pointer, Qt::NoButton, {}, m_modifiers});
    context().report(Manipulator::tr("Pick the base point"));
}

void GripEdit::finishPickingBase() {
    if (!m_baseCandidate)
        return;
    m_pickingBase = false;
    m_basePicked = true;
    context().engine.setBase(m_baseCandidate->point);
    Grip moved = m_grip;
    moved.tracker =
        trackMove(session().base, session().edit.pivot,
                  Subspace(moved.frame, moved.axes).intersected(session().target->limiter().moveDirections()));
    // Measure from the base point and not from the click, or their offset would be carried to the target. A finger has
    // lifted, so nothing moves until it lands again.
    if (context().device == Device::Finger)
        m_pointer = pivotOnScreen(context().camera(), session().base);
    setGrip(moved, pivotOnScreen(context().camera(), session().base));
    apply();
}

void GripEdit::draw(Overlay& overlay) const {
    if (!m_pickingBase)
        drawConstraint(overlay, context(), m_grip);
    if (m_pickingBase && m_baseCandidate)
        drawSnapMarker(overlay, context(), *m_baseCandidate);
    drawEditFeedback(overlay, context());
    // The keypad has a display of its own, and there is no value yet while the base is being picked.
    if (m_pickingBase || (context().settings.showsTouchControls() && typing()))
        return;
    const QColor& color = m_error.isEmpty() ? context().theme().text : context().theme().error;
    drawReadout(overlay, context(), m_readout,
                m_pointer.value_or(pivotOnScreen(context().camera(), session().edit.pivot)), color);
}

}  // namespace grip3d
