// Input through a host's camera, which has roll, an off-centre lens and non-square pixels.
#include "support/Checks.h"
#include "support/HostView.h"
#include "support/Slip.h"

namespace grip3d::test {
namespace {

class HostCamera : public testing::TestWithParam<Projection>, public Stage {
protected:
    HostCamera() { widget.setViewCubeVisible(false); }
    /// Puts the selected box back at `origin`, and looks at it through another camera.
    void nextView(const Vec& origin = Vec::Zero()) {
        scene.setTransform(box, {origin});
        scene.setSelection({box});
        host = HostView::random(dice, GetParam(), origin + Vec(7, -10, 16) + dice.vector(2), origin, widget.size());
        controller.setCamera(host.camera());
    }
    QPointF seen(const Vec& local) const { return host.project(scene.worldMatrix(box) * local); }
    void expectNoSlip(QPointF actual, QPointF wanted) {
        EXPECT_LT(distance(actual, wanted), 0.01);
        worst = std::max(worst, distance(actual, wanted));
        RecordProperty("worstSlip", testing::PrintToString(worst));
    }

    Dice dice{24};
    HostView host{Mat4::Identity(), Mat4::Identity(), {}};
    ObjectId box = addBox(Vec::Zero());
    const Vec onTop{0.6, -0.5, 1};
    double worst = 0;
};

TEST_P(HostCamera, HandlesDoNotSlip) {
    using enum GizmoHandle;
    for (const GizmoHandle kind : {TranslateX, TranslateXY, TranslateView, RotateX, ScaleX}) {
        for (const Vec& origin : {Vec(0, 0, 0), Vec(1e7, 1e7, 0)}) {
            SCOPED_TRACE(testing::Message() << int(kind) << ' ' << origin.x());
            expectNoSlip({worstHandleSlip(kind, GetParam(), origin, 200, CameraSource::Host), 0}, {});
        }
    }
}

TEST_P(HostCamera, DirectDragsDoNotSlip) {
    widget.setTool(DirectTool);
    for (int i = 0; i < 40; ++i) {
        nextView(Vec::Constant(dice.pick({0.0, 1e7})));
        widget.setDirectPlane(dice.pick({ViewPlane, GroundPlane}));
        drag(seen(onTop), seen(onTop) + polar(90, i));
        expectNoSlip(seen(onTop), pointer());
    }
}

TEST_P(HostCamera, ModalEditsDoNotSlip) {
    for (int i = 0; i < 40; ++i) {
        nextView(Vec::Constant(dice.pick({0.0, 1e7})));
        const QPointF hub = seen(Vec::Zero());
        // A point as deep as the pivot can follow the pointer through a move, a rotation and a scale alike.
        const Vec held = camera().right() * 2 + camera().up() * dice.between(-2, 2);
        const Vec turned = turn(dice.between(-2, 2), camera().forward()) * held;
        for (const auto& [letter, goal] :
             {std::pair("g", hub + dice.offset(200)), std::pair("s", hub + (seen(held) - hub) * 1.7),
              std::pair("r", seen(turned))}) {
            SCOPED_TRACE(letter);
            moveTo(seen(held));
            type(letter);
            moveTo(goal);
            type("\n");
            expectNoSlip(seen(held), goal);
            undoStack.undo();
        }
    }
}

TEST_P(HostCamera, PanAndZoomDoNotSlip) {
    widget.setTool(SelectTool);
    for (int i = 0; i < 40; ++i) {
        nextView(Vec::Constant(dice.pick({0.0, 1e7})));
        const Vec point = scene.worldMatrix(box) * onTop;
        const double pixelSize = camera().pixelSizeAt(camera().depthOf(point));
        drag(seen(onTop), seen(onTop) + polar(200, i), middleButton);
        expectNoSlip(onScreen(point), pointer());
        wheel(3);
        expectNoSlip(onScreen(point), pointer());
        EXPECT_LT(camera().pixelSizeAt(camera().depthOf(point)), 0.9 * pixelSize);
    }
}

TEST_P(HostCamera, NewClipPlanesOnEveryFrameDoNotDisturbARing) {
    widget.setTool(RotateTool);
    nextView();
    const QPointF start = find(GizmoHandle::RotateZ);
    const auto dragRing = [&](double farGrowth) {
        pressAt(start);
        for (int step = 1; step <= 8; ++step) {
            host.projection = host.camera().withClipPlanes(1, 100 + farGrowth * step).projectionMatrix();
            controller.setCamera(Camera::fromMatrices(host.view, host.projection, host.viewport).value());
            moveTo(start + QPointF(9, 5) * step);
        }
        release();
        undoStack.undo();
        return log.motion.rotation.angle();
    };
    const double steady = dragRing(0);
    EXPECT_GT(std::abs(steady), 0.01);
    EXPECT_NEAR(dragRing(10), steady, 1e-9);
}

TEST_P(HostCamera, ClicksAndBoxesSelectWhatTheHostShows) {
    widget.setTool(SelectTool);
    for (int i = 0; i < 20; ++i) {
        nextView();
        QPolygonF corners;
        for (int corner = 0; corner < 8; ++corner)
            corners.append(seen(scene.bounds().corner(Bounds::CornerType(corner))));
        const QRectF outline = corners.boundingRect();
        drag(outline.topLeft() - QPointF(1, 1), outline.bottomRight() - QPointF(1, -1));
        EXPECT_TRUE(scene.selection().isEmpty());
        drag(outline.topLeft() - QPointF(1, 1), outline.bottomRight() + QPointF(1, 1));
        EXPECT_EQ(scene.selection(), QList{box});
        click(outline.topLeft());
        EXPECT_TRUE(scene.selection().isEmpty());
        click(seen({0.99, -0.99, 1}));
        EXPECT_EQ(scene.selection(), QList{box});
    }
}

TEST_P(HostCamera, TheSnapRadiusIsInPixels) {
    widget.setSnapEnabled(true);
    widget.setSnapTargets(SnapToEdges);
    widget.setTranslationStep(1e-6);
    // Only the edge from (-20, 0, 0) to (60, 0, 0) is near.
    addBox({20, 20, -20}, {80, 40, 40});
    for (int i = 0; i < 40; ++i) {
        nextView();
        const QPointF at = host.project(Vec::Zero());
        const QPointF along = host.project({0.1, 0, 0}) - at;
        const QPointF across = QPointF(along.y(), -along.x()) / distance(along, {}) * manipulator.settings().snapRadius;
        for (const double radii : {0.98, -0.98, 1.02, -1.02}) {
            ASSERT_TRUE(manipulator.begin());
            manipulator.update({camera().unproject(at + across * radii, camera().depthOf(Vec::Zero()))});
            const std::optional<Snap> snap = manipulator.snap();
            manipulator.cancel();
            ASSERT_EQ(snap && snap->kind == Snap::Kind::Edge, std::abs(radii) < 1) << i << ' ' << radii;
            EXPECT_TRUE(std::abs(radii) > 1 || isNear(snap.value_or(Snap()).point, Vec::Zero(), 1e-4));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Projections, HostCamera, testing::Values(PerspectiveProjection, OrthographicProjection));

}  // namespace
}  // namespace grip3d::test
