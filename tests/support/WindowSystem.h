#pragma once

#include <private/qhighdpiscaling_p.h>
#include <qpa/qwindowsysteminterface.h>
#include <QWidget>
#include <QWindow>

namespace grip3d::test {

using AtOnce = QWindowSystemInterface::SynchronousDelivery;

/// Does what AtOnce does, while it lives, for the functions that do not take that. A slot must not open a dialog
/// meanwhile, since Qt's Wayland plugin then waits for a lock that it holds.
struct AllAtOnce {
    AllAtOnce() { QWindowSystemInterface::setSynchronousWindowSystemEvents(true); }
    ~AllAtOnce() { QWindowSystemInterface::setSynchronousWindowSystemEvents(false); }
    Q_DISABLE_COPY_MOVE(AllAtOnce)
};

/// Maps the positions in a widget or a window to the device pixels that a platform plugin passes to Qt.
class WindowSystem {
public:
    explicit WindowSystem(QObject& target) : m_widget(qobject_cast<QWidget*>(&target)) {
        if (m_widget && !m_widget->window()->windowHandle())
            m_widget->window()->winId();
        window = m_widget ? m_widget->window()->windowHandle() : qobject_cast<QWindow*>(&target);
    }

    QPointF local(QPointF position) const {
        return QHighDpi::toNativeLocalPosition(m_widget ? m_widget->mapTo(m_widget->window(), position) : position,
                                               window);
    }
    QPointF global(QPointF position) const {
        return QHighDpi::toNativeGlobalPosition(
            m_widget ? m_widget->mapToGlobal(position) : window->mapToGlobal(position), window);
    }

    QWindow* window;

private:
    QWidget* m_widget;
};

}  // namespace grip3d::test
