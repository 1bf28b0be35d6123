#pragma once

#include "interaction/handles/Gizmo.h"
#include "interaction/tools/GripEdit.h"

namespace grip3d {

/// Returns a drag on a handle of the gizmo, or null if the selection has been cleared since the press.
std::shared_ptr<Editing> dragHandle(EditContext& context, const GizmoPose& pose, const HandleId& id,
                                    const PointerInput& press);

}  // namespace grip3d
