#pragma once

#include <grip3d/Enums.h>

#include <QColor>
#include <array>

class QPalette;

namespace grip3d {

/// Every colour that the widget draws with.
struct GRIP3D_EXPORT Theme {
    /// Returns a light or a dark theme to match @p palette, with the axis colours of @p colorSet.
    static Theme fromPalette(const QPalette& palette, ColorSet colorSet = StandardColors);

    QColor backgroundTop;        ///< The top of the background gradient.
    QColor backgroundBottom;     ///< The bottom of the background gradient.
    QColor grid;                 ///< The strongest grid lines. The alpha channel is used.
    QColor object;               ///< An object without a colour of its own.
    QColor selection;            ///< The tint and outline of selected objects.
    std::array<QColor, 3> axes;  ///< The X, Y and Z axes.
    QColor neutralHandle;        ///< Handles and guides that belong to no axis.
    QColor highlight;            ///< The hovered or dragged handle, and snap markers.
    QColor panel;                ///< The background of read-outs, and the view cube. The alpha channel is used.
    QColor text;                 ///< Text that is drawn on #panel.
    QColor error;                ///< Text that explains why a value is rejected.

    /// Returns true if all colours of @p a and @p b are equal.
    friend bool operator==(const Theme& a, const Theme& b) { return a.tied() == b.tied(); }
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Theme& a, const Theme& b) { return !(a == b); }

private:
    std::array<QColor, 13> tied() const {
        return {backgroundTop, backgroundBottom, grid,      object, selection, axes[0], axes[1],
                axes[2],       neutralHandle,    highlight, panel,  text,      error};
    }
};

}  // namespace grip3d
