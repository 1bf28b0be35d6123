#pragma once

#include "support/Checks.h"

namespace grip3d::test {

/// A part with no attribute at its default, except the joint, which would take the place of its limits.
inline Model::Part fullyDressedPart() {
    const Limits limits{YAxis,
                        XAxis | YAxis,
                        ZAxis,
                        {Vec(-1, -qInf(), 2), Vec(5, 6, qInf())},
                        {Vec(0, 0, -30), Vec(0, 0, 900)},
                        {Vec::Constant(0.5), Vec::Constant(4)},
                        true,
                        {Vec(-90, -80, -qInf()), Vec(70, 60, 50)},
                        true};
    const Transform transform{{1, 2, 3},
                              turn(400 * degree, Vec::UnitZ()),
                              {1, -2, 3},
                              Correction(Eigen::Matrix3d{{1, 0.3, 0}, {0.1, 2, 0}, {0, 0.2, 1}}),
                              {0, 0, 400}};
    return {"Door",
            Mesh::box({1, 2, 3}),
            transform,
            QColor(10, 20, 30, 40),
            Model::noParent,
            true,
            false,
            true,
            limits,
            Spin{Vec::UnitY(), 0.1, 0.2},
            QVariantMap{{"part number", 42}, {"tags", QVariantList{"a", true}}},
            std::nullopt,
            0,
            false,
            0.4,
            3.5,
            "<b>Front</b> door",
            false};
}

/// Meshes count as the same if they have the same size.
inline void expectSameAttributes(const Model::Part& actual, const Model::Part& expected) {
    const auto& [name, mesh, transform, color, parent, sealed, visible, locked, limits, spin, data, joint, jointValue,
                 pickable, opacity, pixelSize, label, collidable] = expected;
    EXPECT_EQ(actual.name, name);
    EXPECT_TRUE(actual.mesh.bounds().isApprox(mesh.bounds()));
    EXPECT_TRUE(isNear(actual.transform.matrix(), transform.matrix(), 1e-14));
    EXPECT_EQ(actual.transform.scale, transform.scale);
    EXPECT_EQ(actual.transform.correction, transform.correction);
    EXPECT_EQ(actual.transform.winding, transform.winding);
    EXPECT_EQ(actual.color, color);
    EXPECT_EQ(std::tie(actual.parent, actual.sealed, actual.visible, actual.locked),
              std::tie(parent, sealed, visible, locked));
    EXPECT_EQ(actual.limits, limits);
    EXPECT_EQ(actual.spin, spin);
    EXPECT_EQ(actual.data, data);
    EXPECT_EQ(std::tie(actual.joint, actual.jointValue, actual.pickable), std::tie(joint, jointValue, pickable));
    EXPECT_EQ(std::tie(actual.opacity, actual.pixelSize, actual.label), std::tie(opacity, pixelSize, label));
    EXPECT_EQ(actual.collidable, collidable);
}

}  // namespace grip3d::test
