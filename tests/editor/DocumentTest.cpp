#include "editor/Document.h"
#include "support/Checks.h"

#include <grip3d/Export.h>

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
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

}  // namespace
}  // namespace grip3d::test
