// Input as each platform's plugin sends it.
#include "support/Checks.h"
#include "support/EventProfile.h"
#include "support/Fingers.h"

#include <grip3d/Actions.h>

#include <QAction>

namespace grip3d::test {
namespace {

class OnPlatform : public BoxTest {
protected:
    explicit OnPlatform(const EventProfile& events) : profile(events) {
        widget.viewController()->setTime(m_time);
        moveTo(onScreen(corner));
        m_platform.emplace(events);
    }

    void wait(double seconds) { widget.viewController()->setTime(m_time += InputTime(seconds)); }
    void swipe(QPoint pixels) {
        for (const Scroll& step : profile.swipe(pixels))
            scroll(step);
    }
    /// Qt finds the widget for a gesture on the screen.
    void showForGestures() {
        m_platform.reset();
        show(widget.size());
        m_platform.emplace(profile);
    }
    /// Each step pans what is under the pointer, so that must keep its depth.
    void panWithTheTrackpad() {
        widget.setTrackpadScroll(ScrollPans);
        lookFrom({0, -12, 0});
        moveTo(onScreen(corner));
    }
    /// How much larger `action` makes the box look.
    double zoomOf(const std::function<void()>& action) {
        const double before = camera().depthOf(corner);
        action();
        return before / camera().depthOf(corner);
    }

