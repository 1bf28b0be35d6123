// CTest runs these again on OpenGL ES alone, and with drivers that answer as on other systems.
#include "support/Pictures.h"

#include <QOpenGLContext>
#include <QScreen>

namespace grip3d::test {
namespace {

TEST(StartUp, AWindowShowsTheSceneWithNoSetUpByTheHost) {
    if (QGuiApplication::platformName().startsWith(u"wayland"))
        GTEST_SKIP() << "A Wayland client cannot read the screen.";
    // Qt warns of each context that a driver refuses.
    warningsOf([&] {
        QWidget window;
        auto* view = new ManipulatorWidget(&window);
        view->setGeometry(20, 20, 200, 200);
        view->scene()->setColor(view->scene()->add(Mesh::sphere(3)), Qt::red);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
        // From the screen, since the widget's own framebuffer is right even where the window cannot show it.
        EXPECT_TRUE(QTest::qWaitFor([&] {
            const QImage shown = window.screen()->grabWindow(window.winId()).toImage();
            return hueOf(shown.pixelColor(120, 120)) == 'r';
        }));
        EXPECT_TRUE(ManipulatorWidget::isOpenGLUsable());
    });
}

// Qt's EGL plugin forgets a window's profile, which macOS keeps, so the contexts are checked and not the screen.
TEST(StartUpWithoutSharingBetweenProfiles, MakesTheWidgetsFormatTheDefault) {
    if (qgetenv("GRIP3D_FAKE_DRIVER") != "macos")
        GTEST_SKIP() << "It needs the fake driver.";
    warningsOf([&] {
        const ManipulatorWidget view;
        QOpenGLContext ofWindow;
        ASSERT_TRUE(ofWindow.create());
        QOpenGLContext ofView;
        ofView.setFormat(view.format());
        ofView.setShareContext(&ofWindow);
        ASSERT_TRUE(ofView.create());
        EXPECT_TRUE(QOpenGLContext::areSharing(&ofView, &ofWindow));
        EXPECT_EQ(ofView.format().profile(), QSurfaceFormat::CoreProfile);
    });
}

TEST(StartUpWithoutSharingBetweenProfiles, SaysWhatToCallIfAllContextsAreShared) {
    if (qgetenv("GRIP3D_FAKE_DRIVER") != "macos")
        GTEST_SKIP() << "It needs the fake driver.";
    QString error;
    warningsOf([&] { EXPECT_FALSE(ManipulatorWidget::isOpenGLUsable(&error)); });
    EXPECT_THAT(error.toStdString(), testing::HasSubstr("format.setProfile(QSurfaceFormat::CoreProfile)"));
}

}  // namespace
}  // namespace grip3d::test
