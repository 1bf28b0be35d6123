#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Theme.h>

#include "model/MeshData.h"
#include "scene/Sight.h"

namespace grip3d {

class SceneData;

/// During motion, a reduced level of detail may be used, with an error of up to about a pixel.
enum class Detail { Full, Reduced };

/// A clock that stands still while a view draws, so that a slow frame does not look like a pause.
using IdleTime = std::chrono::duration<double>;

enum class SelectionStyle { Outlined, Tinted, NotShown };

/// The settings of a view that change how its objects are drawn.
struct Look : Sight {
    bool operator==(const Look&) const = default;

    double pixelRatio = 1;
    int samples = 0;
};

/// The state that all draw calls of one depth slice share.
struct SceneView {
    SceneData& scene;
    const Camera& camera;
    const Theme& theme;
    const Look& look;
    QSize pixels;  // of the whole picture
    QPoint tileOrigin;
    /// The parts of the viewport in which objects at rest, and those that move, are drawn.
    QRectF staticWindow, movingWindow;
    QRect staticArea;   // the first of them in device pixels, from the bottom left
    bool showsDragged;  // false if dragged objects, which are not culled, lie outside the part that is drawn
    Detail staticDetail, movingDetail;
    SelectionStyle selectionStyle;
};

/// An edge starts to fade in when it is this many pixels from the next, and is fully drawn at twice that.
constexpr double firstEdgeSpacing = 5;

}  // namespace grip3d
