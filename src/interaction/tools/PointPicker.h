#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

// Each of these waits for a click on geometry, and marks the point that a click would pick.

/// Makes the point the custom pivot.
std::shared_ptr<Interaction> pickCustomPivot(EditContext& context);
/// Lays the face on the ground.
std::shared_ptr<Interaction> pickFaceToLay(EditContext& context);
/// Lets the user click a face or an edge, and puts the gizmo on it.
std::shared_ptr<Interaction> pickGizmoFrame(EditContext& context);

}  // namespace grip3d
