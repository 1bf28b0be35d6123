#include "ModelFiles.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QThreadPool>
#include <ctime>

namespace grip3d::files {
namespace {

using Loading = FolderTest;

TEST_F(Loading, EveryFormatOpensUnderAnyName) {
    for (const Sample& sample : allSamples()) {
        SCOPED_TRACE(sample.name.toStdString());
        const Model model = load("零件 %1 v1." + sample.name.section('.', -1).toUpper(), sample.bytes);
        EXPECT_TRUE(isRectangle(model));
        EXPECT_EQ(namesOf(model), QStringList(sample.name == "text.stl" ? "plate" : "零件 %1 v1"));
    }
}

TEST_F(Loading, TextOpensHoweverItWasSaved) {
    for (const Sample& sample : textSamples()) {
        SCOPED_TRACE(sample.name.toStdString());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {replaced(sample.bytes, "\n", "\r\n"), replaced(sample.bytes, "\n", "\r"), "\xef\xbb\xbf" + sample.bytes,
              QByteArray(utf16(QString::fromUtf8(sample.bytes))), replaced(sample.bytes, " ", " \t"),
              replaced(sample.bytes, "\n", " \n\n"), sample.bytes.trimmed(), replaced(sample.bytes, ".5", ",5")})
            EXPECT_TRUE(isRectangle(load(sample.name, bytes)));
    }
}

TEST_F(Loading, CommasAmongDecimalPointsAreAmbiguous) {
    EXPECT_TRUE(mentions(refusal("a.obj", replaced(textObj, "2.5", "2,500")), "points and commas"));
}

TEST_F(Loading, NamesTheFileAndWhyItCannotBeOpened) {
    QString error;
    EXPECT_FALSE(loadModel(pathOf("lost.stl"), &error));
    EXPECT_TRUE(mentions(error, "“lost.stl”. The file does not exist"));
    ASSERT_TRUE(QDir().mkdir(pathOf("folder.stl")));
    EXPECT_FALSE(loadModel(pathOf("folder.stl"), &error));
    EXPECT_TRUE(mentions(error, "not a file"));
    EXPECT_FALSE(loadModel(QString()));
    EXPECT_TRUE(mentions(refusal("a.blend", "PK"), "not supported"));
    EXPECT_TRUE(mentions(refusal("a.stl", replaced(textStl, "1.5", "0")), "area"));
    for (const Sample& sample : allSamples()) {
        EXPECT_TRUE(mentions(refusal(sample.name, ""), "empty"));
        EXPECT_TRUE(mentions(refusal(sample.name, "Not Found\n"), "is not "));
    }
}

TEST_F(Loading, NamesTheRightExtension) {
    for (const Sample& sample : allSamples()) {
        const QString wrongName = sample.name.endsWith(".obj") ? "a.stl" : "a.obj";
        const QByteArray right = sample.name.section('.', -1).replace("gltf", "gl").toUtf8();
        EXPECT_TRUE(mentions(refusal(wrongName, sample.bytes), "should end in ." + right));
    }
}

TEST_F(Loading, RefusesAFileCutAnywhere) {
    for (const Sample& sample : allSamples()) {
        // What is left of OBJ after a whole triangle, or of STL after "endsolid", is a whole file.
        const qsizetype whole = sample.name == "text.obj"   ? sample.bytes.size() - 3
                                : sample.name == "text.stl" ? sample.bytes.lastIndexOf(' ')
                                                            : sample.bytes.trimmed().size();
        for (qsizetype size = 6; size < whole; ++size) {
            QString error;
            const std::optional<Model> model = loadModel(write(sample.name, sample.bytes.left(size)), &error);
            // OBJ that is cut before its first face looks like a point cloud.
            const bool isCloud = sample.name == "text.obj" && size <= objVertices.size();
            EXPECT_TRUE(mentions(model && isCloud ? model->warnings().join(' ') : error, "cut short")) << size;
        }
    }
}

TEST_F(Loading, DamageGivesAMessageOrASoundModel) {
    QRandomGenerator random(1);
    const QByteArrayList insertions{"-", "9", "99999999999", "e99", "\n", " ", "nan", "\xff\xff\xff\x7f", "\\", "#"};
    for (const Sample& sample : allSamples()) {
        for (int run = 0; run < 300; ++run) {
            QByteArray bytes = sample.bytes;
            for (int edit = 0; edit <= run % 3; ++edit) {
                const qsizetype at = random.bounded(int(bytes.size()));
                switch (random.bounded(3)) {
                case 0: bytes[at] = char(bytes[at] ^ 1 << random.bounded(8)); break;
                case 1: bytes.remove(at, random.bounded(1, 9)); break;
                default: bytes.insert(at, insertions[random.bounded(int(insertions.size()))]);
                }
            }
            QString error;
            const std::optional<Model> model = loadModel(write(sample.name, bytes), &error);
            ASSERT_EQ(model.has_value(), error.isEmpty());
            ASSERT_TRUE(!model || (!model->bounds().isEmpty() && model->bounds().sizes().allFinite()));
        }
    }
}

TEST_F(Loading, InTheBackgroundGivesModelsAndErrorsSideBySide) {
    QList<QFuture<LoadResult>> futures;
    for (const Sample& sample : allSamples())
        futures << loadModelAsync(write(sample.name, sample.bytes));
    const LoadResult lost = loadModelAsync(pathOf("lost.stl")).result();
    EXPECT_FALSE(lost.model);
    EXPECT_TRUE(mentions(lost.error, "does not exist"));
    for (const QFuture<LoadResult>& future : futures) {
        EXPECT_TRUE(isRectangle(future.result().model.value()));
        EXPECT_EQ(future.progressValue(), 100);
        EXPECT_EQ(future.progressMaximum(), 100);
    }
}

TEST_F(Loading, ACancelInMidParseStopsTheWorkAndGivesNoResult) {
    const QString path = write("a.obj", objVertices + QByteArray("f 1 2 3 4\n").repeated(200'000));
    // CPU time, since other programs can stretch the time on the clock.
    const auto cpuTimeToFinish = [](QFuture<LoadResult> future) {
        const std::clock_t start = std::clock();
        future.waitForFinished();
        return std::clock() - start;
    };
    QThreadPool::globalInstance()->waitForDone();
    const std::clock_t whole = cpuTimeToFinish(loadModelAsync(path));
    // On a busy machine this thread can miss the moment, and tries again.
    for (int attempt = 0; attempt < 10; ++attempt) {
        QFuture<LoadResult> future = loadModelAsync(path);
        // The first tenth is reading the file.
        while (future.progressValue() <= 10 && !future.isFinished())
            QThread::yieldCurrentThread();
        future.cancel();
        const std::clock_t rest = cpuTimeToFinish(future);
        if (future.progressValue() < 30) {
            EXPECT_LT(rest, whole / 4);
            EXPECT_EQ(future.resultCount(), 0);
            return;
        }
    }
    FAIL() << "no progress was seen early in the load";
}

TEST(NameFilters, ListEveryFormat) {
    for (const char* pattern : {"*.stl", "*.STL", "*.obj", "*.ply", "*.gltf", "*.glb"})
        EXPECT_TRUE(mentions(loadNameFilters().front(), pattern));
    EXPECT_TRUE(mentions(saveNameFilters().front(), "*.glb"));
    EXPECT_TRUE(mentions(saveNameFilters().back(), "*.stl"));
}

TEST(Upright, OnlyGltfSaysWhichWayIsUp) {
    EXPECT_EQ(fileUpAxis("a.GLB"), YUp);
    EXPECT_EQ(fileUpAxis("a.gltf"), YUp);
    EXPECT_FALSE(fileUpAxis("a.stl"));
}

TEST(Upright, TurnsTheTopLevelThereAndBack) {
    Model model;
    model.add({"top", {}, {{1, 2, 3}}, {}});
    model.add({"child", Mesh::box({1, 2, 4}), {{0, 10, 0}}, {}, 0});
    const Model turned = turnedUpright(model, YUp, ZUp);
    EXPECT_TRUE(turned.bounds().center().isApprox(Eigen::Vector3d(1, -3, 12)));
    EXPECT_TRUE(turned.bounds().sizes().isApprox(Eigen::Vector3d(1, 4, 2)));
    EXPECT_TRUE(turned.parts()[1].transform == model.parts()[1].transform);
    const Transform back = turnedUpright(turned, ZUp, YUp).parts()[0].transform;
    EXPECT_EQ(back.position, Eigen::Vector3d(1, 2, 3));
    EXPECT_TRUE(back.rotation.isApprox(Quat::Identity()));
    EXPECT_TRUE(turnedUpright(model, ZUp, ZUp).parts()[0].transform == model.parts()[0].transform);
}

}  // namespace
}  // namespace grip3d::files
