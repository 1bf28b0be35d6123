#include "support/Checks.h"

namespace grip3d::test {
namespace {

TEST(ManyLimits, HoldForEveryObjectOfASharedMotion) {
    Dice dice(194);
    for (int round = 0; round < 20; ++round) {
        Stage stage;
        Limits limits;
        limits.lockedMove = ZAxis;
        limits.positionRange = Bounds(Vec::Constant(-12), Vec::Constant(12));
        // All but one lie in a row, about which they could turn.
        for (int i = 0; i < 30; ++i)
            stage.scene.setLimits(stage.addBox(i == 17 ? dice.vector(9) : Vec(dice.between(-9, 9), 0, 0)), limits);
        stage.scene.setSelection(stage.scene.objects());
        ASSERT_TRUE(stage.manipulator.begin());
        const Vec axis = dice.pick<Vec>({Vec::UnitX(), Vec::UnitZ()});
        stage.manipulator.update({dice.vector(8), {dice.pick({0.0, 0.4}), axis}});
        for (const ObjectId object : stage.scene.objects()) {
            const Vec now = stage.scene.transform(object).position;
            EXPECT_NEAR(now.z(), stage.scene.committedTransform(object).position.z(), 1e-6);
            EXPECT_LE(now.cwiseAbs().maxCoeff(), 12 + 1e-6);
        }
    }
}

}  // namespace
}  // namespace grip3d::test
