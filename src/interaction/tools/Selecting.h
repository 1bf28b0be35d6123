#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// Selects what is at `position`, or nothing. With Shift, Ctrl or the Add button, toggles it. With Alt, goes on to
/// the object behind the selected one.
void selectByClick(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers);
/// Likewise for a click on a handle, which keeps the selection if nothing lies behind it.
void selectThroughHandle(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers);
/// Makes sure that an object which is about to be dragged is selected, by itself or through an ancestor.
void selectForDrag(const ViewContext& context, ObjectId object, Qt::KeyboardModifiers modifiers);

/// Dragged to the right, the box selects what it encloses. Dragged to the left, it selects what it touches.
std::shared_ptr<Interaction> selectByBox(const ViewContext& context, const PointerInput& press);

}  // namespace grip3d
