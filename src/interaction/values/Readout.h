#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "interaction/values/TypedEntry.h"

namespace grip3d {

/// What typed values ask for, or why they cannot be used.
struct TypedMotion {
    Motion motion;
    QString fault;
};
TypedMotion typedMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry);

/// "Move X 12.5 mm", from the motion that the edit in progress shows.
QString describeMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry = {});
/// Likewise, with what was typed, or the cause of its refusal.
QString describeTyped(const EditContext& context, const Grip& grip, const TypedEntry& entry, const QString& fault);
/// With as many decimals as a pixel at `point` can tell.
QString describeLength(const ViewContext& context, double length, const Vec3& point);
QString describeSnap(Snap::Kind kind);

/// A line of "key: what it does", without the commands that have no key.
QString describeKeys(const Bindings& bindings,
                     std::initializer_list<std::pair<std::initializer_list<Command>, QString>> hints);

}  // namespace grip3d
