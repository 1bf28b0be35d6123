#pragma once

#include <QIcon>

namespace grip3d::designer {

QIcon viewIcon();   ///< Three arrows.
QIcon panelIcon();  ///< Three fields.

}  // namespace grip3d::designer
