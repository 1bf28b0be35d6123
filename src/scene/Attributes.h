// Model::Part lists an object's attributes, and an ObjectRecord stores them compactly. Duplicating and undo copy whole
// records. The two conversions here, and the GLB writer, stop compiling when Model::Part gains a member.
#pragma once

#include "scene/ObjectTable.h"

#include <grip3d/Model.h>

namespace grip3d {

/// Returns a record without an id.
ObjectRecord recordOf(const Model::Part& part);
Model::Part partOf(const Node& record, const Node& parentNode, qsizetype parent);

// These return the canonical form of a value, so that setting it again is recognised as no change.
std::optional<QRgb> storedColor(const QColor& color);
std::optional<Spin> storedSpin(const std::optional<Spin>& spin);
std::shared_ptr<const Limits> storedLimits(const Limits& limits);
/// `value` is the joint's value when the object has the transform `at`.
std::shared_ptr<const JointState> storedJoint(const std::optional<Joint>& joint, const Transform& at, double value);

/// Unlike QVariant's ==, this distinguishes 1 from 1.0, and treats a copy as equal even if its type has no ==.
bool isSameData(const QVariant& a, const QVariant& b);

}  // namespace grip3d
