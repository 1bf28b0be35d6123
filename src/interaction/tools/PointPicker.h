#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

// Each of these waits for a click on geometry, and marks the point that a click would pick.

/// Makes the point the custom pivot.
std::shared_ptr<Interaction> pickCustomPivot(EditContext& context);
/// Lays the face on the ground.
std::shared_ptr<Interaction> pickFaceToLay(EditContext& context);

}  // namespace grip3d
