#pragma once

#include "interaction/Interaction.h"

namespace grip3d {

inline bool extendsSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// Selects what is at `position`, or nothing. With Shift or Ctrl, toggles it.
void selectByClick(Context& context, QPointF position, Qt::KeyboardModifiers modifiers);
/// Makes sure that an object which is about to be dragged is selected, by itself or through an ancestor.
void selectForDrag(Context& context, ObjectId object, Qt::KeyboardModifiers modifiers);

/// Dragged to the right, the box takes what it encloses; to the left, what it touches.
std::shared_ptr<Interaction> selectByBox(Context& context, const PointerInput& press);

}  // namespace grip3d
