// How touches and gestures get from a real window to the widget. interaction/TouchTest.cpp tests what they mean.
#include "support/Checks.h"
#include "support/Fingers.h"

#include <QtGui/qevent.h>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QWindow>

namespace grip3d::test {
namespace {

class TouchedWidget : public BoxTest {
protected:
    TouchedWidget() {
        show({800, 600});
        lookFrom({0, -6, 0});
    }

    const QPointF middle{400, 300};
    Fingers fingers{&widget};
};

TEST_F(TouchedWidget, AFingerDragsAHandleUntilTheSystemCancels) {
    fingers.down(0, middle + QPointF(90, 0));
    fingers.move({{0, middle + QPointF(190, 0)}});
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(100, 0)), 1e-6);
    fingers.cancel();
    EXPECT_EQ(log.outline(), "(tx");
}

TEST_F(TouchedWidget, ALongPressRaisesTheContextMenu) {
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    const QSignalSpy menus(&widget, &QWidget::customContextMenuRequested);
    widget.viewController()->setTime(InputTime(0));
    fingers.down(0, {50, 60});
    widget.viewController()->setTime(InputTime(0.6));
    fingers.up(0);
    ASSERT_EQ(menus.size(), 1);
    EXPECT_EQ(menus[0][0].toPoint(), QPoint(50, 60));
}

TEST_F(TouchedWidget, TheMouseEventsThatEchoATouchStartNothing) {
    const QByteArray view = controller.saveState();
    const QPointingDevice screen("screen", 9, QInputDevice::DeviceType::TouchScreen,
                                 QPointingDevice::PointerType::Finger, {}, 1, 1);
    send(QMouseEvent(QEvent::MouseButtonPress, {5, 5}, {5, 5}, leftButton, leftButton, {}, &screen));
    send(QMouseEvent(QEvent::MouseButtonRelease, {5, 5}, {5, 5}, leftButton, {}, {}, &screen));
    EXPECT_EQ(log.order, "");
    EXPECT_EQ(controller.saveState(), view);
    EXPECT_EQ(scene.selection(), QList{box});
}

TEST(TrackpadInAWindow, APinchHoldsThePointUnderThePointer) {
    QWidget window;
    auto* view = new ManipulatorWidget(&window);
    view->setGeometry(265, 28, 400, 300);
    view->scene()->add(Mesh::box({9, 9, 1}));
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    const QPointF position(150, 170);
    const Vec held = view->scene()->pick(view->cameraController()->camera().rayAt(position)).value().point;
    const double depth = view->cameraController()->camera().depthOf(held);
    const QPointF inWindow = view->mapTo(&window, position);
    QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, inWindow, inWindow,
                              view->mapToGlobal(position), 1, {});
    QCoreApplication::sendEvent(window.windowHandle(), &pinch);
    EXPECT_NEAR(view->cameraController()->camera().depthOf(held), depth / 2, 1e-9);
    EXPECT_LT(distance(view->cameraController()->camera().project(held).value(), position), 1e-6);
}

TEST(TouchInAScrollArea, DrivesTheWidgetAndDoesNotScroll) {
    QScrollArea area;
    auto* widget = new ManipulatorWidget;
    widget->resize(600, 600);
    area.setWidget(widget);
    area.resize(400, 400);
    area.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&area));
    const Vec eye = widget->cameraController()->camera().eye();
    Fingers fingers(widget);
    fingers.down(0, {100, 300});
    fingers.move({{0, {100, 200}}});
    fingers.up(0);
    EXPECT_NE(widget->cameraController()->camera().eye(), eye);

    const auto scrolledByWheel = [&] {
        const QPointF position(100, 100);
        QWheelEvent event(position, area.widget()->mapToGlobal(position), {}, {0, -360}, {}, {}, Qt::NoScrollPhase,
                          false);
        // Qt passes an ignored wheel event to the parent only if it is spontaneous.
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(area.widget(), &event);
        return area.verticalScrollBar()->value();
    };
    const double before = widget->cameraController()->camera().distance();
    EXPECT_EQ(scrolledByWheel(), 0);
    EXPECT_GT(widget->cameraController()->camera().distance(), before);
    // The same event does scroll a widget that ignores it.
    const std::unique_ptr<QWidget> taken(area.takeWidget());
    area.setWidget(new QWidget);
    area.widget()->resize(600, 600);
    EXPECT_GT(scrolledByWheel(), 0);
}

}  // namespace
}  // namespace grip3d::test
