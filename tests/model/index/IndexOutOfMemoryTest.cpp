#include "Shapes.h"
#include "model/Lazy.h"
#include "model/TriangleIndex.h"
#include "support/Allocations.h"
#include "support/Background.h"

#include <gtest/gtest.h>

namespace grip3d::test {
namespace {

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
struct IndexedTorus : std::enable_shared_from_this<IndexedTorus> {
    const Surface& surface() const { return shape; }
    const TriangleIndex* indexAfterBackgroundWork() const {
        index.get(*this, Lazy<TriangleIndex>::Where::InBackground);
        finishBackgroundWork();
        return index.ifReady();
    }

    Surface shape = surfaceOf(torus(100));
    Lazy<TriangleIndex> index;
};

TEST(TriangleIndexMemory, ABuildThatRunsOutIsTriedAgain) {
    const auto mesh = std::make_shared<IndexedTorus>();
    {
        const BackgroundMemoryShortage shortage;
        EXPECT_EQ(mesh->indexAfterBackgroundWork(), nullptr);
        EXPECT_GT(BackgroundMemoryShortage::refusals(), 0);
    }
    const TriangleIndex* index = mesh->indexAfterBackgroundWork();
    ASSERT_NE(index, nullptr);
    EXPECT_NEAR(index->cast({{0.7, 0, 5}, -Vec3::UnitZ()}, infinity).value().distance, 4.7, 1e-9);
}
#endif

}  // namespace
}  // namespace grip3d::test
