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
    /// `scale` is the pixel ratio of its screen.
    Compositor(const QByteArray& socketName, int scale);

    Reply run(const Command& command);

private:
    void manage(QWaylandXdgToplevel* toplevel, QWaylandXdgSurface* xdgSurface);
    void forget(QWaylandView* window);

    void send(const MovePointer& command);
    void send(const SetButton& command);
    void send(const PressAndRelease& command);
    void send(const Touch& command);
    void send(const CancelTouch& command);

    QList<QWaylandView*> m_windows;  // the newest last
    QPointer<QWaylandView> m_view;
    QWaylandCompositor m_compositor;
    QWaylandOutput m_output{&m_compositor, nullptr};
    QWaylandXdgShell m_shell{&m_compositor};
};

}  // namespace grip3d::test::wayland
