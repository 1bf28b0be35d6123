#pragma once

#include "interaction/tools/Winding.h"

#include <grip3d/Input.h>

#include <QVarLengthArray>

namespace grip3d {

constexpr InputTime doubleTapTime{0.35};

/// The state of all fingers on a touch screen.
struct TouchInput {
    struct Point {
        /// About 20 mm; a thumb is narrower.
        bool isPalm() const { return diameter > 90; }

        int id;
        QPointF position;
        bool lifted;
        double diameter;  // in logical pixels; 0 if the screen does not report it
    };
    enum class Kind { Begin, Update, Cancel };

    Kind kind;
    std::vector<Point> points;
    InputTime time;
};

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