    const EventProfile& profile;
    const Vec corner{0.5, -1, 0.4};

private:
    InputTime m_time{};
    std::optional<AsPlatform> m_platform;
};

class EachPlatform : public OnPlatform, public testing::WithParamInterface<EventProfile> {
protected:
    EachPlatform() : OnPlatform(GetParam()) {}
};
INSTANTIATE_TEST_SUITE_P(Events, EachPlatform, testing::Values(x11Events, waylandEvents, windowsEvents, macEvents));

template <const EventProfile& Events>
class OnePlatform : public OnPlatform {
protected:
    OnePlatform() : OnPlatform(Events) {}
};
using OnX11 = OnePlatform<x11Events>;
using OnWayland = OnePlatform<waylandEvents>;
using OnWindows = OnePlatform<windowsEvents>;
using OnMac = OnePlatform<macEvents>;

TEST_P(EachPlatform, ASwipeZoomsByTheSameAmountAndANotchByFifteenPercent) {
    EXPECT_NEAR(zoomOf([&] { swipe({0, 100}); }), std::pow(1.15, 100 / 60.0), 1e-9);
    EXPECT_LT(distance(onScreen(corner), pointer()), 1e-6);
    wait(1);
    EXPECT_NEAR(zoomOf([&] { scroll(profile.notch); }), 1.15, 1e-9);
}

TEST_P(EachPlatform, ASwipePansUnderTheFingersWhileTheWheelStillZooms) {
    panWithTheTrackpad();
    EXPECT_NEAR(zoomOf([&] { swipe({0, 20}); }), 1, 1e-9);
    EXPECT_LT(distance(onScreen(corner), pointer() + QPointF(0, 20)), 1e-6);
    moveTo(onScreen(corner));
    swipe({10, 0});
    EXPECT_LT(distance(onScreen(corner), pointer() + QPointF(10, 0)), 1e-6);
    moveTo(onScreen(corner));
    wait(1);
    EXPECT_NEAR(zoomOf([&] { scroll(profile.notch); }), 1.15, 1e-9);
}

TEST_P(EachPlatform, ThePensBarrelIsTheRightButton) {
    const Vec forward = camera().forward();
    pen({900, 500});
    pen({900, 500}, profile.tipWithBarrel & ~Qt::MouseButtons(leftButton));
    for (const double x : {900, 950, 1000})
        pen({x, 500}, profile.tipWithBarrel);
    EXPECT_LT(camera().forward().dot(forward), 0.95);
}

TEST_P(EachPlatform, KeysAreFoundOnACyrillicLayout) {
    const auto strikeAs = [&](const KeyStroke& place, QChar letter) {
        strike({letter.toUpper().unicode(), {}, letter, place.scanCode, place.virtualKey});
    };
    strikeAs(profile.g, u'п');
    strikeAs(profile.x, u'ч');
    type("2");
    EXPECT_EQ(placed().position, Vec(2, 0, 0));
    // After a digit, a letter spells a unit.
    type("cm\n");
    EXPECT_EQ(placed().position, Vec(20, 0, 0));
}

TEST_P(EachPlatform, TheTopRowOfAnAzertyKeyboardChoosesViews) {
    const auto forwardAfter = [&](int key, Qt::KeyboardModifiers modifiers) {
        lookFrom({7, -10, 6});
        strike({key, modifiers, QChar(key).toLower(), profile.seven.scanCode, profile.seven.virtualKey});
        return camera().forward();
    };
    EXPECT_TRUE(isNear(forwardAfter(Qt::Key_Egrave, {}), -Vec::UnitZ()));
    EXPECT_TRUE(isNear(forwardAfter(Qt::Key_Egrave, Qt::ControlModifier), Vec::UnitZ()));
    EXPECT_TRUE(isNear(forwardAfter(Qt::Key_7, Qt::ShiftModifier), -Vec::UnitZ()));
    // Shift+7 on a US keyboard.
    EXPECT_TRUE(isNear(forwardAfter(Qt::Key_Ampersand, Qt::ShiftModifier), -Vec(7, -10, 6).normalized()));
}

TEST_F(OnX11, TheKeypadGivesDigitsWithoutNumLock) {
    strike({Qt::Key_PageDown, Qt::KeypadModifier});
    EXPECT_TRUE(isNear(camera().forward(), -Vec::UnitX()));
    EXPECT_EQ(undoStack.count(), 0);
    type("gy");
    for (const Qt::Key each : {Qt::Key_Down, Qt::Key_Delete, Qt::Key_Clear, Qt::Key_Enter})
        strike({each, Qt::KeypadModifier});
    EXPECT_EQ(placed().position, Vec(0, 2.5, 0));
}

TEST_F(OnX11, AFingerThatIsReportedAsLargeIsNoPalm) {
    Fingers fingers(&widget);
    fingers.down(0, {1000, 600}, 173);
    fingers.up(0);
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(OnX11, AltDoesNotTurnASwipeSideways) {
    panWithTheTrackpad();
    hold(Qt::AltModifier);
    swipe({20, 0});
    EXPECT_LT(distance(onScreen(corner), pointer() + QPointF(0, 20)), 1e-6);
}

TEST_F(OnWayland, ModifiersApplyToAPenWhoseEventsHaveNone) {
    const ObjectId other = addBox({0, 5, 0});
    hold(Qt::ShiftModifier);
    pen(onScreen({0, 5, 0}), leftButton, {});
    pen(onScreen({0, 5, 0}), {}, {});
    EXPECT_EQ(scene.selection(), (QList{box, other}));
    hold({});
    pen({1000, 600}, leftButton, {});
    pen({1000, 600}, {}, {});
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(OnWayland, TheStepsOfAPinchAddUp) {
    showForGestures();
    const auto pinch = [&] {
        gesture(Qt::BeginNativeGesture, 0), gesture(Qt::ZoomNativeGesture, 0.5), gesture(Qt::ZoomNativeGesture, 0.5);
    };
    EXPECT_NEAR(zoomOf(pinch), 2, 1e-9);
    EXPECT_NEAR(zoomOf(pinch), 2, 1e-9);
}

TEST_F(OnWindows, APinchZoomsInWhateverThePresetAndTheTool) {
    widget.setNavigation(SolidWorksNavigation);
    widget.setTool(DirectTool);
    hold(Qt::ControlModifier);
    EXPECT_NEAR(zoomOf([&] { swipe({0, 30}); }), std::sqrt(1.15), 1e-9);
    EXPECT_EQ(log.order, "");
}

TEST_F(OnWindows, AStepThatHappensToBeAWholeNotchStillPans) {
    widget.setTrackpadScroll(ScrollPans);
    EXPECT_NEAR(zoomOf([&] { scroll({{}, {0, 14}}), scroll(profile.notch); }), 1, 1e-9);
}

TEST_F(OnWindows, AnExternalTouchScreenWorksAndIgnoresAPalm) {
    Fingers fingers(&widget, QInputDevice::DeviceType::TouchPad);
    fingers.down(0, {1000, 600}, 173);
    fingers.up(0);
    EXPECT_EQ(scene.selection(), QList{box});
    fingers.tap({1000, 600});
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(OnWindows, TheBarrelDoesNotBreakAStrokeThatHasBegun) {
    const QPointF arrow = onScreen(fromPivot(Vec::UnitX(), 70));
    const QPointF goal = onScreen(fromPivot(Vec::UnitX(), 70) + Vec(2, 0, 0));
    pen(arrow, leftButton);
    pen((arrow + goal) / 2, leftButton);
    pen(goal, rightButton);
    pen(goal);
    EXPECT_EQ(log.outline(), "(t)");
    EXPECT_TRUE(isNear(placed().position, {2, 0, 0}, 1e-6));
}

const Scroll momentum{{0, 20}, {0, 40}, Qt::ScrollMomentum, Qt::MouseEventSynthesizedBySystem};
const Scroll fingerStep{{0, 20}, {0, 40}, Qt::ScrollUpdate, Qt::MouseEventSynthesizedBySystem};

TEST_F(OnMac, MomentumNeitherExtendsNorStartsAnEdit) {
    widget.setTool(DirectTool);
    scroll(fingerStep);
    const Transform byFingers = placed();
    EXPECT_NEAR(zoomOf([&] { scroll(momentum); }), 1, 1e-12);
    EXPECT_EQ(placed(), byFingers);
    key(Qt::Key_Escape);
    EXPECT_NEAR(zoomOf([&] { scroll(momentum); }), 1, 1e-12);
    wait(1);
    EXPECT_EQ(log.outline(), "(sx");
}

TEST_F(OnMac, MomentumContinuesAZoomButDoesNotStopATransition) {
    scroll(fingerStep);
    EXPECT_NEAR(zoomOf([&] { scroll(momentum); }), std::cbrt(1.15), 1e-9);
    widget.setAnimationDuration(250);
    controller.setView(TopView);
    scroll(momentum);
    wait(1);
    EXPECT_TRUE(isNear(camera().forward(), -Vec::UnitZ()));
    EXPECT_NEAR(zoomOf([&] { scroll(momentum); }), 1, 1e-12);
}

TEST_F(OnMac, NaturalScrollingChangesThePanButNotTheZoom) {
    Scroll up = fingerStep;
    up.pixels *= -1, up.angle *= -1, up.isInverted = true;
    EXPECT_NEAR(zoomOf([&] { scroll(up); }), std::cbrt(1.15), 1e-9);
    widget.setTrackpadScroll(ScrollPans);
    scroll(up);
    EXPECT_LT(distance(onScreen(corner), pointer() - QPointF(0, 20)), 1e-6);
}

TEST_F(OnMac, TheStepsOfAPinchMultiply) {
    showForGestures();
    EXPECT_NEAR(zoomOf([&] { gesture(Qt::ZoomNativeGesture, 0.5), gesture(Qt::ZoomNativeGesture, 0.5); }), 2.25, 1e-9);
}

TEST_F(OnMac, AControlDragIsARightDrag) {
    const Vec forward = camera().forward();
    hold(Qt::MetaModifier);
    drag({900, 500}, {1000, 500}, rightButton);
    EXPECT_LT(camera().forward().dot(forward), 0.95);
}

TEST_F(OnMac, TheArrowKeysAreNotTheKeypad) {
    strike({Qt::Key_Right, Qt::KeypadModifier});
    EXPECT_EQ(placed().position.norm(), 1);
}

TEST_F(OnMac, BackspaceDeletes) {
    const Actions actions(widget);
    EXPECT_EQ(actions.remove()->shortcuts(), (QList<QKeySequence>{Qt::Key_Backspace, Qt::Key_Delete}));
}

TEST_F(OnMac, TrackpadTouchesStartNothing) {
    const QByteArray view = controller.saveState();
    Fingers pad(&widget, QInputDevice::DeviceType::TouchPad);
    pad.down(0, {1000, 600});
    pad.move({{0, {1100, 600}}});
    pad.up(0);
    EXPECT_EQ(controller.saveState(), view);
    EXPECT_EQ(scene.selection(), QList{box});
}

}  // namespace
}  // namespace grip3d::test
