// Angles, points, planes and frames, and the kinds that a host makes.
#include "ValueHandleFixture.h"
#include "support/HostView.h"

#include <grip3d/AngleHandle.h>
#include <grip3d/FrameHandle.h>
#include <grip3d/PlaneHandle.h>
#include <grip3d/PointHandle.h>
#include <grip3d/TypedValue.h>

namespace grip3d::test {
namespace {

TEST_F(ValueHandles, AnAngleCountsTurns) {
    AngleHandle angle({0, 0, 0}, {0, 0, 1}, {0, -3, 0});
    angle.setRange(-10, 500);
    view.addHandle(&angle);
    const auto knob = [&](double value) { return onScreen(turn(value * degree, Vec::UnitZ()) * Vec(0, -3, 0)); };
    pressAt(knob(0));
    for (int value = 15; value <= 450; value += 15)
        moveTo(knob(value));
    EXPECT_NEAR(angle.value(), 450, 1e-6);
    EXPECT_EQ(log.status, "450°");
    for (int value = 465; value <= 540; value += 15)
        moveTo(knob(value));
    EXPECT_EQ(angle.value(), 500);
    type("0.5rad\n");
    EXPECT_DOUBLE_EQ(angle.value(), 0.5 / degree);
}

TEST_F(ValueHandles, APointKeepsToItsLinePlaneOrSurfaces) {
    PointHandle point({0, -2, 2});
    view.addHandle(&point);
    point.keepOnPlane({{0, 0, 1}, {0, 0, 1}});
    EXPECT_EQ(point.value(), Vec(0, -2, 1));
    point.setRange({Vec(-9, -3, -9), Vec(9, 9, 9)});
    drag(onScreen(point.value()), onScreen({1, -4, 1}));
    EXPECT_TRUE(isNear(point.value(), {1, -3, 1}));
    EXPECT_EQ(log.status, "X 1 mm  Y -3 mm");
    point.keepOnLine({0, -2, 0}, {1, 0, 2});
    pressAt(onScreen(point.value()));
    moveTo(middle);
    type("3\n");
    release();
    EXPECT_TRUE(isNear(point.value(), {1.5, -2, 3}));
    point.keepOnSurfaces();
    pressAt(onScreen(point.value()));
    for (const Vec& onBox : {Vec(0.2, 0.3, 1), Vec(0.5, -1, -0.4)}) {
        moveTo(onScreen(onBox));
        EXPECT_TRUE(isNear(point.value(), onBox));
    }
    moveTo({5, 5});
    EXPECT_TRUE(isNear(point.value(), {0.5, -1, -0.4}));
}

TEST_F(ValueHandles, APlaneMovesAlongItsNormalAndTilts) {
    delete radius;
    PlaneHandle plane({{0, 0, 1}, {0, 0, 5}});
    plane.setLabel("Cut");
    view.addHandle(&plane);
    drag(onScreen({0, 0, 1}), onScreen({0, 0, 2}));
    EXPECT_TRUE(isNear(plane.value().point, {0, 0, 2}));
    EXPECT_EQ(log.status, "Cut 2 mm");
    const double ring = 92 * camera().pixelSizeAt(camera().depthOf({0, 0, 2}));
    pressAt(onScreen(Vec(0, 0, 2) + Vec(0, -1, 1).normalized() * ring));
    moveTo(pointer() + QPointF(20, 0));
    type("90\n");
    EXPECT_EQ(plane.value().normal, Vec(0, -1, 0));
    EXPECT_EQ(log.status, "Cut tilt X 90°");
}

TEST_F(ValueHandles, AFrameShowsItsChosenChannels) {
    delete radius;
    FrameHandle frame({{0, 0, 0}, turn(90 * degree, Vec::UnitZ())});
    view.addHandle(&frame);
    const double pixel = camera().pixelSizeAt(camera().depthOf(Vec::Zero()));
    const auto typeOn = [&](const Vec& pixels, const QString& text) {
        pressAt(onScreen(frame.value().position + pixels * pixel));
        moveTo(pointer() + QPointF(15, 15));
        type(text);
        release();
    };
    frame.setChannels(ScaleChannel);
    typeOn({0, 0, 90}, "2.5\n");
    EXPECT_EQ(frame.value().scale, Vec(1, 1, 2.5));
    frame.setChannels(RotateChannel);
    EXPECT_EQ(view.valueHandleAt(middle), nullptr);
    typeOn({65, -65, 0}, "180\n");
    EXPECT_LT(frame.value().rotation.angularDistance(turn(pi, Vec::UnitZ())), 1e-12);
    frame.setChannels(MoveChannel);
    typeOn({-90, 0, 0}, "0.5\n");
    EXPECT_TRUE(isNear(frame.value().position, {-0.5, 0, 0}));
    EXPECT_EQ(undoStack.count(), 3);
}

TEST_F(ValueHandles, AFrameCanBeGrabbedWhereverTheGizmoCan) {
    delete radius;
    FrameHandle frame;
    Dice dice(2);
    manipulator.setSettings({.space = LocalSpace, .snapTargets = {}});
    for (int round = 0; round < 40; ++round) {
        const Channel channel = dice.pick({MoveChannel, RotateChannel});
        frame.setChannels(channel);
        frame.setValue({dice.vector(2), dice.rotation()});
        view.setTool(channel == MoveChannel ? TranslateTool : RotateTool);
        scene.setTransform(box, frame.value());
        scene.setSelection({box});
        controller.setCamera(HostView::random(dice, dice.pick({PerspectiveProjection, OrthographicProjection}),
                                              dice.direction() * 12, Vec::Zero(), {800, 600})
                                 .camera());
        for (int i = 0; i < 150; ++i) {
            const QPointF position = onScreen(frame.value().position) + dice.offset(130);
            view.removeHandle(&frame);
            const std::optional<GizmoHandle> handle = view.handleAt(position);
            view.addHandle(&frame);
            const bool isShared = handle && handle != GizmoHandle::TranslateView && handle != GizmoHandle::RotateView &&
                                  handle != GizmoHandle::RotateFree;
            EXPECT_TRUE(!isShared || view.valueHandleAt(position) == &frame) << round << ' ' << i;
        }
    }
}

// The manual shows this class.
class DiameterHandle : public NumberHandle {
protected:
    QList<HandlePart> parts() const override {
        return {numberPart(HandleShape::Cube, HandleTracker::line({0, 0, 0}, {0.5, 0, 0}, value())),
                numberPart(HandleShape::Cube, HandleTracker::line({0, 0, 0}, {-0.5, 0, 0}, value()))};
    }
};

TEST_F(ValueHandles, AHostMakesANewKind) {
    delete radius;
    DiameterHandle diameter;
    diameter.setValue(4);
    view.addHandle(&diameter);
    drag(at(-2), at(-3));
    EXPECT_NEAR(diameter.value(), 6, 1e-9);
    drag(at(3), at(1));
    EXPECT_NEAR(diameter.value(), 2, 1e-9);
    undoStack.setIndex(0);
    EXPECT_EQ(diameter.value(), 4);
}

// The manual shows this class.
class SizeHandle : public ValueHandle {
public:
    SizeHandle() : ValueHandle(QSizeF(4, 2), nullptr) {}

protected:
    QList<HandlePart> parts() const override {
        const QSizeF size = variant().toSizeF();
        const auto corner = HandleTracker::plane({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, size.width(), size.height());
        const auto sizeAt = [](const Eigen::Vector3d& at) { return QSizeF(at.x(), at.y()); };
        return {{HandleShape::Cube, corner.within(1, 100), sizeAt, {"Width", "Height"}}};
    }
};

TEST_F(ValueHandles, AHostsKindMayHaveAnyTypeOfValue) {
    SizeHandle size;
    view.addHandle(&size);
    pressAt(onScreen({4, 2, 0}));
    moveTo(onScreen({3, -2, 0}));
    EXPECT_EQ(log.status, "Width 3 mm  Height 1 mm");
    type("5\n");
    EXPECT_EQ(size.variant(), QSizeF(5, 2));
}

}  // namespace
}  // namespace grip3d::test
