#pragma once

#include <grip3d/TypedValue.h>

#include "geometry/Math.h"

namespace grip3d {

struct Unit {
    QStringView name;
    Quantity quantity;
    double size;  // in micrometres or degrees: whole numbers convert without rounding
};

/// The first five are in the order of LengthUnit.
inline constexpr std::array<Unit, 16> units{{
    {u"mm", Quantity::Length, 1e3},
    {u"cm", Quantity::Length, 1e4},
    {u"m", Quantity::Length, 1e6},
    {u"in", Quantity::Length, 25400},
    {u"ft", Quantity::Length, 304800},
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

}  // namespace grip3d
