#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// Carries out a command that is over at once. Returns false where it has nothing to work on, so that the key goes
/// on to the host.
bool runCommand(Context& context, Command command);

}  // namespace grip3d
