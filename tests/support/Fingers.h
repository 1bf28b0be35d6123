#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QTest>
#include <QTouchEvent>
#include <QWidget>
#include <QWindow>

namespace grip3d::test {

/// Fingers on a window, or on a shown widget, at whole pixels. Their events enter Qt where a platform's do.
class Fingers {
public:
    using DeviceType = QInputDevice::DeviceType;

    explicit Fingers(QWindow* window, DeviceType type = DeviceType::TouchScreen)
        : m_window(window), m_device(deviceOf(type)) {}
    explicit Fingers(QWidget* widget, DeviceType type = DeviceType::TouchScreen)
        : m_widget(widget), m_device(deviceOf(type)) {}
    ~Fingers() {
        if (!m_down.isEmpty())
            cancel();
    }
    Q_DISABLE_COPY_MOVE(Fingers)

    void down(int id, QPointF position) {
        m_down[id] = position.toPoint();
        send({id}, QEventPoint::Pressed);
    }
    void up(int id) {
        send({id}, QEventPoint::Released);
        m_down.remove(id);
    }
    void move(const QMap<int, QPointF>& moved) {
        for (auto each = moved.cbegin(); each != moved.cend(); ++each)
            m_down[each.key()] = each->toPoint();
        send(moved.keys(), QEventPoint::Updated);
    }
    void tap(QPointF position) {
        down(0, position);
        up(0);
    }
    void liftAll() {
        while (!m_down.isEmpty())
            up(m_down.firstKey());
    }
    /// As a system may send it: without points.
    void cancel() {
        QTouchEvent event(QEvent::TouchCancel, m_device);
        QCoreApplication::sendEvent(m_widget ? static_cast<QObject*>(m_widget) : m_window, &event);
        liftAll();
    }
    const QMap<int, QPoint>& positions() const { return m_down; }

private:
    static QPointingDevice* deviceOf(DeviceType type) {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        static QPointingDevice* const pad = QTest::createTouchDevice(DeviceType::TouchPad);
        return type == DeviceType::TouchScreen ? screen : pad;
    }

    // Each event names all fingers. QTest::touchEvent() calls the same function, but sleeps first.
    void send(const QList<int>& changed, QEventPoint::State change) {
        QList<QEventPoint> points;
        for (auto each = m_down.cbegin(); each != m_down.cend(); ++each)
            points.append(QEventPoint(each.key(), changed.contains(each.key()) ? change : QEventPoint::Stationary,
                                      *each, m_widget ? m_widget->mapToGlobal(*each) : m_window->mapToGlobal(*each)));
        qt_handleTouchEvent(m_widget ? m_widget->window()->windowHandle() : m_window, m_device, points, Qt::NoModifier);
    }

    QWidget* m_widget = nullptr;
    QWindow* m_window = nullptr;
    QPointingDevice* m_device;
    QMap<int, QPoint> m_down;
};

}  // namespace grip3d::test
