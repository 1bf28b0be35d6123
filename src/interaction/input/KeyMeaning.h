// Classifies the key commands, and finds the command of a key.
#pragma once

#include <grip3d/Bindings.h>
#include <grip3d/Input.h>

#include <functional>

namespace grip3d {

/// An arrow key, as a direction of the camera.
struct Nudge {
    enum class Direction { Right, Up, Forward };
    Direction direction;
    double sign;
};

// Each returns nothing for a command of another kind.
std::optional<Channel> channelEditedBy(Command command);
std::optional<Channel> channelResetBy(Command command);
std::optional<Axes> axesChosenBy(Command command);
std::optional<StandardView> viewChosenBy(Command command);
std::optional<Nudge> nudgeOf(Command command);

bool startsModalEdit(Command command);
/// The keys of typed values: NextValue, Erase and Confirm.
bool editsValue(Command command);
bool appliesDuringEdit(Command command);
/// Fitting, the standard views and the projection.
bool changesView(Command command);
bool movesInFlight(Command command);

/// The channels and axes that the keypad offers for a modal edit.
QList<Command> keypadChoices();

using CommandFilter = std::function<bool(Command)>;
CommandFilter only(Command command);

/// The first command that the key is bound to and that `filter` accepts.
std::optional<Command> commandFor(const Bindings& bindings, const KeyInput& input, const CommandFilter& filter);
/// Likewise, where Ctrl and Shift may be held for another reason: to snap, for precision or for speed.
std::optional<Command> commandWhileBusy(const Bindings& bindings, KeyInput input, const CommandFilter& filter);

/// Returns Qt::NoModifier unless `key` is a modifier.
Qt::KeyboardModifier modifierOf(int key);

}  // namespace grip3d
