// The overlay through a QPainter, and what hosts add to it.
#include "support/HostStage.h"
#include "support/Pictures.h"

#include <QPainter>
#include <QSignalSpy>

namespace grip3d::test {
namespace {

using Marker = OverlayPainter::Marker;

QImage painted(ViewController& view, QImage image) {
    QPainter painter(&image);
    view.paint(painter);
    painter.end();
    return image;
}

class HostOverlay : public HostTest {
protected:
    HostOverlay() {
        view.setNavigationEnabled(false);
        scene.setSelection({});
        blank.fill(Qt::white);
    }
    QImage picture() { return painted(view, blank); }
    char hueAt(const Vec& point) { return hueOf(picture().pixelColor(onScreen(point).toPoint())); }

    QImage blank{800, 600, QImage::Format_RGB32};
};

TEST_F(HostOverlay, IsEmptyUntilSomethingIsSelected) {
    EXPECT_EQ(picture(), blank);
    scene.setSelection({box});
    EXPECT_EQ(hueAt(fromPivot(Vec::UnitX(), 90)), 'r');
    EXPECT_EQ(hueAt(fromPivot(Vec::UnitZ(), 90)), 'b');
}

TEST_F(HostOverlay, ACameraThatComesWithTheFrameRequestsNoOtherFrame) {
    scene.setSelection({box});
    const Camera first = camera();
    const QImage expected = picture();
    lookFrom({-5, 3, 9});
    QCoreApplication::processEvents();
    EXPECT_NE(picture(), expected);
    const QSignalSpy requests(&view, &ViewController::updateRequested);
    QPainter painter(&blank);
    view.paint(painter, first);
    painter.end();
    QCoreApplication::processEvents();
    EXPECT_EQ(blank, expected);
    EXPECT_EQ(requests.size(), 0);
}

TEST_F(HostOverlay, TheViewCubeComesWithNavigation) {
    view.setNavigationEnabled(true);
    EXPECT_NE(picture(), blank);
}

TEST_F(HostOverlay, AHookDrawsLinesMarkersAndLabels) {
    view.setOverlayHook([](OverlayPainter& painter) {
        painter.drawLine({-3, 0, 0}, {3, 0, 0}, Qt::red, 4);
        painter.drawMarker({0, 0, 2}, Marker::Dot, Qt::blue);
        painter.drawLabel({0, 0, -3}, "<b>plain</b>");
    });
    EXPECT_EQ(hueAt({2, 0, 0}), 'r');
    EXPECT_EQ(hueAt({4, 0, 0}), '-');
    EXPECT_EQ(hueAt({0, 0, 2}), 'b');
    // Markup would leave a label of half this width.
    const int halfWidth = QFontMetrics(QFont()).horizontalAdvance("<b>plain</b>") / 2;
    const QRect rightEnd(onScreen({0, 0, -3}).toPoint() + QPoint(halfWidth - 8, -30), QSize(8, 15));
    EXPECT_GT(differingPixels(picture().copy(rightEnd), blank.copy(rightEnd), 100), 0);
    view.setOverlayHook({});
    EXPECT_EQ(picture(), blank);
}

TEST_F(HostOverlay, WhatIsBehindTheEyeOrNotFiniteIsLeftOut) {
    const Vec behind = camera().eye() - camera().forward();
    view.setOverlayHook([&](OverlayPainter& painter) {
        for (const Vec& point : {behind, Vec(qQNaN(), 0, 0), Vec(qInf(), 0, 0)}) {
            painter.drawLine(point, behind + camera().right(), Qt::red);
            painter.drawMarker(point, Marker::Cross, Qt::red);
            painter.drawLabel(point, "hidden");
        }
    });
    EXPECT_EQ(picture(), blank);
    view.setOverlayHook([&](OverlayPainter& painter) {
        painter.drawLine(Vec::Zero(), behind + camera().right(), Qt::red, 4);
        painter.drawLine({0, 0, -1e12}, {0, 0, 1e12}, Qt::blue, 1, OverlayPainter::LineStyle::Dashed);
    });
    EXPECT_EQ(hueAt((behind + camera().right()) / 2), 'r');
}

TEST_F(HostOverlay, AHostToolDrawsUntilItIsDestroyed) {
    struct Pin : HostTool {
        void drawOverlay(OverlayPainter& painter) override { painter.drawMarker({1, 2, 0}, Marker::Dot, Qt::green); }
    };
    {
        Pin pin;
        view.setHostTool(&pin);
        EXPECT_EQ(hueAt({1, 2, 0}), 'g');
    }
    EXPECT_EQ(picture(), blank);
}

TEST_F(HostOverlay, PaintingKeepsThePaintersStateAndFollowsItsTransform) {
    scene.setSelection({box});
    type("gx1");
    QImage shifted(900, 650, QImage::Format_RGB32);
    shifted.fill(Qt::white);
    QPainter painter(&shifted);
    painter.translate(100, 50);
    painter.setPen(Qt::cyan);
    view.paint(painter);
    EXPECT_EQ(painter.pen().color(), Qt::cyan);
    EXPECT_EQ(painter.transform(), QTransform::fromTranslate(100, 50));
    painter.end();
    EXPECT_EQ(differingPixels(shifted.copy(100, 50, 800, 600), picture()), 0);
    EXPECT_TRUE(warnsOnce("paint", [&] { view.paint(painter); }));
}

class PictureOfTheOverlay : public PictureTest {};

TEST_F(PictureOfTheOverlay, IsTheSameThroughOpenGLAndQPainter) {
    const QImage background = picture();
    scene.setSelection({scene.add(Mesh::proxy({Vec::Constant(-1), Vec::Constant(1)}))});
    widget.setViewCubeVisible(true);
    widget.viewController()->setOverlayHook([](OverlayPainter& painter) {
        painter.drawLine({-3, 0, -2}, {3, 0, -2}, Qt::magenta, 2, OverlayPainter::LineStyle::Dashed);
        painter.drawMarker({3, 0, -2}, Marker::Diamond, Qt::magenta);
        painter.drawLabel({-3, 0, -2}, "6 mm");
    });
    for (const Tool tool : {TranslateTool, RotateTool, ScaleTool, BoxTool}) {
        widget.setTool(tool);
        const QImage byOpenGL = picture();
        QImage byPainter = background;
        byPainter.setDevicePixelRatio(widget.devicePixelRatioF());
        byPainter = painted(*widget.viewController(), byPainter);
        // The two antialias in different ways, so edges may differ by a part of the contrast.
        const int drawn = differingPixels(byOpenGL, background, 48);
        EXPECT_GT(drawn, 1000) << tool;
        EXPECT_LT(differingPixels(byOpenGL, byPainter, 48), drawn / 50) << tool;
    }
}

}  // namespace
}  // namespace grip3d::test
