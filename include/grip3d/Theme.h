#pragma once

#include <grip3d/Enums.h>

#include <QColor>
#include <array>

class QPalette;

namespace grip3d {

/// Every colour that the widget draws with.
struct GRIP3D_EXPORT Theme {
    /// The light or dark colours that go with @p palette.
    static Theme fromPalette(const QPalette& palette, ColorSet colorSet = StandardColors);

    QColor backgroundTop;        ///< The background is a gradient from here...
    QColor backgroundBottom;     ///< ...to here.
    QColor grid;                 ///< The strongest grid lines; its alpha counts.
    QColor object;               ///< An object without a colour of its own.
    QColor selection;            ///< The tint and outline of selected objects.
    std::array<QColor, 3> axes;  ///< X, Y and Z.
    QColor neutralHandle;        ///< Handles and guides that belong to no axis.
    QColor highlight;            ///< The hovered or held handle, and snap markers.
    QColor panel;                ///< Behind read-outs, and the view cube; its alpha counts.
    QColor text;                 ///< On #panel.
    QColor error;                ///< Text that says why a value is refused.

    /// Whether every colour is equal.
    friend bool operator==(const Theme& a, const Theme& b) { return a.tied() == b.tied(); }
    /// Whether any colour differs.
    friend bool operator!=(const Theme& a, const Theme& b) { return !(a == b); }

private:
    std::array<QColor, 13> tied() const {
        return {backgroundTop, backgroundBottom, grid,      object, selection, axes[0], axes[1],
                axes[2],       neutralHandle,    highlight, panel,  text,      error};
    }
};

}  // namespace grip3d
