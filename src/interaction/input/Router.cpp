// Router: who gets each input.
#include "interaction/input/Router.h"

#include "interaction/input/Fields.h"
#include "interaction/input/KeyCommands.h"
#include "interaction/input/KeyMeaning.h"
#include "interaction/tools/ModalEdit.h"
#include "interaction/tools/Selecting.h"
#include "interaction/values/FieldEditor.h"

namespace grip3d {
namespace {

using PointerKind = PointerInput::Kind;

}  // namespace

void Router::start(const std::shared_ptr<Interaction>& interaction) {
    if (!interaction)
        return;
    endInertia();
    cancelActive();
    m_active = interaction;
    interaction->start();
    if (!interaction->isOver())
        interaction->setModifiers(m_modifiers);
}

bool Router::openField(QPointF position, Device device) {
    EditContext& context = m_context.edit;
    const std::vector<Field> fields = layOutFields(context);
    std::optional<Field> field =
        fieldAt(context, fields, position, device).transform([&](size_t index) { return fields[index]; });
    if (field && field->action) {
        field->action();
        return true;
    }
    if (const std::optional<ValuePart> part =
            field ? std::nullopt : valuePartAt(context, position, pickTolerance(device)))
        field = fieldOf(context, *part);
    const std::optional<EditableValue> value = field ? field->value() : std::nullopt;
    if (!field || !value)
        return false;
    context.lastValue.dismiss();
    start(editField(context, *value, field->label));
    return true;
}

void Router::finishField() {
    if (const auto current = active(); current && current->kind() == Interaction::Kind::Field)
        current->finish();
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
    m_buttonPresses.clear();
    m_penIsDown = false;
    m_modifiers = {};
    m_navigation.reset();
    if (const auto touching = gesture())
        touching->cancel();
    endInertia();
    interruptActive();
}

void Router::cancelAll() {
    cancelActive();
    interrupt();
}

void Router::endInertia() {
    m_followsMomentum = false;
    if (const auto touching = gesture(); touching && touching->isGliding())
        touching->cancel();
    if (const auto current = active(); current && current->kind() == Interaction::Kind::Burst)
        current->tick({});
}

bool Router::pointer(const PointerInput& input) {
    if (pressesButton(input))
        return true;
    if (const auto touching = gesture(); touching && !touching->isGliding()) {
        // A press of a pen or a mouse takes over, since the touch was probably the hand that holds it.
        if (input.kind != PointerKind::Press)
            return touching->isUsed();
        touching->cancel();
    }
    if (input.device == Device::Pen)
        m_penIsDown = input.buttons != Qt::NoButton;
    m_pointer = input.position;
    m_modifiers = input.modifiers;
    dropLostButtons(input);
    const bool used = route(input);
    // Set the device last, so that a press is tested against the handles as they were drawn.
    m_device = input.device;
    return used;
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

bool Router::route(const PointerInput& input) {
    if (input.kind == PointerKind::Press) {
        m_context.navigation.cameraController.stopAnimation();
        endInertia();
        finishField();
    }
    if (const auto navigating = navigation()) {
        const bool couldMove = navigating->movesCamera();
        navigating->pointer(input);
        const auto current = active();
        if (current && (couldMove || navigating->movesCamera()))
            current->skipTo(input.position);
        if (current && input.kind == PointerKind::Release && input.button == current->button()) {
            current->pointer(input);
            return true;
        }
        return m_usesNavigationButtons;
    }
    const auto current = active();
    if (input.kind == PointerKind::Press && !(current && current->takesButton(input.button)))
        return press(input);
    if (auto* undecided = dynamic_cast<UndecidedPress*>(current.get()))
        decide(*undecided, input);
    else if (current)
        current->pointer(input);
    else if (HostTool* tool = m_view.settings.hostTool.get())
        return tool->pointer(input);
    return current && current->kind() != Interaction::Kind::Field;
}

bool Router::press(const PointerInput& input) {
    const ToolSettings& settings = m_view.settings;
    // A second button turns a press that has not moved yet into a chord.
    if (active() && m_active->kind() == Interaction::Kind::Undecided)
        cancelActive();
    if (const auto current = active()) {
        m_navigation = std::make_shared<NavigationDrag>(m_context.navigation, input, current->button(),
                                                        [this](const PointerInput& click) {
                                                            if (click.button == Qt::RightButton)
                                                                cancelActive();
                                                        });
        // The right button may cancel the edit, so the host must not open its menu for it.
        return m_usesNavigationButtons = settings.navigationEnabled || input.button == Qt::RightButton;
    }
    const bool isAlone = input.buttons == input.button;
    if (const auto taken = isAlone ? offerPress(m_context, input).interaction : nullptr) {
        start(taken);
        return true;
    }
    const bool navigates =
        settings.navigationEnabled
            ? settings.bindings.actionFor(input.buttons, input.modifiers, m_view.camera().projection()).has_value()
            : settings.tool != SelectTool;
    if (input.buttons != Qt::LeftButton || navigates) {
        m_navigation = std::make_shared<NavigationDrag>(
            m_context.navigation, input, Qt::NoButton, [this](const PointerInput& click) {
                if (click.button == Qt::LeftButton || m_usesNavigationButtons)
                    plainClick(m_context, click);
            });
        return m_usesNavigationButtons = settings.navigationEnabled;
    }
    const auto undecided = std::make_shared<UndecidedPress>(input);
    undecided->click = [this, input] { plainClick(m_context, input); };
    undecided->drag = [this, input]() -> std::shared_ptr<Interaction> {
        const auto hit = m_view.pickAt(input.position);
        if (!hit || m_view.settings.tool == SelectTool || m_view.settings.selectionMode != ObjectSelection ||
            m_view.scene().node(hit->slot).is(State::InLocked))
            return selectByBox(m_view, input);
        // A click that moves slightly must not become an empty selection box, which would clear the selection.
        selectForDrag(m_view, hit->object, input.modifiers);
        return nullptr;
    };
    start(undecided);
    return true;
}

void Router::decide(UndecidedPress& undecided, const PointerInput& input) {
    if (undecided.gesture.follow(input.position)) {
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

bool Router::isCancelKey(const KeyInput& input) const {
    const bool canCancel = m_view.editable().freedom() || active() || m_context.edit.engine.session() ||
                           (!isIdle() && m_view.settings.navigationEnabled);
    return canCancel && commandWhileBusy(m_view.settings.bindings, input, only(Command::Cancel));
}

bool Router::claimsKey(const KeyInput& input) {
    if (isCancelKey(input))
        return true;
    // A shortcut such as undo needs the wheel edit to be finished.
    if (!modifierOf(input.key))
        endInertia();
    const auto current = active();
    return current && current->takesKey(input);
}

bool Router::key(const KeyInput& input) {
    m_modifiers = input.modifiers;
    if (const auto current = active())
        current->setModifiers(input.modifiers);
    if (input.kind != KeyInput::Kind::Release && isCancelKey(input)) {
        if (isIdle() && !m_context.edit.engine.session())
            m_context.edit.manipulator.releaseMates();
        cancelAll();
        m_context.edit.engine.cancel();
        return true;
    }
    if (input.kind != KeyInput::Kind::Release && !modifierOf(input.key))
        endInertia();
    if (const auto current = active(); current && current->takesKey(input)) {
        current->key(input);
        return true;
    }
    if (HostTool* tool = m_view.settings.hostTool.get(); tool && !m_context.edit.engine.session() && tool->key(input))
        return true;
    return idleKey(input);
}

bool Router::idleKey(const KeyInput& input) {
    if (input.kind == KeyInput::Kind::Release || modifierOf(input.key))
        return false;
    const ToolSettings& settings = m_view.settings;
    std::optional<Command> command = commandFor(settings.bindings, input, [&](Command each) {
        const bool navigates = changesView(each) || each == Command::Fly;
        return channelResetBy(each) || each == Command::SelectAll || each == Command::FlipMate ||
               (navigates && settings.navigationEnabled);
    });
    // A view key continues from a running transition. Any other key stops it.
    if (!command || !changesView(*command))
        m_context.navigation.cameraController.stopAnimation();
    if (!command)
        command =
            commandFor(settings.bindings, input, [](Command each) { return startsModalEdit(each) || nudgeOf(each); });
    if (!command || !isIdle())
        return false;
    if (changesView(*command)) {
        runViewCommand(m_context.navigation, *command);
        return true;
    }
    if (*command != Command::Fly && !startsModalEdit(*command))
        return runEditCommand(m_context.edit, *command);
    if (input.kind == KeyInput::Kind::Repeat || (*command != Command::Fly && m_view.editable().isEmpty()))
        return false;
    if (*command == Command::Fly)
        setFlying(true);
    else
        start(editModally(m_context.edit, *command, m_pointer));
    return true;
}

std::optional<InputTime> Router::deadline() const {
    std::optional<InputTime> earliest;
    for (const std::optional<InputTime>& each :
         {active() ? m_active->deadline() : std::nullopt, gesture() ? m_gesture->deadline() : std::nullopt,
          m_context.edit.lastValue.deadline()}) {
        if (each && (!earliest || each < earliest))
            earliest = each;
    }
    return earliest;
}

void Router::tick(InputTime now) {
    // The field of the last drag stays while the pointer is on it, or a press may yet become a click on it.
    if (LastValue& last = m_context.edit.lastValue; last.deadline() && last.deadline() <= now)
        m_hover.field || (gesture() && !m_gesture->isGliding()) ||
                (active() && m_active->kind() == Interaction::Kind::Undecided)
            ? last.prolong()
            : last.dismiss();
    for (const std::shared_ptr<Interaction>& each : {active(), std::shared_ptr<Interaction>(gesture())}) {
        if (running(each) && each->deadline() && *each->deadline() <= now)
            each->tick(now);
    }
}

}  // namespace grip3d
