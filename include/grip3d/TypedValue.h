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

/// Parses and formats values in the notation that users type.
struct GRIP3D_EXPORT ValueFormat {
    /// The maximum length of text that parse() accepts.
    GRIP3D_CONSTANT static constexpr int maxLength = 200;
    /// The maximum nesting depth of brackets that parse() accepts.
    GRIP3D_CONSTANT static constexpr int maxNesting = 16;

    /// Evaluates @p text and returns its value. The text is an arithmetic expression with `+ - * /`, brackets and
    /// case-insensitive units, such as `1/2in` or `2ft+3in`. A unit applies to the whole product that contains it. Both
    /// `.` and `,` are decimal separators, but a number such as `1,000` is rejected as ambiguous if its separator is
    /// the thousands separator of #locale.
    ///
    /// If the text is rejected or the value exceeds 10¹², returns `std::nullopt` and sets @p error to the cause.
    std::optional<double> parse(const QString& text, QString* error = nullptr) const;
    /// Returns @p value as text, with its unit and at most @p decimals decimal places, in a form that parse() accepts.
    QString format(double value, int decimals) const;

    /// What the value measures, which determines the units that are allowed.
    Quantity quantity = Quantity::Length;
    /// The unit of length values. A length that is typed without a unit is in this unit.
    LengthUnit unit = Millimeters;
    /// Provides the decimal separator that format() writes, and the thousands separator that parse() treats as
    /// ambiguous.
    QLocale locale = {};
};

}  // namespace grip3d
