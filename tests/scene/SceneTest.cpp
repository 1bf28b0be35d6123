#include "support/Checks.h"
#include "support/Parts.h"

#include <QSignalSpy>

namespace grip3d::test {
namespace {

using Ids = QList<ObjectId>;

class SceneTree : public testing::Test {
protected:
    Scene scene;
    Mesh cube = Mesh::box(Vec::Ones());
    ObjectId first = scene.add(cube);
    ObjectId group = scene.add(Mesh(), {{1, 2, 3}, turn(0.7, {1, 2, 3}), {-2, 2, 2}});
    ObjectId child = scene.add(cube, {{1, 0, 0}}, group);
    ObjectId last = scene.add(cube, {{5, 0, 0}});
};

TEST_F(SceneTree, IdsNeverPassToAnotherObject) {
    scene.remove(group);
    EXPECT_EQ(scene.objects(), (Ids{first, last}));
    EXPECT_GT(scene.add(cube), last);
    EXPECT_FALSE(scene.contains(child));
}

TEST_F(SceneTree, TopmostLeavesOutDescendantsRepeatsAndUnknownIds) {
    const ObjectId grandchild = scene.add(cube, {}, child);
    EXPECT_EQ(scene.topmost({last, grandchild, group, last, 999, first}), (Ids{last, group, first}));
    EXPECT_EQ(scene.topmost({grandchild, child}), Ids{child});
}

TEST_F(SceneTree, RestorePutsEverythingBack) {
    scene.setName(child, "<b>bolt</b>");
    scene.setColor(child, Qt::red);
    scene.setData(child, 42);
    scene.setLocked(group, true);
    const Ids before = scene.objects();
    const AffineMatrix world = scene.worldMatrix(child);
    const Subtree taken = scene.takeObjects({child, first, group});
    EXPECT_EQ(scene.objects(), Ids{last});
    scene.restore(taken);
    EXPECT_EQ(scene.objects(), before);
    EXPECT_EQ(scene.name(child), "<b>bolt</b>");
    EXPECT_EQ(scene.color(child), QColor(Qt::red));
    EXPECT_EQ(scene.data(child), 42);
    EXPECT_TRUE(scene.isLocked(group));
    EXPECT_EQ(scene.worldMatrix(child).matrix(), world.matrix());
    EXPECT_TRUE(warnsOnce("already", [&] { scene.restore(taken); }));
    EXPECT_TRUE(warnsOnce("another scene", [&] { Scene().restore(taken); }));
}

TEST_F(SceneTree, ReparentingKeepsThePlacementAndRefusesACycle) {
    const AffineMatrix world = scene.worldMatrix(last);
    EXPECT_TRUE(scene.setParentObject(last, group, child));
    EXPECT_EQ(scene.childObjects(group), (Ids{last, child}));
    EXPECT_TRUE(isNear(scene.worldMatrix(last), world));
    EXPECT_TRUE(warnsOnce("cycle", [&] { EXPECT_FALSE(scene.setParentObject(group, child)); }));
    EXPECT_EQ(scene.parentObject(group), 0);
}

TEST_F(SceneTree, MisuseWarnsOnceAndChangesNothing) {
    scene.setSelection({first});
    EXPECT_TRUE(warnsOnce("Scene::setTransform: unknown object 99", [&] { scene.setTransform(99, {}); }));
    EXPECT_TRUE(warnsOnce("nan", [&] { scene.setTransform(first, {{qQNaN(), 0, 0}}); }));
    EXPECT_TRUE(warnsOnce("Scene::setSelection", [&] { scene.setSelection({last, 98, 99}); }));
    EXPECT_TRUE(warnsOnce("Scene::removeObjects", [&] { scene.removeObjects({last, 99}); }));
    EXPECT_TRUE(warnsOnce("Scene::setSpin", [&] { scene.setSpin(first, Vec::Zero(), 1); }));
    EXPECT_TRUE(warnsOnce("Scene::pick", [&] { scene.pick({Vec::Zero(), Vec::Zero()}); }));
    EXPECT_EQ(scene.transform(first), Transform());
    EXPECT_EQ(scene.selection(), Ids{first});
    EXPECT_EQ(scene.objects().size(), 4);
}

TEST_F(SceneTree, ABatchIsAnnouncedOnce) {
    scene.setSelection({child, last});
    const QSignalSpy added(&scene, &Scene::objectsAdded);
    const QSignalSpy removed(&scene, &Scene::objectsRemoved);
    const QSignalSpy changed(&scene, &Scene::objectsChanged);
    const QSignalSpy selected(&scene, &Scene::selectionChanged);
    Ids fresh;
    {
        const Scene::Batch batch(scene);
        fresh = {scene.add(cube), scene.add(cube)};
        scene.setName(first, "a");
        scene.setColor(first, Qt::blue);
        scene.remove(group);
        EXPECT_TRUE(added.isEmpty());
    }
    ASSERT_EQ(added.size() * removed.size() * changed.size() * selected.size(), 1);
    EXPECT_EQ(added[0][0].value<Ids>(), fresh);
    EXPECT_EQ(removed[0][0].value<Ids>(), (Ids{group, child}));
    EXPECT_EQ(changed[0][0].value<Ids>(), Ids{first});
    EXPECT_EQ(scene.selection(), Ids{last});
}

TEST_F(SceneTree, HiddenObjectsAreNotPicked) {
    const Ray ray{scene.worldMatrix(child).translation() + Vec(0, 0, 9), -Vec::UnitZ()};
    EXPECT_EQ(scene.pick(ray).value().object, child);
    scene.setVisible(group, false);
    EXPECT_NE(scene.pick(ray).value_or(Hit{}).object, child);
}

TEST_F(SceneTree, SpinShowsInPickAndWorldMatrixOnly) {
    const ObjectId arm = scene.add(Mesh(), {{0, 20, 0}});
    const ObjectId tip = scene.add(cube, {{4, 0, 0}}, arm);
    scene.setSpin(arm, Vec::UnitZ(), pi / 4, pi / 4);
    scene.setTime(1);
    EXPECT_TRUE(isNear(scene.worldMatrix(tip).translation(), {0, 24, 0}));
    EXPECT_EQ(scene.transform(arm), (Transform{{0, 20, 0}}));
    EXPECT_EQ(scene.pick({{0, 24, 5}, -Vec::UnitZ()}).value().object, tip);
    EXPECT_FALSE(scene.pick({{4, 20, 5}, -Vec::UnitZ()}));
    scene.resumeTime();
    EXPECT_TRUE(QTest::qWaitFor([&] { return scene.time() > 1; }));
}

TEST(SceneDepth, AChainOfAHundredThousandIsNoTrouble) {
    Scene scene;
    Ids chain{scene.add(Mesh())};
    while (chain.size() < 100'000)
        chain.append(scene.add(Mesh(), {{1, 0, 0}}, chain.last()));
    scene.setSelection(chain);
    scene.setTransform(chain.first(), {{1, 0, 0}});
    EXPECT_EQ(scene.worldMatrix(chain.last()).translation().x(), 100'000);
    scene.remove(chain.first());
    EXPECT_TRUE(scene.objects().isEmpty());
}

TEST(ScenePick, FindsObjectsThatLieExactlyOnEachOther) {
    Scene scene;
    const Mesh cube = Mesh::box(Vec::Ones());
    for (int i = 0; i < 500; ++i) {
        scene.add(cube);
        ASSERT_TRUE(scene.pick({{0, 0, 5}, -Vec::UnitZ()}));
    }
}

// The distance to a unit cube by the slab method, which shares no code with the scene.
double distanceToCube(const AffineMatrix& world, const Ray& ray) {
    const Vec origin = world.inverse() * ray.origin;
    const Vec direction = world.inverse().linear() * ray.direction;
    const Eigen::Array3d low = (-0.5 - origin.array()) / direction.array();
    const Eigen::Array3d high = (0.5 - origin.array()) / direction.array();
    return low.min(high).maxCoeff() <= low.max(high).minCoeff() ? low.min(high).maxCoeff() : qInf();
}

TEST(ScenePick, AgreesWithTryingEveryObjectWhileTheSceneChanges) {
    Dice dice(3);
    Scene scene;
    const Mesh cube = Mesh::box(Vec::Ones());
    const Vec distant(1e7, 1e7, 0);
    const auto anywhere = [&] {
        return Transform{distant + dice.vector(8), dice.rotation(), dice.vector(1).cwiseAbs() * 2 + Vec::Constant(0.3)};
    };
    Ids objects;
    int hits = 0;
    for (int round = 0; round < 400; ++round) {
        if (objects.size() < 30 || dice.oneIn(3))
            objects.append(scene.add(cube, anywhere()));
        else if (dice.oneIn(2))
            scene.remove(objects.takeAt(dice.below(objects.size())));
        else
            scene.setTransform(objects[dice.below(objects.size())], anywhere());
        const Vec direction = dice.direction();
        const Ray ray{distant + dice.vector(5) - direction * 50, direction};
        double nearest = qInf();
        for (const ObjectId object : objects)
            nearest = std::min(nearest, distanceToCube(scene.worldMatrix(object), ray));
        const std::optional<Hit> hit = scene.pick(ray);
        ASSERT_EQ(hit.has_value(), nearest < qInf());
        if (hit) {
            ASSERT_TRUE(isNear(hit->point, ray.origin + direction * nearest, 1e-5));
            ++hits;
        }
    }
    EXPECT_GT(hits, 50);
}

TEST(ModelParts, TheResultOfARefusedPartIsNoParent) {
    Model model;
    qsizetype refused = 0;
    EXPECT_TRUE(warnsOnce("transform", [&] { refused = model.add({"", {}, {{qQNaN(), 0, 0}}, {}}); }));
    EXPECT_TRUE(warnsOnce("parent", [&] { EXPECT_LT(model.add({"", Mesh::box({1, 1, 1}), {}, {}, refused}), 0); }));
    EXPECT_TRUE(model.parts().isEmpty());
}

TEST(Attributes, AllSurviveAddingDuplicatingTakingAndToModel) {
    Model model;
    model.add(fullyDressedPart());
    Scene scene;
    const ObjectId copy = scene.duplicate(scene.add(model).first());
    scene.restore(scene.take(copy));
    expectSameAttributes(scene.toModel({copy}).parts().first(), model.parts().first());
    EXPECT_TRUE(scene.isLocked(copy) && !scene.isVisible(copy) && scene.spin(copy));
}

TEST(PickAll, ListsEachObjectOnceFromFrontToBack) {
    Scene scene;
    const ObjectId distant = scene.add(Mesh::sphere(1), {{0, 0, -9}});
    const ObjectId block = scene.add(Mesh::box({9, 9, 4}), {{0, 0, -2}});
    const ObjectId flush = scene.add(Mesh::box({1, 1, 1}), {{0, 0, -0.5}});
    scene.add(Mesh::sphere(1), {{20, 0, 0}});
    QList<ObjectId> objects;
    for (const Hit& hit : scene.pickAll({{0.1, 0.2, 5}, {0, 0, -2}}))
        objects.append(hit.object);
    EXPECT_EQ(objects, (QList{flush, block, distant}));
}

}  // namespace
}  // namespace grip3d::test
