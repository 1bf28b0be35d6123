// Input in a window that has other widgets.
#include "support/Checks.h"
#include "support/EventProfile.h"
#include "support/Fingers.h"

#include <QMenuBar>
#include <QProxyStyle>
#include <QPushButton>
#include <QSignalSpy>

namespace grip3d::test {
namespace {

class Neighbours : public BoxTest {
protected:
    Neighbours() {
        button.setGeometry(0, 100, 60, 200);
        lookFrom({0, -9, 0});
    }
    void showActive() {
        show({400, 300});
        activateAndWait(window);
        widget.setFocus();
    }
    void expectFollowsOntoTheButton(const std::function<void(QPointF, Qt::MouseButtons)>& point) {
        const QSignalSpy presses(&button, &QPushButton::pressed);
        point(middle, {});
        type("g");
        point(onButton, {});
        EXPECT_LT(distance(onScreen(placed().position), onButton), 1e-6);
        point(onButton, leftButton);
        point(onButton, {});
        EXPECT_EQ(log.outline(), "(t)");
        EXPECT_EQ(presses.size(), 0);

        // Then all is as before.
        Fingers(&widget).tap({380, 280});
        EXPECT_TRUE(scene.selection().isEmpty());
        click(onButton + QPointF(1, 1));
        EXPECT_EQ(presses.size(), 1);
    }

    QPushButton button{&window};
    const QPointF middle{200, 150}, onButton{-40, 130};
};

TEST_F(Neighbours, AKeyEditFollowsAPenOverThem) {
    showActive();
    expectFollowsOntoTheButton([&](QPointF position, Qt::MouseButtons held) { pen(position, held); });
}

TEST_F(Neighbours, AKeyEditFollowsTheMouseOverThemWhereItCannotBeGrabbed) {
    showActive();
    const AsPlatform platform(waylandEvents);
    expectFollowsOntoTheButton([&](QPointF position, Qt::MouseButtons held) {
        held ? pressAt(position) : buttons() ? release() : moveTo(position);
    });
}

TEST_F(Neighbours, APenHoversOverAViewThatIsAWindow) {
    showAlone({400, 300});
    pen(middle);
    type("g");
    pen(middle + QPointF(50, 20));
    EXPECT_LT(distance(onScreen(placed().position), middle + QPointF(50, 20)), 1e-6);
}

TEST_F(Neighbours, APenTapOnlyClosesAnOpenMenu) {
    showActive();
    QMenu menu(&widget);
    menu.addAction(QStringLiteral("Item"));
    menu.popup(widget.mapToGlobal(QPoint(10, 10)));
    const auto tap = [&] { pen({380, 280}), pen({380, 280}, leftButton), pen({380, 280}); };
    tap();
    QCoreApplication::processEvents();
    EXPECT_FALSE(menu.isVisible());
    EXPECT_EQ(scene.selection(), QList{box});
    tap();
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(Neighbours, AltWithAPenOrTheWheelLeavesTheMenuBarAlone) {
    struct AltReachesMenus : QProxyStyle {
        int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                      QStyleHintReturn* data) const override {
            return hint == SH_MenuBar_AltKeyNavigation ? 1 : QProxyStyle::styleHint(hint, option, widget, data);
        }
    } style;
    QMenuBar bar(&window);
    bar.setStyle(&style);
    bar.addMenu(QStringLiteral("&File"));
    showActive();
    moveTo(middle);
    const auto keepsFocus = [&](const std::function<void()>& action) {
        hold(Qt::AltModifier);
        action();
        hold({});
        return widget.hasFocus();
    };
    EXPECT_TRUE(keepsFocus([&] { pen({350, 250}, leftButton), pen({300, 250}, leftButton), pen({300, 250}); }));
    EXPECT_TRUE(keepsFocus([&] { wheel(1); }));
    EXPECT_FALSE(keepsFocus([] {}));
}

TEST_F(Neighbours, TheMouseKeepsFractionsOfAPixel) {
    widget.setTool(DirectTool);
    const Vec grabbed(0.25, -1, 0.25);
    const QPointF goal = onScreen(grabbed) + QPointF(30.25, 10.5);
    drag(onScreen(grabbed), goal);
    EXPECT_LT(distance(onScreen(grabbed + placed().position), goal), 1e-6);
}

}  // namespace
}  // namespace grip3d::test
