#pragma once

#include "interaction/input/Interaction.h"

#include <QCursor>

namespace grip3d {

QCursor toQCursor(Cursor cursor);

}  // namespace grip3d
