#pragma once

#include <grip3d/Transform.h>

#include <QList>
#include <QMetaType>
#include <QString>

namespace grip3d {

/// What an edit does to one object.
struct Change {
    ObjectId object;   ///< An edited object. Descendants that only follow it are not listed.
    Transform before;  ///< The transform at the start of the edit.
    Transform after;   ///< The current transform, or the final one if the edit has finished.
};

/// Describes one edit. It holds everything that a host needs to implement its own undo.
struct Edit {
    /// The translated name for an undo menu, such as "Move" or "Rotate".
    QString text;
    /// The pivot at the start of the edit, in world space.
    Eigen::Vector3d pivot = Eigen::Vector3d::Zero();
    /// The axes that Manipulator::scaled() refers to.
    Quat frame = Quat::Identity();
    /// One entry for each edited object, followed by one for each enlisted object that has moved.
    QList<Change> changes;
};

}  // namespace grip3d

Q_DECLARE_METATYPE(grip3d::Edit)
