#include "platforms/wayland/Compositor.h"

#include <QTimer>
#include <QWaylandSeat>
#include <utility>

namespace grip3d::test::wayland {

Compositor::Compositor(const QByteArray& socketName, int scale) {
    const QWaylandOutputMode mode(QSize(1920, 1200) * scale, 60'000);
    m_output.addMode(mode, true);
    m_output.setCurrentMode(mode);
    m_output.setScaleFactor(scale);
    m_compositor.setSocketName(socketName);
    m_compositor.create();
    QObject::connect(&m_shell, &QWaylandXdgShell::toplevelCreated, &m_shell,
                     std::bind_front(&Compositor::manage, this));
}

void Compositor::manage(QWaylandXdgToplevel* toplevel, QWaylandXdgSurface* xdgSurface) {
    QWaylandSurface* surface = xdgSurface->surface();
    auto* view = new QWaylandView(nullptr, surface);
    view->setSurface(surface);
    view->setOutput(&m_output);
    m_view = m_windows.emplace_back(view);
    QObject::connect(toplevel, &QObject::destroyed, view, [this, view] { forget(view); });
    QObject::connect(view, &QObject::destroyed, &m_shell, [this, view] { forget(view); });
    // A client waits for its last buffer and for the frame's callback before it draws again.
    QObject::connect(surface, &QWaylandSurface::redraw, view, [this, surface, view] {
        view->advance();
        surface->frameStarted();
        // As on a real screen. Qt 6.4 can free a callback twice if it comes just as the window closes.
        QTimer::singleShot(16, surface, &QWaylandSurface::sendFrameCallbacks);
        if (surface->hasContent() && view == m_view)
            m_compositor.defaultSeat()->setKeyboardFocus(surface);
    });
    toplevel->sendConfigure({0, 0}, QList{QWaylandXdgToplevel::ActivatedState});
}

void Compositor::forget(QWaylandView* window) {
    if (!m_windows.removeOne(window))
        return;
    m_view = m_windows.isEmpty() ? nullptr : m_windows.last();
    if (m_view && m_view->surface() && !m_view->surface()->isDestroyed())
        m_compositor.defaultSeat()->setKeyboardFocus(m_view->surface());
}

Reply Compositor::run(const Command& command) {
    if (!m_view || !m_view->surface())
        return Reply::NoWindow;
    std::visit([this](const auto& each) { send(each); }, command);
    return Reply::Sent;
}

void Compositor::send(const MovePointer& command) {
    m_compositor.defaultSeat()->sendMouseMoveEvent(m_view, command.position);
}

void Compositor::send(const SetButton& command) {
    if (command.state == ButtonState::Down)
        m_compositor.defaultSeat()->sendMousePressEvent(command.button);
    else
        m_compositor.defaultSeat()->sendMouseReleaseEvent(command.button);
}

void Compositor::send(const PressAndRelease& command) {
    m_compositor.defaultSeat()->sendKeyPressEvent(std::to_underlying(command.key));
    m_compositor.defaultSeat()->sendKeyReleaseEvent(std::to_underlying(command.key));
}

void Compositor::send(const Touch& command) {
    const Qt::TouchPointState state = command.phase == TouchPhase::Down   ? Qt::TouchPointPressed
                                      : command.phase == TouchPhase::Move ? Qt::TouchPointMoved
                                                                          : Qt::TouchPointReleased;
    m_compositor.defaultSeat()->sendTouchPointEvent(m_view->surface(), command.finger, command.position, state);
    m_compositor.defaultSeat()->sendTouchFrameEvent(m_view->surface()->client());
}

void Compositor::send(const CancelTouch& /*command*/) {
    m_compositor.defaultSeat()->sendTouchCancelEvent(m_view->surface()->client());
}

}  // namespace grip3d::test::wayland
