#include "support/Allocations.h"
#include "support/Background.h"
#include "support/Checks.h"

namespace grip3d::test {
namespace {

// A sanitizer has its own `new`, and a program's does not reach into a DLL.
#if !defined(__SANITIZE_ADDRESS__) && !defined(Q_OS_WIN)
TEST(BackgroundWork, RunningOutOfMemoryEndsNothingAndIsTriedAgain) {
    Stage stage;
    stage.show({200, 200});
    stage.widget.setSnapEnabled(true);
    stage.widget.setSnapTargets(SnapToVertices);
    const Mesh ball = Mesh::sphere(0.1, 200);
    const Mesh rod = Mesh::cylinder(1, 2);
    // The centre of the rod's end is a feature of a mesh that is large enough for background work.
    std::vector<Vec> vertices = rod.vertices();
    std::vector<quint32> indices = rod.indices();
    for (const quint32 index : ball.indices())
        indices.push_back(index + quint32(vertices.size()));
    vertices.insert(vertices.end(), ball.vertices().begin(), ball.vertices().end());
    const ObjectId heavy = stage.scene.add(Mesh::fromTriangles(vertices, indices));
    stage.scene.setSelection({stage.addBox({0, 0, 3})});
    const auto snapAfterBackgroundWork = [&] {
        EXPECT_TRUE(stage.manipulator.begin());
        for (int twice = 0; twice < 2; ++twice) {
            stage.manipulator.update({{0, 0, -2}});
            finishBackgroundWork();
        }
        const Snap::Kind kind = stage.manipulator.snap().value().kind;
        stage.manipulator.cancel();
        return kind;
    };
    {
        const BackgroundMemoryShortage shortage;
        stage.widget.grabFramebuffer();
        EXPECT_EQ(snapAfterBackgroundWork(), Snap::Kind::Vertex);
        EXPECT_GT(BackgroundMemoryShortage::refusals(), 0);
        EXPECT_EQ(stage.scene.pick({{0, 0, -5}, Vec::UnitZ()}).value().object, heavy);
    }
    EXPECT_EQ(snapAfterBackgroundWork(), Snap::Kind::Center);
}
#endif

}  // namespace
}  // namespace grip3d::test
