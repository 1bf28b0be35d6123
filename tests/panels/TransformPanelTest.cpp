#include "PanelFixture.h"

#include <grip3d/TransformPanel.h>

#include <QLineEdit>
#include <QShortcut>
#include <QSignalSpy>

namespace panels {
namespace {

class TransformPanelTest : public testing::Test {
protected:
    void SetUp() override {
        view.setUndoStack(&stack);
        scene.setSelection({part});
        panel.setLocale(QLocale(QLocale::English));
        panel.setView(&view);
        // With room for a message, or Windows would warn that the window must grow.
        panel.resize(300, 400);
        panel.show();
        grip3d::test::activateAndWait(panel);
    }
    QLineEdit* field(const char* name) const { return panel.findChild<QLineEdit*>(name); }
    std::string shown(const char* name) const {
        settle();
        return field(name)->text().toStdString();
    }
    void type(const char* name, const char* text, Qt::Key last = Qt::Key_Return) const {
        settle();
        field(name)->setFocus();
        field(name)->selectAll();
        QTest::keyClicks(field(name), text);
        QTest::keyClick(field(name), last);
    }

    QUndoStack stack;
    ManipulatorWidget view;
    TransformPanel panel;
    Scene& scene = *view.scene();
    const Transform start = awkwardPlacement(1);
    const ObjectId part = addPart(scene, "Part", start);
};

TEST_F(TransformPanelTest, FollowsADragAndItsCancel) {
    ASSERT_TRUE(view.manipulator()->begin());
    view.manipulator()->update({{2, 0, 0}});
    EXPECT_EQ(shown("positionX"), "2.333");
    view.manipulator()->cancel();
    EXPECT_EQ(shown("positionX"), "0.333");
}

TEST_F(TransformPanelTest, ATypedValueIsOneEditOfOneNumber) {
    const QSignalSpy finished(&view, &ManipulatorWidget::finished);
    type("positionY", "1in + 2*0,5", Qt::Key_Tab);
    Transform expected = start;
    expected.position.y() = 26.4;
    EXPECT_TRUE(scene.transform(part) == expected);
    EXPECT_EQ(finished.size(), 1);
    EXPECT_EQ(stack.undoText(), "Move");
    stack.undo();
    EXPECT_EQ(shown("positionY"), "1.1");
}

TEST_F(TransformPanelTest, PassingThroughTheFieldsChangesNothing) {
    field("positionX")->setFocus();
    for (int i = 0; i < 9; ++i) {
        QTest::keyClick(panel.focusWidget(), Qt::Key_Return);
        QTest::keyClick(panel.focusWidget(), Qt::Key_Tab);
    }
    EXPECT_TRUE(scene.transform(part) == start);
    EXPECT_EQ(stack.count(), 0);
}

TEST_F(TransformPanelTest, AnglesStayAsTheyWereTyped) {
    scene.setTransform(part, {});
    type("rotationY", "120");
    type("rotationZ", "-30");
    EXPECT_EQ(shown("rotationX") + " " + shown("rotationY") + " " + shown("rotationZ"), "0 120 -30");
    const Quat expected(Eigen::AngleAxisd(-M_PI / 6, Eigen::Vector3d::UnitZ()) *
                        Eigen::AngleAxisd(2 * M_PI / 3, Eigen::Vector3d::UnitY()));
    EXPECT_LT(scene.transform(part).rotation.angularDistance(expected), 1e-12);
}

TEST_F(TransformPanelTest, AQuarterTurnAboutYReadsPlainly) {
    scene.setTransform(part, {{0, 0, 0}, Quat(Eigen::AngleAxisd(-M_PI / 2, Eigen::Vector3d::UnitY()))});
    EXPECT_EQ(shown("rotationX") + " " + shown("rotationY") + " " + shown("rotationZ"), "0 -90 0");
}

TEST_F(TransformPanelTest, BadInputShowsItsCauseUntilEscape) {
    type("scaleX", "0");
    EXPECT_EQ(panel.message(), "A scale cannot be zero");
    type("positionX", "3 apples");
    EXPECT_TRUE(panel.message().contains("apples"));
    EXPECT_EQ(shown("positionX"), "3 apples");
    QTest::keyClick(field("positionX"), Qt::Key_Escape);
    EXPECT_EQ(shown("positionX"), "0.333");
    EXPECT_TRUE(panel.message().isEmpty());
    EXPECT_EQ(stack.count(), 0);
}

TEST_F(TransformPanelTest, LimitsBindAndSaySo) {
    Limits limits;
    limits.positionRange = Bounds(Eigen::Vector3d::Constant(-5), Eigen::Vector3d::Constant(5));
    scene.setLimits(part, limits);
    type("positionX", "9");
    EXPECT_EQ(shown("positionX"), "5");
    EXPECT_FALSE(panel.message().isEmpty());
}

TEST_F(TransformPanelTest, SeveralObjectsShowWhatTheyShare) {
    Transform beside = start;
    beside.position.x() = 7;
    const ObjectId other = addPart(scene, "Other", beside);
    scene.setSelection({part, other});
    EXPECT_EQ(shown("positionX"), "");
    EXPECT_EQ(shown("positionY"), "1.1");
    type("positionZ", "4");
    beside.position.z() = 4;
    EXPECT_TRUE(scene.transform(other) == beside);
    EXPECT_EQ(scene.transform(part).position.z(), 4);
    EXPECT_EQ(stack.count(), 1);
}

TEST_F(TransformPanelTest, IsDisabledWithNothingToEdit) {
    scene.setLocked(part, true);
    EXPECT_EQ(shown("positionY"), "1.1");
    EXPECT_FALSE(field("positionY")->isEnabled());
    scene.remove(part);
    EXPECT_EQ(shown("positionY"), "");
}

TEST_F(TransformPanelTest, HalfTypedTextNeverReachesAnotherObject) {
    type("positionX", "9", Qt::Key_9);
    scene.setSelection({addPart(scene, "Other")});
    QTest::keyClick(field("positionX"), Qt::Key_Return);
    EXPECT_EQ(stack.count(), 0);
}

TEST_F(TransformPanelTest, AShortcutOrAClickElsewhereSeesWhatWasTyped) {
    double saved = 0;
    const QShortcut save(QKeySequence::Save, &panel, [&] { saved = scene.transform(part).position.x(); });
    type("positionX", "2", Qt::Key_5);
    QTest::keyClick(field("positionX"), Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(saved, 25);
    type("positionX", "3", Qt::Key_5);
    QWidget toolButton;
    QTest::mouseClick(&toolButton, Qt::LeftButton);
    EXPECT_EQ(scene.transform(part).position.x(), 35);
}

TEST_F(TransformPanelTest, ArrowsStepAndUndoReachesTheApplication) {
    const QShortcut undo(QKeySequence::Undo, &panel, [this] { stack.undo(); });
    view.setTranslationStep(0.5);
    type("positionX", "2", Qt::Key_Up);
    EXPECT_EQ(shown("positionX"), "2.5");
    QTest::keyClick(field("positionX"), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown("positionX"), "2");
}

TEST_F(TransformPanelTest, StepsReachExactlyZero) {
    view.setTranslationStep(0.1);
    type("positionX", "0.3");
    for (int step = 0; step < 3; ++step)
        QTest::keyClick(field("positionX"), Qt::Key_Down);
    EXPECT_EQ(scene.transform(part).position.x(), 0);
}

TEST_F(TransformPanelTest, AMenuOnlyInterruptsTheTyping) {
    type("positionX", "2", Qt::Key_Plus);
    QFocusEvent menuOpens(QEvent::FocusOut, Qt::PopupFocusReason);
    QCoreApplication::sendEvent(field("positionX"), &menuOpens);
    EXPECT_EQ(shown("positionX"), "2+");
    EXPECT_TRUE(panel.message().isEmpty());
}

TEST_F(TransformPanelTest, NamesTheUnitOfItsView) {
    settle();
    view.setLengthUnit(Inches);
    settle();
    EXPECT_EQ(field("positionX")->accessibleName(), "Position (in) X");
}

TEST_F(TransformPanelTest, WritesTheDecimalMarkOfItsLocale) {
    panel.setLocale(QLocale(QLocale::German));
    panel.setDecimals(5);
    EXPECT_EQ(shown("positionX"), "0,33333");
}

TEST(TransformPanelOnAFormTest, FindsItsViewByNameAndOutlivesIt) {
    QWidget form;
    const ManipulatorWidget first(&form);
    auto second = std::make_unique<ManipulatorWidget>(&form);
    second->setObjectName("second");
    TransformPanel panel(&form);
    form.show();
    EXPECT_EQ(panel.view(), &first);
    panel.setViewName("second");
    EXPECT_EQ(panel.view(), second.get());
    second.reset();
    settle();
    EXPECT_EQ(panel.view(), nullptr);
}

}  // namespace
}  // namespace panels
