#pragma once

#include "interaction/input/Interaction.h"

class QWidget;

namespace grip3d {

void showCursor(QWidget& widget, Cursor cursor);

}  // namespace grip3d
