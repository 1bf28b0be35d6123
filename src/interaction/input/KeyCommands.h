#pragma once

#include "interaction/input/Contexts.h"

namespace grip3d {

/// Runs a command that edits or selects and needs no further input. Returns false if it has nothing to work on, so
/// that the key goes on to the host.
bool runEditCommand(EditContext& context, Command command);
/// Runs a command for which changesView() is true.
void runViewCommand(NavigationContext& context, Command command);

}  // namespace grip3d
