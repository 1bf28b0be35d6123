// The code that the manual shows.
#include "support/Checks.h"

namespace grip3d::test {
namespace {

class ManualCode : public BoxTest {};

TEST_F(ManualCode, AHostsOwnUndo) {
    QList<Edit> history;
    QObject::connect(&widget, &ManipulatorWidget::finished, [&](const Edit& edit) { history.append(edit); });
    const auto undoLast = [&] {
        const Scene::Batch batch(scene);
        for (const Change& change : history.takeLast().changes)
            scene.setTransform(change.object, change.before);
    };
    type("gx2\ngy3\n");
    undoLast();
    EXPECT_EQ(placed().position, Vec(2, 0, 0));
}

TEST_F(ManualCode, AnEditFromCode) {
    if (manipulator.begin()) {
        Motion motion;
        motion.rotation = Eigen::AngleAxisd(pi / 2, Eigen::Vector3d::UnitZ());
        manipulator.update(motion);
        manipulator.commit();
    }
    EXPECT_EQ(undoStack.undoText(), "Rotate");
}

TEST_F(ManualCode, ADoor) {
    const ObjectId object = box;
    Limits door;
    door.lockedMove = AllAxes;
    door.lockedRotation = XAxis | YAxis;
    door.rotationRange = Bounds(Eigen::Vector3d(0, 0, 0), Eigen::Vector3d(0, 0, 110));
    scene.setLimits(object, door);
    type("r170\ngx1\n");
    EXPECT_TRUE(isNear(placed().matrix(), Transform{Vec::Zero(), turn(110 * degree, Vec::UnitZ())}.matrix()));
}

TEST_F(ManualCode, AHook) {
    manipulator.setMotionHook([](Motion motion) -> std::optional<Motion> {
        motion.translation.z() = std::max(motion.translation.z(), 0.0);
        return motion;
    });
    type("g1\t\t-5\n");
    EXPECT_EQ(placed().position, Vec(1, 0, 0));
}

}  // namespace
}  // namespace grip3d::test
