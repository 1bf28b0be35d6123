#pragma once

#include <QEventPoint>
#include <QInputDevice>
#include <QMap>

namespace grip3d::test {

/// Fingers on a widget or a window, at whole pixels. Their events enter Qt where a platform plugin's do.
class Fingers {
public:
    using DeviceType = QInputDevice::DeviceType;

    explicit Fingers(QObject* target, DeviceType type = DeviceType::TouchScreen);
    ~Fingers();
    Q_DISABLE_COPY_MOVE(Fingers)

    /// `diameter` is that of the contact, as the platform reports it.
    void down(int id, QPointF position, double diameter = 8);
    void up(int id);
    void move(const QMap<int, QPointF>& moved);
    void tap(QPointF position);
    void liftAll();
    void cancel();
    const QMap<int, QPoint>& positions() const { return m_down; }

private:
    void send(const QList<int>& changed, QEventPoint::State change);

    QObject* m_target;
    const QPointingDevice* m_device;
    QMap<int, QPoint> m_down;
    QMap<int, double> m_diameters;
};

}  // namespace grip3d::test
