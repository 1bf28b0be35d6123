// The format of a saved camera. Any change needs a new version, and the old versions must stay readable.
#include <grip3d/CameraController.h>

#include "camera/CameraRig.h"

#include <QDataStream>
#include <QIODevice>

namespace grip3d {
namespace {

constexpr quint32 stateMagic = 0x47334443;  // "G3DC"
// A standard lens. When it is restored, the turntable style removes any roll.
constexpr quint32 standardLensVersion = 1;
// Appends the lens shift and the pixel aspect ratio, allows any field of view, and keeps its roll.
constexpr quint32 anyLensVersion = 2;

// Returns whether restoring version 1 would level this pose.
bool needsLeveling(const Pose& pose, UpAxis up, OrbitStyle style) {
    return style == TurntableOrbit && std::abs(axisOf(pose.orientation, 0)[upIndex(up)]) > 1e-9;
}

}  // namespace

QByteArray CameraController::saveState() const {
    const Pose& pose = m_rig->goal();
    const Lens& lens = m_rig->lens;
    const quint32 version =
        lens.isStandard() && !needsLeveling(pose, upAxis(), orbitStyle()) ? standardLensVersion : anyLensVersion;
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << stateMagic << version << pose.eye.x() << pose.eye.y() << pose.eye.z() << pose.orientation.w()
           << pose.orientation.x() << pose.orientation.y() << pose.orientation.z() << pose.distance << lens.fieldOfView
           << quint8(m_rig->projection) << quint8(m_rig->upAxis);
    if (version == anyLensVersion)
        stream << lens.shift.x() << lens.shift.y() << lens.pixelAspectRatio;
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
    Lens lens;
    quint8 projection = 0;
    quint8 up = 0;
    stream >> magic >> version >> pose.eye.x() >> pose.eye.y() >> pose.eye.z() >> pose.orientation.w() >>
        pose.orientation.x() >> pose.orientation.y() >> pose.orientation.z() >> pose.distance >> lens.fieldOfView >>
        projection >> up;
    double shiftX = 0;
    double shiftY = 0;
    if (version == anyLensVersion)
        stream >> shiftX >> shiftY >> lens.pixelAspectRatio;
    lens.shift = {shiftX, shiftY};
    const bool hasLens =
        (version == standardLensVersion && lens.isStandard()) || (version == anyLensVersion && lens.isValid());
    const bool hasPose =
        isInRange(pose.eye) && std::abs(pose.orientation.norm() - 1) < 1e-9 && isPositive(pose.distance);
    if (stream.status() != QDataStream::Ok || !stream.atEnd() || magic != stateMagic || !hasLens || !hasPose ||
        (projection != PerspectiveProjection && projection != OrthographicProjection) || (up != ZUp && up != YUp))
        return false;
    m_rig->lens = lens;
    m_rig->projection = Projection(projection);
    m_rig->upAxis = UpAxis(up);
    const bool levels = version == standardLensVersion && needsLeveling(pose, upAxis(), orbitStyle());
    m_rig->moveTo(levels ? pose.leveled(upAxis()) : pose);
    Q_EMIT settingsChanged();
    return true;
}

}  // namespace grip3d
