// The saved form of a camera. A change to it needs a new version, and the old ones must stay readable.
#include <grip3d/CameraController.h>

#include "camera/CameraRig.h"

#include <QDataStream>
#include <QIODevice>

namespace grip3d {
namespace {

constexpr quint32 stateMagic = 0x47334443;  // "G3DC"
constexpr quint32 stateVersion = 1;

}  // namespace

QByteArray CameraController::saveState() const {
    const Pose& pose = m_rig->goal();
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << stateMagic << stateVersion << pose.eye.x() << pose.eye.y() << pose.eye.z() << pose.orientation.w()
           << pose.orientation.x() << pose.orientation.y() << pose.orientation.z() << pose.distance
           << m_rig->fieldOfView << quint8(m_rig->projection) << quint8(m_rig->upAxis);
    return state;
}

bool CameraController::restoreState(const QByteArray& state) {
    if (!isAnimating() && state == saveState())
        return true;
    QDataStream stream(state);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 magic = 0;
    quint32 version = 0;
    Pose pose{};
    double fieldOfView = 0;
    quint8 projection = 0;
    quint8 up = 0;
    stream >> magic >> version >> pose.eye.x() >> pose.eye.y() >> pose.eye.z() >> pose.orientation.w() >>
        pose.orientation.x() >> pose.orientation.y() >> pose.orientation.z() >> pose.distance >> fieldOfView >>
        projection >> up;
    if (stream.status() != QDataStream::Ok || !stream.atEnd() || magic != stateMagic || version != stateVersion ||
        !isInRange(pose.eye) || !(std::abs(pose.orientation.norm() - 1) < 1e-9) || !isPositive(pose.distance) ||
        !isFieldOfView(fieldOfView) || projection > OrthographicProjection || up > YUp)
        return false;
    m_rig->fieldOfView = fieldOfView;
    m_rig->projection = Projection(projection);
    m_rig->upAxis = UpAxis(up);
    const bool rolled = std::abs(axisOf(pose.orientation, 0)[upIndex(upAxis())]) > 1e-9;
    m_rig->moveTo(rolled && orbitStyle() == TurntableOrbit ? pose.leveled(upAxis()) : pose);
    Q_EMIT settingsChanged();
    return true;
}

}  // namespace grip3d
