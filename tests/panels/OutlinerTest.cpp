#include "PanelFixture.h"

#include <grip3d/Outliner.h>

#include <QHBoxLayout>
#include <QPainter>
#include <QProxyStyle>
#include <span>

namespace panels {
namespace {

class OutlinerTest : public testing::Test {
protected:
    void SetUp() override {
        auto* row = new QHBoxLayout(&window);
        row->addWidget(&outliner);
        row->addWidget(&view);
        view.setFixedSize(100, 200);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    }
    void click(ObjectId object, SceneModel::Column column, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(outliner.viewport(), Qt::LeftButton, modifiers,
                          outliner.visualRect(outliner.sceneModel()->indexOf(object, column)).center());
        settle();
    }

    QWidget window;
    ManipulatorWidget view;
    Outliner outliner;
    Scene& scene = *view.scene();
    const Objects parts{addPart(scene, "A"), addPart(scene, "B"), addPart(scene, "C")};
};

TEST_F(OutlinerTest, ClicksSelectInTheViewThatItFound) {
    EXPECT_EQ(outliner.view(), &view);
    click(parts[2], SceneModel::NameColumn);
    click(parts[0], SceneModel::NameColumn, Qt::ShiftModifier);
    EXPECT_EQ(scene.selection(), (Objects{parts[2], parts[1], parts[0]}));
    click(parts[1], SceneModel::NameColumn, Qt::ShiftModifier);
    EXPECT_EQ(scene.selection(), (Objects{parts[2], parts[1]}));
}

TEST_F(OutlinerTest, TheEyeAndThePadlockSwitchWithoutSelecting) {
    click(parts[1], SceneModel::VisibleColumn);
    click(parts[2], SceneModel::LockedColumn);
    EXPECT_FALSE(scene.isVisible(parts[1]));
    EXPECT_TRUE(scene.isLocked(parts[2]));
    EXPECT_TRUE(scene.selection().isEmpty());
}

TEST_F(OutlinerTest, ARightClickSwitchesNothing) {
    const QModelIndex eye = outliner.sceneModel()->indexOf(parts[1], SceneModel::VisibleColumn);
    QTest::mouseClick(outliner.viewport(), Qt::RightButton, {}, outliner.visualRect(eye).center());
    EXPECT_TRUE(scene.isVisible(parts[1]));
}

TEST_F(OutlinerTest, RevealsWhatIsSelectedInTheView) {
    scene.setSelection({addPart(scene, "Child", {}, parts[0])});
    settle();
    EXPECT_TRUE(outliner.isExpanded(outliner.sceneModel()->indexOf(parts[0])));
}

TEST_F(OutlinerTest, PassesTheViewsKeysOnButKeepsItsArrows) {
    click(parts[0], SceneModel::NameColumn);
    QTest::keyClick(&outliner, Qt::Key_Down);
    EXPECT_EQ(scene.selection(), Objects{parts[1]});
    QTest::keyClick(&outliner, Qt::Key_G);
    EXPECT_TRUE(view.manipulator()->isActive());
}

// Like the styles of Windows.
class PaleSelectionStyle : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelItemViewItem || element == PE_PanelItemViewRow)
            painter->fillRect(option->rect, QColor(230, 240, 255));
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
};

TEST_F(OutlinerTest, IconsShowOnAPaleSelection) {
    auto* style = new PaleSelectionStyle;
    style->setParent(&window);
    outliner.setStyle(style);
    QPalette palette = outliner.palette();
    palette.setColor(QPalette::HighlightedText, Qt::black);
    outliner.setPalette(palette);
    scene.setSelection({parts[0]});
    settle();
    for (const SceneModel::Column column : {SceneModel::NameColumn, SceneModel::VisibleColumn}) {
        QRect cell = outliner.visualRect(outliner.sceneModel()->indexOf(parts[0], column));
        cell.setWidth(22);
        const QImage image =
            outliner.viewport()->grab(cell.adjusted(2, 2, 0, -2)).toImage().convertToFormat(QImage::Format_Grayscale8);
        int darkest = 255;
        for (int y = 0; y < image.height(); ++y)
            darkest = std::min<int>(darkest, std::ranges::min(std::span(image.constScanLine(y), image.width())));
        EXPECT_LT(darkest, 128) << column;
    }
}

}  // namespace
}  // namespace panels
