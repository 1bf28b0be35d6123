#pragma once

#include <private/qhighdpiscaling_p.h>
#include <qpa/qwindowsysteminterface.h>
#include <QWidget>
#include <QWindow>

namespace grip3d::test {

/// Delivers what is passed to QWindowSystemInterface at once, while it lives. It maps the positions in a widget or a
/// window to the device pixels that a platform plugin passes.
class WindowSystem {
public:
    explicit WindowSystem(QObject& target) : m_widget(qobject_cast<QWidget*>(&target)) {
        if (m_widget && !m_widget->window()->windowHandle())
            m_widget->window()->winId();
        window = m_widget ? m_widget->window()->windowHandle() : qobject_cast<QWindow*>(&target);
        QWindowSystemInterface::setSynchronousWindowSystemEvents(true);
    }
    ~WindowSystem() { QWindowSystemInterface::setSynchronousWindowSystemEvents(false); }
    Q_DISABLE_COPY_MOVE(WindowSystem)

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
