#pragma once

#include "support/Hand.h"

#include <grip3d/ManipulatorWidget.h>
#include <grip3d/SceneEditor.h>

#include <gtest/gtest.h>

#include <QTest>
#include <QUndoStack>

namespace panels {

using namespace grip3d;
using Objects = QList<ObjectId>;

inline ObjectId addPart(Scene& scene, const QString& name, const Transform& transform = {}, ObjectId parent = 0) {
    static const Mesh cube = Mesh::box({1, 1, 1});
    const ObjectId object = scene.add(cube, transform, parent);
    scene.setName(object, name);
    return object;
}

/// A placement that does not survive a trip through a matrix or a text field.
inline Transform awkwardPlacement(double seed) {
    return {{seed / 3, 0.1 + seed, -seed / 7},
            Quat(Eigen::AngleAxisd(seed / 3, Eigen::Vector3d(1, 2, 3).normalized())),
            Eigen::Vector3d::Constant(1 + seed / 9)};
}

/// Lets updates happen that wait for the event loop.
inline void settle() {
    QTest::qWait(1);
}

}  // namespace panels
