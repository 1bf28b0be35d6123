#include "support/Fingers.h"

#include "support/WindowSystem.h"

#include <QTest>

namespace grip3d::test {

Fingers::Fingers(QObject* target, DeviceType type) : m_target(target) {
    static const QPointingDevice* const screen = QTest::createTouchDevice();
    static const QPointingDevice* const pad = QTest::createTouchDevice(DeviceType::TouchPad);
    m_device = type == DeviceType::TouchScreen ? screen : pad;
}

Fingers::~Fingers() {
    if (!m_down.isEmpty())
        cancel();
}

void Fingers::down(int id, QPointF position, double diameter) {
    m_down[id] = position.toPoint();
    m_diameters[id] = diameter;
    send({id}, QEventPoint::Pressed);
}

void Fingers::up(int id) {
    send({id}, QEventPoint::Released);
    m_down.remove(id);
}

void Fingers::move(const QMap<int, QPointF>& moved) {
    for (const auto [id, position] : moved.asKeyValueRange())
        m_down[id] = position.toPoint();
    send(moved.keys(), QEventPoint::Updated);
}

void Fingers::tap(QPointF position) {
    const int id = m_down.isEmpty() ? 0 : m_down.lastKey() + 1;
    down(id, position);
    up(id);
}

void Fingers::liftAll() {
    while (!m_down.isEmpty())
        up(m_down.firstKey());
}

void Fingers::cancel() {
    m_down.clear();
    const WindowSystem system(*m_target);
    QWindowSystemInterface::handleTouchCancelEvent<AtOnce>(system.window, m_device);
}

// Each event names all fingers.
void Fingers::send(const QList<int>& changed, QEventPoint::State change) {
    const WindowSystem system(*m_target);
    QList<QWindowSystemInterface::TouchPoint> points;
    for (const auto [id, position] : m_down.asKeyValueRange()) {
        QWindowSystemInterface::TouchPoint& point = points.emplace_back();
        const QPointF radius = QPointF(m_diameters[id], m_diameters[id]) / 2;
        point.id = id;
        point.state = changed.contains(id) ? change : QEventPoint::Stationary;
        point.pressure = 1;
        point.area = QRectF(system.global(position - radius), system.global(position + radius));
    }
    QWindowSystemInterface::handleTouchEvent<AtOnce>(system.window, m_device, points);
}

}  // namespace grip3d::test
