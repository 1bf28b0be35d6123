#pragma once

#include "platforms/Connection.h"
#include "platforms/Seat.h"
#include "platforms/wayland/Protocol.h"

namespace grip3d::test {

/// The devices of grip3d_wayland_compositor.
class WaylandSeat : public Seat {
public:
    static WaylandSeat& instance();

    void movePointer(QPointF position) override { run(wayland::MovePointer{toServer(position)}); }
    void setButton(Qt::MouseButton button, ButtonState state) override { run(wayland::SetButton{button, state}); }
    void pressAndRelease(KeyCode key) override { run(wayland::PressAndRelease{key}); }
    void touch(int finger, TouchPhase phase, QPointF position) override {
        run(wayland::Touch{finger, phase, toServer(position)});
    }
    /// wl_fixed has 8 bits of fraction.
    double resolution() const override { return 1.0 / 256; }

    /// Takes all fingers away, as a compositor does when it recognises a gesture of its own.
    void cancelTouch() { run(wayland::CancelTouch{}); }

private:
    WaylandSeat();

    QPointF originOf(const QWidget& widget) const override;
    void run(const wayland::Command& command);

    Connection m_compositor;
};

}  // namespace grip3d::test
