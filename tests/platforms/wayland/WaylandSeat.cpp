#include "platforms/wayland/WaylandSeat.h"

#include <qpa/qplatformnativeinterface.h>
#include <wayland-client-core.h>
#include <QGuiApplication>
#include <QWindow>

namespace grip3d::test {
namespace {

QString compositorSocket() {
    const QString path = qEnvironmentVariable(wayland::socketVariable);
    if (path.isEmpty())
        throw std::runtime_error("run this program through grip3d_wayland_compositor");
    return path;
}

// QGuiApplication::sync() does nothing on Wayland.
void deliverPendingEvents() {
    void* display = QGuiApplication::platformNativeInterface()->nativeResourceForIntegration("wl_display");
    if (wl_display_roundtrip(static_cast<wl_display*>(display)) < 0)
        throw std::runtime_error("the compositor has closed the connection");
    QCoreApplication::processEvents();
}

}  // namespace

Seat& Seat::instance() {
    return WaylandSeat::instance();
}

WaylandSeat& WaylandSeat::instance() {
    static WaylandSeat seat;
    return seat;
}

WaylandSeat::WaylandSeat() : m_compositor(compositorSocket()) {}

QPointF WaylandSeat::originOf(const QWidget& widget) const {
    // Qt draws the window's frame itself, on the same surface.
    const QMargins frame = widget.window()->windowHandle()->frameMargins();
    return widget.mapTo(widget.window(), QPointF()) + QPointF(frame.left(), frame.top());
}

void WaylandSeat::run(const wayland::Command& command) {
    m_compositor.send(command);
    if (m_compositor.receive<wayland::Reply>() == wayland::Reply::NoWindow)
        throw std::runtime_error("the compositor has no window to send input to");
    deliverPendingEvents();
}

}  // namespace grip3d::test
