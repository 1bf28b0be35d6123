#pragma once

#include "interaction/tools/Tracker.h"

#include <QVarLengthArray>

namespace grip3d {

/// How an edit is being held: what it changes, along which axes, and how the pointer drives it.
struct Grip {
    /// The indices of `axes`, in order.
    QVarLengthArray<int, 3> axisIndices() const {
        QVarLengthArray<int, 3> indices;
        for (int i = 0; i < 3; ++i) {
            if (axes.testFlag(axisAt(i)))
                indices.append(i);
        }
        return indices;
    }
    /// How many values can be typed.
    int fieldCount() const { return channel != RotateChannel ? int(axisIndices().size()) : turnAxis ? 1 : 2; }

    Channel channel = MoveChannel;
    Space space = WorldSpace;
    Quat frame = Quat::Identity();
    Axes axes = AllAxes;           // for a rotation, its axis, or all for the view's
    std::optional<Vec3> turnAxis;  // none for a trackball
    std::optional<Vec3> size;      // of a box, whose dimensions are shown and typed in place of factors
    std::shared_ptr<Tracker> tracker;
};

}  // namespace grip3d
