#pragma once

#include "interaction/tools/Tracker.h"
#include "manipulation/Gauge.h"

#include <QVarLengthArray>

namespace grip3d {

/// Describes a drag: the channel that it changes, its axes, and the Tracker that follows the pointer.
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
    int fieldCount() const { return channel != RotateChannel ? int(axisIndices().size()) : rotationAxis ? 1 : 2; }

    Channel channel = MoveChannel;
    Space space = WorldSpace;
    Quat frame = Quat::Identity();
    Axes axes = AllAxes;               // for a rotation, its axis, or all to rotate about the view direction
    std::optional<Vec3> rotationAxis;  // none for a trackball
    std::optional<Vec3> size;          // of a box, whose dimensions are shown and typed in place of factors
    std::shared_ptr<Tracker> tracker;
    std::shared_ptr<Gauge> gauge = {};  // whose numbers are shown and typed in place of the motion
};

/// Returns the grip of `gauge`, without a tracker.
inline Grip gripOf(const std::shared_ptr<Gauge>& gauge) {
    return {gauge->channel(),
            WorldSpace,
            gauge->frame(),
            firstAxes(gauge->tracker().count()),
            gauge->channel() == RotateChannel ? std::optional(axisOf(gauge->frame(), 0)) : std::nullopt,
            {},
            {},
            gauge};
}

}  // namespace grip3d
