#include "base/Misuse.h"

namespace grip3d {

Q_LOGGING_CATEGORY(misuseLog, "grip3d")

QDebug operator<<(QDebug debug, const Eigen::Vector3d& vector) {
    const QDebugStateSaver saver(debug);
    return debug.nospace() << '(' << vector.x() << ", " << vector.y() << ", " << vector.z() << ')';
}

QDebug operator<<(QDebug debug, const Quat& rotation) {
    return debug << "w" << rotation.w() << Eigen::Vector3d(rotation.vec());
}

}  // namespace grip3d
