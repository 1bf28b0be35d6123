#include "support/Pictures.h"
#include "support/Shapes.h"

#include <grip3d/PlaneHandle.h>

namespace grip3d::test {
namespace {

class PictureSections : public FrontPicture {
protected:
    std::optional<Hit> hitAt(const Vec& point) { return widget.viewController()->pickAt(onScreen(point)); }

    const Plane facingEye{{0, 0, 0}, {0, -1, 0}};
};

TEST_F(PictureSections, CapAClosedPartButNotItsBore) {
    const ObjectId tube = addColored(squareTube(), {}, Qt::red);
    addColored(Mesh::box({0.5, 0.5, 0.5}), {{1.5, 1, 0}}, Qt::blue);
    addColored(cube, {{0, -4, 0}}, Qt::green);
    const QImage whole = picture();
    widget.setSectionPlanes({facingEye});
    EXPECT_EQ(hueAt({1.5, 0, 0}), 'r');
    EXPECT_EQ(colorOf(Vec::Zero()), background);
    EXPECT_FALSE(hitAt(Vec::Zero()));
    EXPECT_EQ(hitAt({1.5, 0, 0})->object, tube);
    EXPECT_TRUE(isNear(hitAt({1.5, 0, 0})->point, {1.5, 0, 0}));
    widget.setSectionPlanes({});
    EXPECT_EQ(differingPixels(whole, picture()), 0);
}

TEST_F(PictureSections, CapASolidWithCracksButNotAnOpenTube) {
    Dice dice(2);
    std::vector<Vec> cracked, tube;
    for (const quint32 vertex : cube.indices()) {
        cracked.emplace_back(cube.vertices()[vertex] + dice.vector(1e-7));
        if (cube.normals()[vertex].y() == 0)
            tube.push_back(cracked.back());
    }
    addColored(Mesh::fromSource({cracked}), {{-2, 0, 0}}, Qt::red);
    addColored(Mesh::fromSource({tube}), {{2, 0, 0}}, Qt::red);
    widget.setSectionPlanes({facingEye});
    EXPECT_TRUE(isNear(hitAt({-2, 0, 0.3})->point, {-2, 0, 0.3}));
    EXPECT_EQ(colorOf({2, 0, 0.3}), background);
    EXPECT_FALSE(hitAt({2, 0, 0.3}));
}

TEST_F(PictureSections, KeepAFaceThatLiesInThePlane) {
    addColored(cube, {{0, 1, 0}}, Qt::red);
    const QImage whole = picture();
    widget.setSectionPlanes({facingEye});
    EXPECT_EQ(differingPixels(whole.copy(190, 140, 20, 20), picture().copy(190, 140, 20, 20)), 0);
}

TEST_F(PictureSections, AgreeWithPickingForAnyPlanesAndPlace) {
    Dice dice(12);
    widget.setDisplayStyle(ShadedStyle);
    widget.setSamples(0);
    for (int round = 0; round < 12; ++round) {
        const Vec center = Vec::Constant(round % 3 == 0 ? 1e8 : 0);
        scene.clear();
        const ObjectId red =
            addColored(squareTube(), {center, dice.rotation(), {1, dice.pick({-1.0, 1.0}), 1}}, Qt::red);
        addColored(Mesh::torus(2.5, 0.7), {center + dice.vector(1), dice.rotation()}, Qt::blue);
        QList<Plane> planes(1 + round % 6);
        for (Plane& plane : planes) {
            plane.normal = dice.direction();
            plane.point = center + plane.normal * dice.between(0.2, 1.5);
        }
        widget.setSectionPlanes(planes);
        widget.setProjection(round % 2 ? PerspectiveProjection : OrthographicProjection);
        lookFrom(center + 10 * (planes.first().normal + 0.5 * dice.direction()).normalized(), center);
        const QImage image = picture();
        const auto pickedHue = [&](QPointF position) {
            const std::optional<Hit> hit = widget.viewController()->pickAt(position);
            return !hit ? '-' : hit->object == red ? 'r' : 'b';
        };
        for (int sample = 0; sample < 300; ++sample) {
            const QPoint pixel = ((QPointF(200, 150) + dice.offset(110)) * pixelRatio()).toPoint();
            // An outline may cover the pixel itself.
            std::string nearby;
            for (int i = 0; i < 9; ++i)
                nearby += hueOf(image.pixelColor(pixel + QPoint(i % 3 - 1, i / 3 - 1)));
            ASSERT_TRUE(nearby.contains(pickedHue((pixel + QPointF(0.5, 0.5)) / pixelRatio())))
                << round << ' ' << nearby;
        }
    }
}

TEST_F(PictureSections, LeaveNothingToSelectOrSnapToInWhatIsCutAway) {
    scene.add(cube, {{-2, -4, 0}});
    const ObjectId kept = scene.add(cube, {{2, 2, 0}});
    ASSERT_TRUE(manipulator.snapAt(onScreen({-1, 0, 1}), SnapToVertices));
    widget.setSectionPlanes({facingEye});
    EXPECT_FALSE(manipulator.snapAt(onScreen({-1, 0, 1}), SnapToVertices | SnapToEdges | SnapToFaces));
    drag({3, 3}, {398, 298});
    EXPECT_EQ(scene.selection(), QList{kept});
}

TEST_F(PictureSections, HaveAnOutlineAndCornersToSnapTo) {
    scene.add(squareTube(), {{0, 0.7, 0}});
    scene.add(Mesh::sphere(0.5), {{0, 0, 0}});
    widget.setSectionPlanes({{{0, -0.3, 0}, {0, -1, 0}}});
    const auto snapped = [&](const Vec& nearby) {
        return manipulator.snapAt(onScreen(nearby), SnapToVertices | SnapToEdges).value().point;
    };
    EXPECT_TRUE(isNear(snapped({1.05, 0, 1.05}), {1, -0.3, 1}));
    EXPECT_TRUE(isNear(snapped({1.95, 0, 0.5}), {2, -0.3, 0.5}, 1e-6));
    EXPECT_TRUE(isNear(snapped({0.45, 0, 0}), {0.4, -0.3, 0}, 0.02));
}

TEST_F(PictureSections, CutAnObjectWhileItIsDragged) {
    scene.setSelection({addColored(cube, {{-2, 0, 0}}, Qt::blue)});
    widget.setSectionPlanes({{{1, 0, 0}, {1, 0, 0}}});
    moveTo({5, 5});
    type("gx3");
    EXPECT_EQ(hueAt({0.5, 0, 0.5}), 'b');
    EXPECT_EQ(colorOf({1.5, 0, 0.5}), background);
}

TEST_F(PictureSections, FollowAHandleThatPushesNoUndoCommand) {
    addColored(Mesh::box({6, 1, 6}), {}, Qt::red);
    grip3d::PlaneHandle handle(grip3d::Plane{{0, 0, 0}, {1, 0, 0}});
    handle.setUndoable(false);
    widget.addHandle(&handle);
    const auto cut = [&] { widget.setSectionPlanes({handle.value()}); };
    QObject::connect(&handle, &grip3d::PlaneHandle::valueChanged, &widget, cut);
    cut();
    const QPointF arrow = onScreen(Vec::Zero()) + QPointF(50, 0);
    drag(arrow, arrow + onScreen({1, 0, 0}) - onScreen(Vec::Zero()));
    EXPECT_TRUE(isNear(widget.sectionPlanes().at(0).point, {1, 0, 0}, 1e-6));
    EXPECT_EQ(hueAt({0.7, 0, -2.8}), 'r');
    EXPECT_EQ(colorOf({1.3, 0, -2.8}), background);
    EXPECT_EQ(undoStack.count(), 0);
}

TEST_F(PictureSections, RefuseBadPlanesAndKeepTheOldOnes) {
    widget.setSectionPlanes({facingEye});
    EXPECT_TRUE(warnsOnce("six", [&] { widget.setSectionPlanes(QList<Plane>(7, facingEye)); }));
    EXPECT_TRUE(warnsOnce("unusable", [&] { widget.setSectionPlanes({{{0, 0, 0}, {0, 0, 0}}}); }));
    EXPECT_TRUE(warnsOnce("unusable", [&] { widget.setSectionPlanes({{{qQNaN(), 0, 0}, {0, 0, 1}}}); }));
    EXPECT_EQ(widget.sectionPlanes(), QList{facingEye});
}

}  // namespace
}  // namespace grip3d::test
