#include "interaction/input/KeyMeaning.h"

namespace grip3d {

std::optional<Channel> channelEditedBy(Command command) {
    switch (command) {
    case Command::Move: return MoveChannel;
    case Command::Rotate: return RotateChannel;
    case Command::Scale: return ScaleChannel;
    default: return std::nullopt;
    }
}

std::optional<Channel> channelResetBy(Command command) {
    switch (command) {
    case Command::ResetPosition: return MoveChannel;
    case Command::ResetRotation: return RotateChannel;
    case Command::ResetScale: return ScaleChannel;
    default: return std::nullopt;
    }
}

std::optional<Axes> axesChosenBy(Command command) {
    switch (command) {
    case Command::AxisX: return XAxis;
    case Command::AxisY: return YAxis;
    case Command::AxisZ: return ZAxis;
    case Command::PlaneX: return YAxis | ZAxis;
    case Command::PlaneY: return XAxis | ZAxis;
    case Command::PlaneZ: return XAxis | YAxis;
    default: return std::nullopt;
    }
}

std::optional<StandardView> viewChosenBy(Command command) {
    switch (command) {
    case Command::ViewFront: return FrontView;
    case Command::ViewBack: return BackView;
    case Command::ViewLeft: return LeftView;
    case Command::ViewRight: return RightView;
    case Command::ViewTop: return TopView;
    case Command::ViewBottom: return BottomView;
    case Command::ViewIsometric: return IsometricView;
    default: return std::nullopt;
    }
}

std::optional<Nudge> nudgeOf(Command command) {
    switch (command) {
    case Command::NudgeLeft: return Nudge{Nudge::Direction::Right, -1};
    case Command::NudgeRight: return Nudge{Nudge::Direction::Right, 1};
    case Command::NudgeUp: return Nudge{Nudge::Direction::Up, 1};
    case Command::NudgeDown: return Nudge{Nudge::Direction::Up, -1};
    case Command::NudgeAway: return Nudge{Nudge::Direction::Forward, 1};
    case Command::NudgeCloser: return Nudge{Nudge::Direction::Forward, -1};
    default: return std::nullopt;
    }
}

bool startsModalEdit(Command command) {
    return channelEditedBy(command) || command == Command::PickBase;
}

bool editsValue(Command command) {
    return command == Command::NextValue || command == Command::Erase || command == Command::Confirm;
}

bool appliesDuringEdit(Command command) {
    return startsModalEdit(command) || nudgeOf(command) || axesChosenBy(command) || editsValue(command) ||
           command == Command::FlipMate;
}

bool changesView(Command command) {
    return viewChosenBy(command) || command == Command::FitAll || command == Command::FitSelection ||
           command == Command::ToggleProjection;
}

bool movesInFlight(Command command) {
    using enum Command;
    return command == FlyForward || command == FlyBack || command == FlyLeft || command == FlyRight ||
           command == FlyUp || command == FlyDown;
}

QList<Command> keypadChoices() {
    using enum Command;
    return {Move, Rotate, Scale, AxisX, AxisY, AxisZ};
}

CommandFilter only(Command command) {
    return [command](Command each) { return each == command; };
}

std::optional<Command> commandFor(const Bindings& bindings, const KeyInput& input, const CommandFilter& filter) {
    for (const KeyBinding& row : bindings.keys) {
        if (row.key == QKeyCombination(input.modifiers, input.key) && filter(row.command))
            return row.command;
    }
    return std::nullopt;
}

std::optional<Command> commandWhileBusy(const Bindings& bindings, KeyInput input, const CommandFilter& filter) {
    for (const Qt::KeyboardModifier ignored : {Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier}) {
        input.modifiers.setFlag(ignored, false);
        if (const std::optional<Command> command = commandFor(bindings, input, filter))
            return command;
    }
    return std::nullopt;
}

Qt::KeyboardModifier modifierOf(int key) {
    switch (key) {
    case Qt::Key_Shift: return Qt::ShiftModifier;
    case Qt::Key_Control: return Qt::ControlModifier;
    case Qt::Key_Alt: return Qt::AltModifier;
    case Qt::Key_Meta: return Qt::MetaModifier;
    default: return Qt::NoModifier;
    }
}

}  // namespace grip3d
