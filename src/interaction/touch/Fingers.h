#pragma once

#include "interaction/tools/Winding.h"

#include <QVarLengthArray>

namespace grip3d {

/// The one or two fingers that count.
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

    /// These are the fingers from now on. Nothing moves.
    virtual void anchorAt(const Fingers& fingers) = 0;
    /// The same fingers, elsewhere.
    virtual void follow(const Fingers& fingers) = 0;
};

}  // namespace grip3d
