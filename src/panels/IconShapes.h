#pragma once

#include <grip3d/Icons.h>

#include <QPainterPath>

namespace grip3d {

/// The side of the square that icons are designed in.
constexpr double iconGridSize = 24;

/// An icon as four layers, from the bottom up.
struct IconLayers {
    QPainterPath wash;         ///< Filled with a thin accent.
    QPainterPath lines;        ///< Stroked in the colour of text.
    QPainterPath accentLines;  ///< Stroked in the accent.
    QPainterPath accentAreas;  ///< Filled with the accent.
};

IconLayers layersOf(Icon subject);

}  // namespace grip3d
