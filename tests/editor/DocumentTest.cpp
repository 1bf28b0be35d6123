#include "editor/Arrangement.h"
#include "editor/Document.h"
#include "editor/Units.h"
#include "support/Checks.h"
#include "support/FullDisk.h"
#include "support/Parts.h"

#include <grip3d/Export.h>

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QSemaphore>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

namespace grip3d::test {
namespace {

class EditorDocument : public testing::Test {
protected:
    EditorDocument() {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        Model ball;
        ball.add({"Ball", Mesh::sphere(1), {}, {}});
        EXPECT_TRUE(saveModel(ball, ballFile));
        scene.setSelection({scene.add(Mesh::box({1, 1, 1}))});
        // The file dialog remembers its state, which is to stay out of the user's settings.
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    }

    template <typename Dialog, typename Answer>
    void onNext(Answer answer) {
        auto* poll = new QTimer(&view);
        poll->callOnTimeout([poll, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                answer(*dialog);
            }
        });
        poll->start(1);
    }
    template <typename Meanwhile>
    void saveAs(const QString& path, Meanwhile meanwhile) {
        onNext<QFileDialog>([&](QFileDialog& dialog) {
            meanwhile();
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
        ASSERT_TRUE(document.askToSave());
        document.waitUntilWritten();
    }
    static void finishReading() {
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(20);
    }

    QTemporaryDir folder;
    const QString ballFile = folder.filePath("ball.glb");
    const QString savedFile = folder.filePath("saved.glb");
    ManipulatorWidget view;
    Scene& scene = *view.scene();
    Loader loader;
    Document document{view, loader};
    QSignalSpy replaced{&document, &Document::replaced};
};

TEST_F(EditorDocument, ReopeningAndSavingShowsWhatWasSaved) {
    saveAs(savedFile, [] {});
    view.manipulator()->place(scene.selection(), {Transform{{25, 0, 0}}});
    onNext<QMessageBox>([](QMessageBox& question) { question.button(QMessageBox::Save)->click(); });
    document.open({savedFile});
    ASSERT_TRUE(replaced.wait());
    EXPECT_TRUE(isNear(scene.bounds().center(), Vec(25, 0, 0), 1e-6));
}

TEST_F(EditorDocument, AFileThatIsReadDuringADialogWaitsForIt) {
    document.open({ballFile});
    saveAs(savedFile, finishReading);
    EXPECT_EQ(loadModel(savedFile).value().triangleCount(), 12);
    ASSERT_TRUE(replaced.wait());
    EXPECT_EQ(scene.name(scene.objects().value(0)), "Ball");
}

TEST_F(EditorDocument, AFileThatIsReadDuringAnEditWaitsForIt) {
    document.add({ballFile});
    ASSERT_TRUE(view.manipulator()->begin());
    view.manipulator()->update({{25, 0, 0}});
    finishReading();
    view.manipulator()->commit();
    finishReading();
    EXPECT_EQ(scene.objects().size(), 2);
    EXPECT_EQ(document.undoStack()->count(), 2);
}

TEST_F(EditorDocument, AddingKeepsASampleThatWasSaved) {
    document.showSample();
    const qsizetype sampleSize = scene.objects().size();
    saveAs(savedFile, [] {});
    document.add({ballFile});
    finishReading();
    EXPECT_EQ(scene.objects().size(), sampleSize + 1);
}

TEST_F(EditorDocument, ReopensEveryAttribute) {
    Model model;
    model.add(fullyDressedPart());
    scene.clear();
    scene.add(model);
    saveAs(savedFile, [] {});
    document.open({savedFile});
    ASSERT_TRUE(replaced.wait());
    expectSameAttributes(scene.toModel(scene.objects()).parts().value(0), model.parts().first());
}

TEST_F(EditorDocument, ReopensAnEmptyScene) {
    scene.clear();
    saveAs(savedFile, [] {});
    scene.add(Mesh::sphere(1));
    document.open({savedFile});
    ASSERT_TRUE(replaced.wait());
    EXPECT_TRUE(scene.objects().isEmpty());
}

TEST_F(EditorDocument, FilesKeepTheirCoordinatesUntilTheyAreArranged) {
    document.open({ballFile, ballFile});
    ASSERT_TRUE(replaced.wait());
    const QList<ObjectId> balls = scene.objects();
    EXPECT_TRUE(isNear(scene.bounds().sizes(), Vec::Constant(2), 1e-6));
    arrangeSideBySide(view, "Arrange");
    EXPECT_FALSE(scene.boundsOf({balls[0]}).intersects(scene.boundsOf({balls[1]})));
    document.undoStack()->undo();
    EXPECT_TRUE(isNear(scene.bounds().sizes(), Vec::Constant(2), 1e-6));
}

TEST_F(EditorDocument, AnEditDuringASaveIsStillUnsavedAfterIt) {
    saveAs(savedFile, [] {});
    // With every thread of the pool busy, the save cannot have been written yet.
    QSemaphore gate;
    const int threads = QThreadPool::globalInstance()->maxThreadCount();
    for (int i = 0; i < threads; ++i)
        QThreadPool::globalInstance()->start([&] { gate.acquire(); });
    view.manipulator()->place(scene.selection(), {Transform{{25, 0, 0}}});
    EXPECT_TRUE(document.save());
    view.manipulator()->place(scene.selection(), {Transform{{50, 0, 0}}});
    EXPECT_EQ(loadModel(savedFile).value().bounds().center().x(), 0);
    gate.release(threads);
    document.waitUntilWritten();
    QThreadPool::globalInstance()->waitForDone();
    EXPECT_EQ(loadModel(savedFile).value().bounds().center().x(), 25);
    EXPECT_FALSE(document.undoStack()->isClean());
}

#ifdef Q_OS_UNIX
TEST_F(EditorDocument, AFailedSaveSaysSoAndKeepsTheChangesUnsaved) {
    if (QGuiApplication::platformName().startsWith(u"wayland"))
        GTEST_SKIP() << "The pixels of a Wayland window are a file, so a limit on files leaves no room for a message.";
    saveAs(savedFile, [] {});
    view.manipulator()->place(scene.selection(), {Transform{{25, 0, 0}}});
    QString message;
    onNext<QMessageBox>([&](QMessageBox& question) {
        question.button(QMessageBox::Save)->click();
        onNext<QMessageBox>([&](QMessageBox& report) {
            message = report.text();
            report.accept();
        });
    });
    {
        const FullDisk disk(100);
        EXPECT_FALSE(document.mayDiscard());
    }
    EXPECT_TRUE(message.contains("cannot be written"));
    EXPECT_FALSE(document.undoStack()->isClean());
    EXPECT_EQ(loadModel(savedFile).value().bounds().center().x(), 0);
}
#endif

TEST_F(EditorDocument, ChangesTheUnitAndUpAxisOfTheSelectionInOneStep) {
    scene.setSelection({scene.add(Mesh::box({1, 2, 3}), {{0, 0.25, 0}})});
    reinterpret(view, Inches, YUp);
    EXPECT_EQ(scene.transform(scene.selection().at(0)).position, Vec(0, 0.25, 0));
    EXPECT_TRUE(isNear(scene.boundsOf({scene.childObjects(0).last()}).sizes(), {25.4, 76.2, 50.8}));
    EXPECT_TRUE(isNear(scene.boundsOf({scene.childObjects(0).first()}).sizes(), {1, 1, 1}));
    document.undoStack()->undo();
    EXPECT_TRUE(isNear(scene.boundsOf(scene.childObjects(0)).sizes(), {1, 2, 3}));
}

}  // namespace
}  // namespace grip3d::test
