// The code that the manual shows.
#include "support/Checks.h"
#include "support/Lathe.h"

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

TEST_F(ManualCode, APrintPlate) {
    const ObjectId object = box;
    scene.setTransform(box, {{9, 9, 1}});
    Limits plate;
    plate.enclosure = Bounds(Eigen::Vector3d(0, 0, 0), Eigen::Vector3d(220, 220, 250));
    plate.restsOnGround = true;
    scene.setLimits(object, plate);
    type("g500\t\t5\ns2\n");
    EXPECT_TRUE(isNear(placed().position, {218, 9, 2}));
}

TEST_F(ManualCode, AMateThatStopsAtContact) {
    widget.setSnapEnabled(true);
    widget.setSnapTargets(SnapToMates);
    widget.setCollisionsEnabled(true);
    scene.setMesh(box, boltMesh());
    scene.setName(scene.add(washer().mesh(), {{9, 0, 0}}), "Plate");
    const Hit hitOnBolt = scene.pick({{0, -5, -1}, Vec::UnitY()}).value();
    const Hit hitInHole = scene.pick({{9, 0, -0.5}, Vec::UnitY()}).value();
    const std::optional<AnalyticShape> shank = scene.shapeAt(hitOnBolt), hole = scene.shapeAt(hitInHole);
    const bool isMated = shank && hole && manipulator.mate(*shank, *hole);
    EXPECT_TRUE(isMated);
    QString message;
    QObject::connect(&widget, &ManipulatorWidget::contactsChanged, [&](const QList<Contact>& contacts) {
        message = contacts.isEmpty() ? QString() : scene.name(contacts.first().obstacle);
    });
    type("gz-5");
    EXPECT_EQ(message, "Plate");
    type("\n");
    EXPECT_EQ(message, "");
    EXPECT_TRUE(isNear(placed().position, {9, 0, 0}));
}

}  // namespace
}  // namespace grip3d::test
