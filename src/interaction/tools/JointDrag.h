#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// Whether `object` or one of its ancestors has a joint.
bool hasJointAbove(const ViewContext& context, ObjectId object);

/// Drives those joints, so that the point of `hit` follows the pointer.
std::shared_ptr<Editing> dragJoints(EditContext& context, const PointerInput& press, const Hit& hit);

}  // namespace grip3d
