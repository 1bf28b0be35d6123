// World matrices follow their ancestors lazily. No order of writing and reading may show that.
#include "support/Checks.h"

namespace grip3d::test {
namespace {

AffineMatrix composedWorld(const Scene& scene, ObjectId object) {
    AffineMatrix world = AffineMatrix::Identity();
    for (; object != 0; object = scene.parentObject(object))
        world = scene.transform(object).matrix() * world;
    return world;
}

TEST(WorldMatrices, AreRightAfterAnyOrderOfChanges) {
    Dice dice(193);
    Stage stage;
    Scene& scene = stage.scene;
    const Mesh cube = Mesh::box(Vec::Constant(0.01));
    QList<ObjectId> objects{scene.add(cube)};
    const auto any = [&] { return objects[dice.below(objects.size())]; };
    for (int round = 0; round < 300; ++round) {
        for (int step = dice.below(6); step-- > 0;)
            scene.setTransform(any(), {dice.vector(3), dice.rotation()});
        if (dice.oneIn(2))
            objects.append(scene.add(cube, {dice.vector(3)}, any()));
        if (const ObjectId gone = any(); dice.oneIn(12) && gone != objects.first())
            scene.remove(gone);
        objects = scene.objects();
        if (dice.oneIn(3)) {
            scene.setSelection({any()});
            stage.manipulator.begin();
            scene.worldMatrix(any());
            stage.manipulator.update({dice.vector(1)});
        }
        scene.setTransform(any(), {dice.vector(3), dice.rotation()});
        const ObjectId checked = any();
        const AffineMatrix expected = composedWorld(scene, checked);
        const Vec up = Vec::UnitZ();
        ASSERT_EQ(scene.pick({expected.translation() + 0.02 * up, -up}).value().object, checked) << round;
        ASSERT_TRUE(scene.worldMatrix(checked).isApprox(expected)) << round;
        stage.manipulator.cancel();
    }
}

}  // namespace
}  // namespace grip3d::test
