// Model::Part lists an object's attributes, and an ObjectRecord stores them compactly. Duplicating and undo copy whole
// records. The two conversions here, and the GLB writer, stop compiling when Model::Part gains a member.
#pragma once

#include "scene/ObjectTable.h"

#include <grip3d/Model.h>

namespace grip3d {

/// Without an id.
ObjectRecord recordOf(const Model::Part& part);
Model::Part partOf(const ObjectRecord& record, qsizetype parent);

// The one form in which each value is stored, so that setting it again is seen to change nothing.
std::optional<QRgb> storedColor(const QColor& color);
std::optional<Spin> storedSpin(const std::optional<Spin>& spin);
std::shared_ptr<const Limits> storedLimits(const Limits& limits);

/// Unlike QVariant's ==, it tells 1 from 1.0, and takes a copy for equal even if its type cannot be compared.
bool isSameData(const QVariant& a, const QVariant& b);

}  // namespace grip3d
