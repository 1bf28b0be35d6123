#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Theme.h>

#include <QString>
#include <functional>

namespace grip3d {

class Overlay;

/// Adds lines, markers and labels to the overlay in which a view draws its handles. The overlay lies on top of the
/// scene, and looks the same in a ManipulatorWidget and through ViewController::paint().
///
/// Points are in world space, and sizes in logical pixels. What lies behind the eye, or is not finite, is left out.
/// To draw at a position on screen, pass Camera::unproject() of it. You get one of these in HostTool::drawOverlay()
/// and in the hook of ViewController::setOverlayHook(); it is valid only during that call.
class GRIP3D_EXPORT OverlayPainter {
public:
    /// The shapes of markers. Snapping uses the same ones.
    enum class Marker { Dot, Circle, Square, Diamond, Triangle, Hexagon, Cross };
    /// How a line is drawn.
    enum class LineStyle { Solid, Dashed };

    /// @cond
    OverlayPainter(Overlay& overlay, const Camera& camera, const Theme& theme)
        : m_overlay(overlay), m_camera(camera), m_theme(theme) {}
    Q_DISABLE_COPY_MOVE(OverlayPainter)
    ~OverlayPainter() = default;
    /// @endcond

    const Camera& camera() const { return m_camera; }  ///< Returns the camera of this frame.
    const Theme& theme() const { return m_theme; }     ///< Returns the view's colours.

    /// Draws the visible part of the line from @p from to @p to, in @p color, @p width and @p style.
    void drawLine(const Eigen::Vector3d& from, const Eigen::Vector3d& to, const QColor& color, double width = 1.5,
                  LineStyle style = LineStyle::Solid);
    /// Draws a marker of @p shape and @p color at @p point.
    void drawMarker(const Eigen::Vector3d& point, Marker shape, const QColor& color);
    /// Draws @p text, which is plain text, above @p point in the style of a read-out. Nothing is drawn if the point is
    /// outside the view.
    void drawLabel(const Eigen::Vector3d& point, const QString& text);

private:
    Overlay& m_overlay;
    const Camera& m_camera;
    const Theme& m_theme;
};

/// A function that draws into a view's overlay. It must not change the scene or the camera.
using OverlayHook = std::function<void(OverlayPainter& painter)>;

}  // namespace grip3d
