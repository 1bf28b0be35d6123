#pragma once

#include "support/Stage.h"

namespace grip3d::test {

/// A chain of hinges that stands straight up at `origin`, with links of length 1. The joints turn about Z and Y in
/// turn.
struct Arm {
    Arm(Scene& owner, int count, const Vec& origin = Vec::Zero(), double range = 170) : scene(owner) {
        for (int i = 0; i < count; ++i) {
            joints.append(scene.add(Mesh(), {i == 0 ? origin : Vec(0, 0, 1)}, joints.value(i - 1)));
            scene.setJoint(joints.last(),
                           Joint{Joint::Kind::Hinge, i % 2 == 0 ? Vec::UnitZ() : Vec::UnitY(), -range, range});
            tip = scene.add(Mesh::box({0.4, 0.4, 1}), {{0, 0, 0.5}}, joints.last());
        }
    }
    QList<double> values() const {
        QList<double> list;
        for (const ObjectId joint : joints)
            list.append(scene.jointValue(joint));
        return list;
    }

    Scene& scene;
    QList<ObjectId> joints;
    ObjectId tip = 0;  // the box of the last link
};

}  // namespace grip3d::test
