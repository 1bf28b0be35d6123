#include "support/Background.h"
#include "support/Checks.h"

#include <QSemaphore>
#include <QThreadPool>

namespace grip3d::test {
namespace {

TEST(BackgroundWork, PicksAgreeBeforeAndAfterTheIndexIsReady) {
    Scene scene;
    scene.add(Mesh::sphere(1, 300));
    const Ray ray{{0.3, 0.2, 5}, -Vec::UnitZ()};
    const Hit early = scene.pick(ray).value();
    for (int i = 0; i < 20; ++i)
        EXPECT_TRUE(isNear(scene.pick(ray).value().point, early.point, 1e-12));
    finishBackgroundWork();
    EXPECT_TRUE(isNear(scene.pick(ray).value().point, early.point, 1e-12));
}

TEST(BackgroundWork, AMeshCanGoWhileItsStructuresAreBuilt) {
    Stage stage;
    stage.widget.setSamples(0);
    stage.show({200, 200});
    stage.widget.setSnapEnabled(true);
    stage.widget.setSnapTargets(SnapToVertices | SnapToEdges);
    const ObjectId moved = stage.addBox({0, 0, 3});
    stage.scene.setSelection({moved});
    for (int i = 0; i < 4; ++i) {
        const ObjectId heavy = stage.scene.add(Mesh::torus(1, 0.9, 200));
        stage.widget.grabFramebuffer();
        ASSERT_TRUE(stage.manipulator.begin());
        stage.manipulator.update({{0, 0, -3}});
        stage.manipulator.cancel();
        stage.scene.remove(heavy);
    }
    finishBackgroundWork();
    EXPECT_EQ(stage.scene.objects(), QList{moved});
}

TEST(BackgroundWork, StopsWhenNothingElseHoldsItsOwner) {
    auto owner = std::make_shared<int>();
    QSemaphore started;
    std::atomic<bool> ranToItsEnd = false;
    runInBackground(owner, [&] {
        stopIfCanceled();
        started.release();
        for (const QDeadlineTimer deadline(5000); !deadline.hasExpired();)
            stopIfCanceled();
        ranToItsEnd = true;
    });
    ASSERT_TRUE(started.tryAcquire(1, 5000));
    owner.reset();
    finishBackgroundWork();
    EXPECT_FALSE(ranToItsEnd);
}

TEST(BackgroundWork, LeavesTheHostsThreadPoolFree) {
    Scene scene;
    scene.add(Mesh::sphere(1, 600));
    EXPECT_TRUE(scene.pick({{0.3, 0.2, 5}, -Vec::UnitZ()}));
    EXPECT_EQ(QThreadPool::globalInstance()->activeThreadCount(), 0);
}

}  // namespace
}  // namespace grip3d::test
