#include "support/Pictures.h"

#include <QAccessible>
#include <QDialog>
#include <QDockWidget>
#include <QMainWindow>
#include <QMdiArea>
#include <QMenu>
#include <QMetaProperty>
#include <QShortcut>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTimer>

namespace grip3d::test {
namespace {

void activate(QWidget& window) {
    window.show();
    activateAndWait(window);
}

TEST(OpenGLCheck, TellsWhetherTheWidgetCanBeShown) {
    QString error;
    const bool usable = ManipulatorWidget::isOpenGLUsable(&error);
    EXPECT_EQ(usable, QGuiApplication::platformName() != u"offscreen");
    EXPECT_EQ(usable, error.isEmpty());
}

TEST(Properties, EachCanBeSetAndAnnouncesOnce) {
    ManipulatorWidget widget;
    const QMetaObject& type = ManipulatorWidget::staticMetaObject;
    for (int i = type.propertyOffset(); i < type.propertyCount(); ++i) {
        const QMetaProperty property = type.property(i);
        const QSignalSpy announced(&widget, property.notifySignal());
        const QVariant value = property.isEnumType()                  ? QVariant(1)
                               : property.typeId() == QMetaType::Bool ? QVariant(!property.read(&widget).toBool())
                                                                      : QVariant(2);
        EXPECT_TRUE(property.write(&widget, value) && property.write(&widget, value)) << property.name();
        ASSERT_EQ(announced.size(), 1) << property.name();
        EXPECT_EQ(announced[0][0], property.read(&widget)) << property.name();
    }
    EXPECT_TRUE(warnsOnce("setTranslationStep", [&] { widget.setTranslationStep(0); }));
    EXPECT_EQ(widget.translationStep(), 2);
}

TEST(Docking, ThePictureSurvivesEveryKindOfParent) {
    QMainWindow window;
    auto* view = new ManipulatorWidget;
    view->setFixedSize(300, 200);
    view->scene()->setSelection({view->scene()->add(Mesh::torus(2, 0.5))});
    auto* dock = new QDockWidget;
    dock->setWidget(view);
    auto* tabs = new QTabWidget;
    auto* area = new QMdiArea;
    tabs->addTab(area, "MDI");
    window.setCentralWidget(tabs);
    window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    window.resize(800, 400);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    const QImage first = view->grabFramebuffer();
    const std::vector<std::function<void()>> moves{
        [&] { dock->setFloating(true); },
        [&] { dock->setFloating(false); },
        [&] { dock->close(), dock->show(); },
        [&] { tabs->setCurrentIndex(tabs->addTab(view, "View")); },
        [&] { tabs->setCurrentIndex(0), tabs->setCurrentIndex(1); },
        [&] { area->addSubWindow(view), tabs->setCurrentIndex(0), view->show(); },
        [&] { view->setFixedSize(0, 0), QCoreApplication::processEvents(), view->setFixedSize(300, 200); }};
    for (const auto& move : moves) {
        const QStringList warnings = warningsOf([&] {
            move();
            QTest::qWait(10);
        });
        // With shared contexts, Qt 6.12 says this of any QOpenGLWidget that floats, even an empty one.
        EXPECT_EQ(warnings, warnings.filter("but client code attempted to use it with QRhi"));
        EXPECT_EQ(differingPixels(first, view->grabFramebuffer(), 1), 0);
    }
}

class InAWindow : public BoxTest {};

TEST_F(InAWindow, ADialogOrPopupInMidDragCancels) {
    activate(window);
    QDialog dialog(&widget);
    QMenu menu(&widget);
    menu.addAction("item");
    const std::vector<std::function<void()>> intruders{
        [&] { QTimer::singleShot(30, &dialog, &QDialog::reject), dialog.exec(); },
        [&] { QTimer::singleShot(30, &menu, &QMenu::close), menu.exec({}); }};
    for (const auto& intruder : intruders) {
        activate(window);
        widget.setFocus();
        log.order.clear();
        QObject::connect(&widget, &ManipulatorWidget::translating, &widget, intruder, Qt::SingleShotConnection);
        drag(onScreen(fromPivot(Vec::UnitX(), 70)), {900, 500});
        EXPECT_EQ(log.outline(), "(tx");
        EXPECT_EQ(placed(), Transform());
    }
}

TEST(HostKeys, AreTakenOnlyWhileAnEditNeedsThem) {
    QDialog dialog;
    auto* view = new ManipulatorWidget(&dialog);
    const ObjectId box = view->scene()->add(Mesh::box(Vec::Ones()));
    view->scene()->setSelection({box});
    const QShortcut shortcut(Qt::Key_X, &dialog);
    const QSignalSpy fired(&shortcut, &QShortcut::activated);
    activate(dialog);
    view->setFocus();
    QTest::keyClicks(view, "gx2");
    EXPECT_EQ(view->scene()->transform(box).position.x(), 2);
    QTest::keyClick(view, Qt::Key_Escape);
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_EQ(fired.size(), 0);
    QTest::keyClick(view, Qt::Key_X);
    EXPECT_EQ(fired.size(), 1);
    QTest::keyClick(view, Qt::Key_Escape);
    EXPECT_FALSE(dialog.isVisible());
}

TEST_F(InAWindow, AFitBeforeShowingSuitsTheFinalSize) {
    widget.fitAll();
    show({200, 600});
    for (int i = 0; i < 8; ++i)
        EXPECT_TRUE(QRectF(widget.rect()).contains(onScreen(scene.bounds().corner(Bounds::CornerType(i)))));
}

TEST_F(InAWindow, ScreenReadersGetANameAndAValue) {
    scene.setName(box, "Bracket");
    type("gx2\n");
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(&widget);
    EXPECT_EQ(accessible->text(QAccessible::Name), "3D view");
    EXPECT_TRUE(accessible->text(QAccessible::Value).startsWith("Bracket selected. Move X 2 mm"));
}

}  // namespace
}  // namespace grip3d::test
