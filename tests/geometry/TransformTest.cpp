#include "support/Checks.h"

namespace grip3d::test {
namespace {

TEST(Transform, ScalesThenRotatesThenMoves) {
    const Transform transform{{10, 0, 0}, turn(90 * degree, Vec::UnitZ()), {2, 1, 1}};
    EXPECT_TRUE(isNear(transform.matrix() * Vec(1, 0, 0), {10, 2, 0}));
}

TEST(Transform, SplitsAnyMatrixWithoutShear) {
    Dice dice(1);
    for (int i = 0; i < 300; ++i) {
        const Transform transform{dice.vector(100), dice.rotation(), dice.vector(3)};
        EXPECT_TRUE(isNear(Transform::fromMatrix(transform.matrix()).matrix(), transform.matrix()));
    }
}

TEST(Transform, KeepsShearInItsCorrectionButNotTheRoundingOfFloats) {
    Dice dice(2);
    for (int i = 0; i < 300; ++i) {
        const AffineMatrix plain = Transform{dice.vector(100), dice.rotation(), dice.vector(3)}.matrix();
        EXPECT_TRUE(Transform::fromMatrix(plain.cast<float>().cast<double>()).correction.isIdentity());
        const AffineMatrix sheared = Transform{Vec::Zero(), dice.rotation(), {1, 2, -3}}.matrix() * plain;
        EXPECT_TRUE(isNear(Transform::fromMatrix(sheared).matrix(), sheared));
    }
    EXPECT_FALSE(
        (Transform{Vec::Zero(), Quat::Identity(), Vec::Ones(), Correction(Eigen::Matrix3d::Ones())}.isValid()));
}

TEST(Transform, IsInvalidWhenNotFiniteOrFlat) {
    EXPECT_TRUE(Transform().isValid());
    EXPECT_FALSE((Transform{{qQNaN(), 0, 0}}.isValid()));
    EXPECT_FALSE((Transform{Vec::Zero(), Quat(0, 0, 0, 0)}.isValid()));
    EXPECT_FALSE((Transform{Vec::Zero(), Quat::Identity(), {1, 0, 1}}.isValid()));
}

}  // namespace
}  // namespace grip3d::test
