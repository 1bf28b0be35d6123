#pragma once

#include <grip3d/Enums.h>

#include <QLocale>
#include <optional>

namespace grip3d {

/// What a number measures.
enum class Quantity {
    Length,  ///< In a LengthUnit. Units: um, mm, cm, m, km, in or ", ft or '.
    Angle,   ///< In degrees. Units: deg or °, rad.
    Factor   ///< A plain number, or a percentage.
};

/// Reads and writes values as users type them.
struct GRIP3D_EXPORT ValueFormat {
    /// The longest text that parse() takes.
    static constexpr int maxLength = 200;
    /// The deepest brackets that parse() takes.
    static constexpr int maxNesting = 16;

    /// The value of arithmetic with `+ - * /`, brackets and units in any letter case, such as `1/2in` or `2ft+3in`.
    /// A unit applies to the whole product that it stands in. Both `.` and `,` are decimal marks; `1,000` is refused
    /// where that mark groups thousands in #locale. Text that is refused, or a value beyond 10¹², gives nothing and
    /// the cause in @p error.
    std::optional<double> parse(const QString& text, QString* error = nullptr) const;
    /// @p value with its unit and at most @p decimals, in a form that parse() reads.
    QString format(double value, int decimals) const;

    Quantity quantity = Quantity::Length;  ///< Which units are allowed.
    LengthUnit unit = Millimeters;         ///< Of a length, and of a number without a unit.
    QLocale locale = {};  ///< For the decimal mark that is written, and the thousands mark that is ambiguous.
};

}  // namespace grip3d
