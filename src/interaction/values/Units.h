#pragma once

#include <grip3d/TypedValue.h>

#include "geometry/Math.h"

namespace grip3d {

struct Unit {
    QStringView name;
    Quantity quantity;
    double size;  // in micrometres or degrees, so that whole numbers convert without rounding
};

inline constexpr Unit millimeterUnit{u"mm", Quantity::Length, 1e3};
inline constexpr Unit centimeterUnit{u"cm", Quantity::Length, 1e4};
inline constexpr Unit meterUnit{u"m", Quantity::Length, 1e6};
inline constexpr Unit inchUnit{u"in", Quantity::Length, 25400};
inline constexpr Unit footUnit{u"ft", Quantity::Length, 304800};

/// Every unit that can be typed.
inline constexpr std::array<Unit, 16> units{{
    millimeterUnit,
    centimeterUnit,
    meterUnit,
    inchUnit,
    footUnit,
    {u"km", Quantity::Length, 1e9},
    {u"um", Quantity::Length, 1},
    {u"µm", Quantity::Length, 1},
    {u"inch", Quantity::Length, 25400},
    {u"\"", Quantity::Length, 25400},
    {u"'", Quantity::Length, 304800},
    {u"feet", Quantity::Length, 304800},
    {u"deg", Quantity::Angle, 1},
    {u"°", Quantity::Angle, 1},
    {u"rad", Quantity::Angle, degrees(1)},
    {u"%", Quantity::Factor, 0.01},
}};

constexpr Unit unitFor(LengthUnit unit) {
    switch (unit) {
    case Centimeters: return centimeterUnit;
    case Meters: return meterUnit;
    case Inches: return inchUnit;
    case Feet: return footUnit;
    case Millimeters: break;
    }
    return millimeterUnit;
}

}  // namespace grip3d
