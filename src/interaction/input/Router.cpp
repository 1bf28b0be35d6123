// Router: who gets each input.
#include "interaction/input/Router.h"

#include "interaction/input/KeyCommands.h"
#include "interaction/navigation/Fly.h"
#include "interaction/tools/ModalEdit.h"
#include "interaction/tools/Selecting.h"

namespace grip3d {
namespace {

using PointerKind = PointerInput::Kind;
constexpr double zoomPerNotch = 1.15;

bool isModifierKey(Qt::Key key) {
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta;
}

void zoomAt(Context& context, QPointF position, double factor) {
    if (const Vec3 point = pointToHold(context, position); isInRange(point) && factor != 1)
        context.cameraController.zoom(point, std::clamp(factor, 1e-3, 1e3));
}

}  // namespace

void Router::start(const std::shared_ptr<Interaction>& interaction) {
    if (!interaction)
        return;
    settle();
    cancelActive();
    m_active = interaction;
    interaction->start();
    if (!interaction->isOver())
        interaction->setModifiers(m_modifiers);
}

void Router::cancelActive() {
    if (const auto current = active())
        current->cancel();
}

void Router::interruptActive() {
    if (const auto current = active())
        current->interrupt();
}

void Router::interrupt() {
    m_penIsDown = false;
    m_modifiers = {};
    m_navigation.reset();
    if (const auto touching = gesture())
        touching->cancel();
    settle();
    interruptActive();
}

void Router::cancelAll() {
    cancelActive();
    interrupt();
}

// Ends what goes on by itself, as any new input does.
void Router::settle() {
    if (const auto touching = gesture(); touching && touching->isGliding())
        touching->cancel();
    if (const auto current = active(); current && current->kind() == Interaction::Kind::Burst)
        current->tick({});
}

void Router::pointer(const PointerInput& input) {
    if (const auto touching = gesture(); touching && !touching->isGliding()) {
        // A pen or a mouse that presses takes over; what touched was probably the hand that holds it.
        if (input.kind != PointerKind::Press)
            return;
        touching->cancel();
    }
    if (input.device == Device::Pen)
        m_penIsDown = input.buttons != Qt::NoButton;
    m_pointer = input.position;
    m_modifiers = input.modifiers;
    dropLostButtons(input);
    route(input);
    // Only now, so that a press is tested against the handles as they were drawn.
    m_context.device = input.device;
}

void Router::pointerLeft() {
    m_pointer.reset();
}

void Router::dropLostButtons(const PointerInput& input) {
    if (input.kind == PointerKind::Release)
        return;
    const Qt::MouseButtons stillDown =
        input.kind == PointerKind::Press ? ~Qt::MouseButtons(input.button) : input.buttons;
    if (navigation() && (m_navigation->buttons() & ~stillDown))
        m_navigation.reset();
    if (const auto current = active();
        current && current->button() != Qt::NoButton && !stillDown.testFlag(current->button()))
        current->cancel();
}

void Router::route(const PointerInput& input) {
    if (input.kind == PointerKind::Press) {
        m_context.cameraController.stopAnimation();
        settle();
    }
    if (const auto navigating = navigation()) {
        const bool couldMove = navigating->movesCamera();
        navigating->pointer(input);
        const auto current = active();
        if (current && (couldMove || navigating->movesCamera()))
            current->rest(input.position);
        if (current && input.kind == PointerKind::Release && input.button == current->button())
            current->pointer(input);
        return;
    }
    const auto current = active();
    if (input.kind == PointerKind::Press && !(current && current->takesButton(input.button)))
        return press(input);
    // A finger lands anywhere, and has not come there from where the mouse is.
    if (current && input.kind == PointerKind::Press && input.device == Device::Finger)
        current->rest(input.position);
    if (auto* undecided = dynamic_cast<UndecidedPress*>(current.get()))
        decide(*undecided, input);
    else if (current)
        current->pointer(input);
    else if (HostTool* tool = m_context.settings.hostTool.get())
        tool->pointer(input);
}

void Router::press(const PointerInput& input) {
    // A second button makes a chord of a press that has not moved yet.
    if (active() && m_active->kind() == Interaction::Kind::Undecided)
        cancelActive();
    if (const auto current = active()) {
        m_navigation =
            std::make_shared<NavigationDrag>(m_context, input, current->button(), [this](const PointerInput& click) {
                if (click.button == Qt::RightButton)
                    cancelActive();
            });
        return;
    }
    const bool isAlone = input.buttons == input.button;
    if (const auto taken = isAlone ? offerPress(m_context, input).interaction : nullptr)
        return start(taken);
    const auto click = [this](const PointerInput& pressed) { plainClick(m_context, pressed); };
    if (input.buttons != Qt::LeftButton ||
        m_context.settings.bindings.actionFor(input.buttons, input.modifiers, m_context.camera().projection())) {
        m_navigation = std::make_shared<NavigationDrag>(m_context, input, Qt::NoButton, click);
        return;
    }
    const auto undecided = std::make_shared<UndecidedPress>(m_context, input);
    undecided->click = [click, input] { click(input); };
    undecided->drag = [this, input]() -> std::shared_ptr<Interaction> {
        const auto hit = m_context.pickAt(input.position);
        if (!hit || m_context.settings.tool == SelectTool || m_context.scene().node(hit->slot).is(State::InLocked))
            return selectByBox(m_context, input);
        // A click that slips must not end up as an empty box, which would clear the selection.
        selectForDrag(m_context, hit->object, input.modifiers);
        return nullptr;
    };
    start(undecided);
}

void Router::decide(UndecidedPress& undecided, const PointerInput& input) {
    if (length(input.position - undecided.press.position) > dragThreshold(input.device)) {
        undecided.cancel();
        const std::shared_ptr<Interaction> drag = undecided.drag();
        start(drag);
        if (running(drag))
            drag->pointer(input);
    } else if (input.kind == PointerKind::Release && input.button == undecided.button()) {
        undecided.cancel();
        undecided.click();
    }
}

void Router::wheel(const WheelInput& input) {
    if (input.notches == 0 && input.scroll.isNull())
        return;
    m_context.cameraController.stopAnimation();
    const ToolSettings& settings = m_context.settings;
    if (const auto current = active(); current && current->wheel(input))
        return;
    if (HostTool* tool = settings.hostTool.get(); tool && !isBusy() && tool->wheel(input))
        return;
    if (settings.trackpadScroll == ScrollPans && !input.scroll.isNull() &&
        !input.modifiers.testFlag(Qt::ControlModifier)) {
        if (const Vec3 point = pointToHold(m_context, input.position); isInRange(point))
            m_context.cameraController.pan(point, input.position + input.scroll);
        return;
    }
    const auto hit = isIdle() && settings.directChannels.testFlag(ScaleChannel)
                         ? directTargetAt(m_context, input.position)
                         : std::nullopt;
    if (hit && m_context.scene().node(hit->slot).is(State::InSelected) &&
        m_context.engine.selection().limiter().canScale(Quat::Identity(), AllAxes)) {
        const std::shared_ptr<Interaction> burst = scaleByWheel(m_context, hit->point);
        start(burst);
        if (running(burst))
            burst->wheel(input);
        return;
    }
    zoomAt(m_context, input.position,
           std::pow(zoomPerNotch,
                    settings.bindings.wheel == WheelDirection::ForwardZoomsIn ? input.notches : -input.notches));
}

void Router::trackpad(const TrackpadInput& input) {
    CameraController& controller = m_context.cameraController;
    controller.stopAnimation();
    settle();
    zoomAt(m_context, input.position, input.magnification);
    if (const Vec3 point = pointToHold(m_context, input.position); input.clockwiseAngle != 0 && isInRange(point)) {
        const Camera camera = controller.camera();
        controller.turn(point, input.clockwiseAngle *
                                   screenSense(camera, camera.target(), Vec3::Unit(upIndex(controller.upAxis()))));
    }
}

void Router::touch(const TouchInput& input) {
    if (input.kind != TouchInput::Kind::Update) {
        const auto before = gesture();
        const bool glided = before && before->isGliding();
        if (before)
            before->cancel();
        // A drag that a pen or a mouse holds is not disturbed by the other hand.
        if (input.kind == TouchInput::Kind::Cancel || m_penIsDown || navigation() ||
            (active() && m_active->button() != Qt::NoButton))
            return;
        m_context.cameraController.stopAnimation();
        settle();
        m_pointer.reset();
        m_gesture = std::make_shared<TouchGesture>(m_context, *this, m_lastTap, glided);
    }
    if (const auto touching = gesture(); touching && !touching->isGliding()) {
        touching->touch(input);
        m_context.device = Device::Finger;
    }
}

bool Router::isCancelKey(const KeyInput& input) const {
    return (!isIdle() || m_context.engine.session()) &&
           m_context.commandWhileBusy(input, Command::Cancel, Command::Cancel);
}

bool Router::claimsKey(const KeyInput& input) {
    if (isCancelKey(input))
        return true;
    // A shortcut such as undo has to find the burst finished.
    if (!isModifierKey(input.key))
        settle();
    const auto current = active();
    return current && current->takesKey(input);
}

bool Router::key(const KeyInput& input) {
    m_modifiers = input.modifiers;
    if (const auto current = active())
        current->setModifiers(input.modifiers);
    if (input.kind != KeyInput::Kind::Release && isCancelKey(input)) {
        cancelAll();
        m_context.engine.cancel();
        return true;
    }
    if (input.kind != KeyInput::Kind::Release && !isModifierKey(input.key))
        settle();
    if (const auto current = active(); current && current->takesKey(input)) {
        current->key(input);
        return true;
    }
    if (HostTool* tool = m_context.settings.hostTool.get(); tool && !m_context.engine.session() && tool->key(input))
        return true;
    return input.kind != KeyInput::Kind::Release && !isModifierKey(input.key) && idleKey(input);
}

bool Router::idleKey(const KeyInput& input) {
    std::optional<Command> command =
        m_context.commandFor(input.key, input.modifiers, Command::ResetPosition, Command::Fly);
    // Views follow on from a transition that is running; any other key stops it.
    if (!command || *command < Command::FitAll || *command == Command::Fly)
        m_context.cameraController.stopAnimation();
    if (!isIdle())
        return false;
    if (!command)
        command = m_context.commandFor(input.key, input.modifiers, Command::Move, Command::NudgeCloser);
    if (!command)
        return false;
    if (*command != Command::Fly && *command > Command::PickBase)
        return runCommand(m_context, *command);
    if (input.kind == KeyInput::Kind::Repeat || (*command != Command::Fly && m_context.engine.selection().isEmpty()))
        return false;
    if (*command == Command::Fly)
        setFlying(true);
    else
        start(editModally(m_context, *command, m_pointer));
    return true;
}

bool Router::isFlying() const {
    return dynamic_cast<const Fly*>(active().get()) != nullptr;
}

void Router::setFlying(bool flying) {
    if (flying == isFlying())
        return;
    cancelAll();
    if (!flying)
        return;
    start(std::make_shared<Fly>(m_context));
    m_context.cameraController.setProjection(PerspectiveProjection);
}

std::optional<InputTime> Router::deadline() const {
    const std::optional<InputTime> first = active() ? m_active->deadline() : std::nullopt;
    const std::optional<InputTime> second = gesture() ? m_gesture->deadline() : std::nullopt;
    return first && second ? std::min(first, second) : first ? first : second;
}

void Router::tick(InputTime now) {
    for (const std::shared_ptr<Interaction>& each : {active(), std::shared_ptr<Interaction>(gesture())}) {
        if (running(each) && each->deadline() && *each->deadline() <= now)
            each->tick(now);
    }
}

}  // namespace grip3d
