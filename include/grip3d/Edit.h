#pragma once

#include <grip3d/Transform.h>

#include <QList>
#include <QMetaType>
#include <QString>

namespace grip3d {

/// What an edit does to one object.
struct Change {
    ObjectId object;   ///< An edited object. Descendants that only follow it are not listed.
    Transform before;  ///< At the start of the edit.
    Transform after;   ///< Now, or at its end.
};

/// One edit: all that a host with its own undo needs.
struct Edit {
    QString text;                                     ///< "Move", "Rotate" and so on, translated, for an undo menu.
    Eigen::Vector3d pivot = Eigen::Vector3d::Zero();  ///< In world space, at the start.
    Quat frame = Quat::Identity();                    ///< The axes that Manipulator::scaled() refers to.
    QList<Change> changes;                            ///< One for each edited object.
};

}  // namespace grip3d

Q_DECLARE_METATYPE(grip3d::Edit)
