#pragma once

#include "interaction/handles/Gizmo.h"
#include "interaction/tools/GripEdit.h"

namespace grip3d {

/// A drag on a handle of the gizmo. Nothing if the selection has gone since the press.
std::shared_ptr<Editing> dragHandle(EditContext& context, const GizmoPose& pose, const HandleId& id,
                                    const PointerInput& press);

}  // namespace grip3d
