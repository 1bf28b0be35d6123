#pragma once

#include "interaction/tools/Winding.h"

#include <QVarLengthArray>

namespace grip3d {

/// The positions of the first one or two fingers.
using Fingers = QVarLengthArray<QPointF, 2>;

inline QPointF middleOf(const Fingers& fingers) {
    return (fingers.front() + fingers.back()) / 2;
}

/// Something that follows fingers.
class FingerDriven {
public:
    FingerDriven() = default;
    virtual ~FingerDriven() = default;
    Q_DISABLE_COPY_MOVE(FingerDriven)

    /// Starts measuring from these fingers, without moving anything.
    virtual void anchorAt(const Fingers& fingers) = 0;
    /// Follows the same fingers to new positions.
    virtual void follow(const Fingers& fingers) = 0;
};

}  // namespace grip3d
