#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QTest>
#include <QTouchEvent>
#include <QWidget>

namespace grip3d::test {

/// Fingers on a shown widget, at whole pixels. Their events enter Qt where a platform's do.
class Fingers {
public:
    /// A QTest sequence sleeps for a millisecond in each event, which long runs cannot afford.
    enum class Delivery { QTestSequence, Immediate };

    explicit Fingers(QWidget* widget, Delivery delivery = Delivery::QTestSequence,
                     QInputDevice::DeviceType type = QInputDevice::DeviceType::TouchScreen)
        : m_widget(widget), m_delivery(delivery), m_device(deviceOf(type)) {}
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
    /// As a system may send it: without points.
    void cancel() {
        QTouchEvent event(QEvent::TouchCancel, m_device);
        QCoreApplication::sendEvent(m_widget, &event);
        while (!m_down.isEmpty())
            up(m_down.firstKey());
    }
    const QMap<int, QPoint>& positions() const { return m_down; }

private:
    static QPointingDevice* deviceOf(QInputDevice::DeviceType type) {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        static QPointingDevice* const pad = QTest::createTouchDevice(QInputDevice::DeviceType::TouchPad);
        return type == QInputDevice::DeviceType::TouchScreen ? screen : pad;
    }

    // Each event names all fingers. One sequence is kept, since a fresh one forgets where they are.
    void send(const QList<int>& changed, QEventPoint::State change) {
        QList<QEventPoint> points;
        for (auto each = m_down.cbegin(); each != m_down.cend(); ++each) {
            const QEventPoint::State state = changed.contains(each.key()) ? change : QEventPoint::Stationary;
            if (m_delivery == Delivery::Immediate)
                points.append(QEventPoint(each.key(), state, *each, m_widget->mapToGlobal(*each)));
            else if (state == QEventPoint::Pressed)
                m_sequence.press(each.key(), *each, m_widget);
            else if (state == QEventPoint::Updated)
                m_sequence.move(each.key(), *each, m_widget);
            else if (state == QEventPoint::Released)
                m_sequence.release(each.key(), *each, m_widget);
            else
                m_sequence.stationary(each.key());
        }
        if (m_delivery == Delivery::Immediate)
            qt_handleTouchEvent(m_widget->window()->windowHandle(), m_device, points, Qt::NoModifier);
        else
            m_sequence.commit(false);
    }

    QWidget* m_widget;
    Delivery m_delivery;
    QPointingDevice* m_device;
    QTest::QTouchEventWidgetSequence m_sequence = QTest::touchEvent(m_widget, m_device, false);
    QMap<int, QPoint> m_down;
};

}  // namespace grip3d::test
