#pragma once

#include "platforms/wayland/Protocol.h"

#include <QPointer>
#include <QWaylandCompositor>
#include <QWaylandOutput>
#include <QWaylandView>
#include <QWaylandXdgShell>

namespace grip3d::test::wayland {

/// A compositor that draws nothing, and gives all input to the newest window.
class Compositor {
public:
    explicit Compositor(const QByteArray& socketName);

    Reply run(const Command& command);

private:
    void manage(QWaylandXdgToplevel* toplevel, QWaylandXdgSurface* xdgSurface);

    void send(const MovePointer& command);
    void send(const SetButton& command);
    void send(const PressAndRelease& command);
    void send(const Touch& command);
    void send(const CancelTouch& command);

    QWaylandCompositor m_compositor;
    QWaylandOutput m_output{&m_compositor, nullptr};
    QWaylandXdgShell m_shell{&m_compositor};
    QPointer<QWaylandView> m_view;
};

}  // namespace grip3d::test::wayland
