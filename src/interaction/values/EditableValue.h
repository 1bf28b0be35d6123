#pragma once

#include "interaction/values/Readout.h"

namespace grip3d {

/// A value that the user can replace by typing: that of the last drag, of a value handle, or a side of the box.
struct EditableValue {
    Grip grip;      // says what the typed numbers mean
    Motion motion;  // what the reading shows
    Reading reading;
    /// Whether the value is still what the reading shows.
    std::function<bool()> isCurrent;
    /// Makes the edit, and reports its read-out. Returns false if the edit was refused.
    std::function<bool(const Motion&)> set;
    const ValueHandleData* handle = nullptr;  // that it belongs to, if any
};

/// Sets the view's status to the result of a typed value.
inline void reportTyped(const EditContext& context, const Reading& reading) {
    context.report(describe(context, reading, Digits::AsTyped));
}

/// Returns a test of whether the objects of `changes` are still where those put them.
std::function<bool()> whileUnmoved(const ViewContext& context, const QList<Change>& changes);

/// Returns the value that amends a finished drag of objects.
EditableValue correctionOf(EditContext& context, Grip grip, const FinishedEdit& done);

}  // namespace grip3d
