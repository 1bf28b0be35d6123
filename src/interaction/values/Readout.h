#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/tools/Grip.h"
#include "interaction/values/TypedEntry.h"

namespace grip3d {

/// The motion that typed values describe, or the reason why they cannot be used.
struct TypedMotion {
    Motion motion;
    QString error;
};
TypedMotion typedMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry);

/// Returns a read-out such as "Move X 12.5 mm" for the edit in progress.
QString describeMotion(const EditContext& context, const Grip& grip, const TypedEntry& entry = {});
/// Likewise, with the typed text or the reason why it was refused.
QString describeTyped(const EditContext& context, const Grip& grip, const TypedEntry& entry, const QString& error);
/// Formats `length` with enough decimals to resolve a pixel at `point`.
QString describeLength(const ViewContext& context, double length, const Vec3& point);
QString describeSnap(Snap::Kind kind);

/// A line of "key: what it does", without the commands that have no key.
QString describeKeys(const Bindings& bindings,
                     std::initializer_list<std::pair<std::initializer_list<Command>, QString>> hints);

}  // namespace grip3d
