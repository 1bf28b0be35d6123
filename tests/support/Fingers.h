#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QTest>
#include <QTouchEvent>
#include <QWidget>

namespace grip3d::test {

/// Fingers on a shown widget, through QTest. Qt rounds their positions to whole pixels.
class Fingers {
public:
    explicit Fingers(QWidget* widget, QInputDevice::DeviceType type = QInputDevice::DeviceType::TouchScreen)
        : m_widget(widget), m_device(deviceOf(type)) {}
    ~Fingers() {
        if (!m_down.isEmpty())
            cancel();
    }
    Q_DISABLE_COPY_MOVE(Fingers)

    void down(int id, QPointF position) {
        sequenceWithout({id})->press(id, m_down[id] = position.toPoint(), m_widget).commit(false);
    }
    void up(int id) { sequenceWithout({id})->release(id, m_down.take(id), m_widget).commit(false); }
    void move(const QMap<int, QPointF>& moved) {
        auto* sequence = sequenceWithout(moved.keys());
        for (const int id : moved.keys())
            sequence->move(id, m_down[id] = moved[id].toPoint(), m_widget);
        sequence->commit(false);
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
    QTest::QTouchEventWidgetSequence* sequenceWithout(const QList<int>& changing) {
        for (const int id : m_down.keys()) {
            if (!changing.contains(id))
                m_sequence.stationary(id);
        }
        return &m_sequence;
    }

    QWidget* m_widget;
    QPointingDevice* m_device;
    QTest::QTouchEventWidgetSequence m_sequence = QTest::touchEvent(m_widget, m_device, false);
    QMap<int, QPoint> m_down;
};

}  // namespace grip3d::test
