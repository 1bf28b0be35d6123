#include "files/ModelFiles.h"

#include <QDir>
#include <QTest>

namespace grip3d::files {
namespace {

class ConvertedFiles : public FolderTest {
protected:
    void SetUp() override {
        if (!shared.exists())
            GTEST_SKIP() << "The shared models are not here.";
    }
    Model inMillimeters(const char* name) const { return open(shared.filePath(name)).convertedTo(Millimeters, ZUp); }
    static qsizetype faceCountOf(const Model& model) {
        qsizetype count = 0;
        for (const Model::Part& part : model.parts()) {
            QSet<qsizetype> faces;
            for (qsizetype i = 0; i < part.mesh.triangleCount(); ++i)
                faces.insert(part.mesh.faceOf(i));
            count += faces.size();
        }
        return count;
    }

    const QDir shared{GRIP3D_SHARED_MODELS};
};

TEST_F(ConvertedFiles, OfStepHaveTheirTrueFaces) {
    const Model model = inMillimeters("featuretype.STEP");
    EXPECT_LT((model.bounds().sizes() - Eigen::Vector3d(127, 63.5, 34.925)).norm(), 1e-6);
    EXPECT_EQ(faceCountOf(model), 96);
}

TEST_F(ConvertedFiles, OfAStepAssemblyHaveItsTreeNamesColoursAndSharedParts) {
    const Model model = inMillimeters("as1-oc-214.stp");
    EXPECT_LT((model.bounds().sizes() - Eigen::Vector3d(200, 150, 84)).norm(), 0.01);
    EXPECT_EQ(faceCountOf(model), 160);
    QSet<const void*> meshes;
    int solids = 0;
    for (const Model::Part& part : model.parts()) {
        if (!part.mesh.isDrawn())
            continue;
        ++solids;
        meshes.insert(&part.mesh.vertices());
        EXPECT_TRUE(part.color.isValid() && part.parent != Model::noParent);
    }
    EXPECT_EQ(std::pair(solids, int(meshes.size())), std::pair(18, 5));
    EXPECT_EQ(namesOf(model).count("bolt"), 6);
}

TEST_F(ConvertedFiles, ThatLackAnEntityOrTheirEndAreRefused) {
    QFile step(shared.filePath("featuretype.STEP")), iges("/usr/share/opencascade/data/iges/hammer.iges");
    ASSERT_TRUE(step.open(QIODevice::ReadOnly));
    QByteArray bytes = step.readAll();
    EXPECT_TRUE(mentions(refusal("a.step", bytes.left(bytes.size() / 2)), "cut short"));
    const qsizetype start = bytes.lastIndexOf('#', bytes.indexOf("ADVANCED_FACE"));
    EXPECT_TRUE(mentions(refusal("a.step", bytes.remove(start, bytes.indexOf(';', start) + 1 - start)), "lacks"));
    if (iges.open(QIODevice::ReadOnly)) {
        EXPECT_TRUE(mentions(refusal("a.iges", iges.read(iges.size() * 9 / 10)), "cut short"));
    }
}

TEST_F(ConvertedFiles, OfColladaAreInTheirOwnUnit) {
    EXPECT_LT((inMillimeters("blue_cube.dae").bounds().sizes() - Eigen::Vector3d::Constant(2000)).norm(), 0.01);
}

class ConverterProcess : public FolderTest {
protected:
    ~ConverterProcess() override {
        for (const char* name : {"GRIP3D_CONVERT", "GRIP3D_CONVERT_SECONDS", "GRIP3D_CONVERT_MIB"})
            qunsetenv(name);
    }
    void replaceWith(const QByteArray& script) const {
        QFile::setPermissions(write("convert", "#!/bin/sh\n" + script + '\n'), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("GRIP3D_CONVERT", QFile::encodeName(pathOf("convert")));
    }
};

TEST_F(ConverterProcess, OpensTheSamplesOfOtherProjects) {
    const std::pair<const char*, qsizetype> samples[] = {
        {"/usr/share/opencascade/data/iges/hammer.iges", 1000},
        {"/usr/share/assimp/models/FBX/box.fbx", 12},
        {"/usr/share/assimp/models/Collada/cube_UTF16LE.dae", 12},
        {"/usr/share/assimp/models/Collada/library_animation_clips.dae", 1}};
    for (const auto& [path, triangles] : samples) {
        if (!QFile::exists(path))
            GTEST_SKIP() << path << " is not installed.";
        EXPECT_GE(open(path).triangleCount(), triangles) << path;
    }
    EXPECT_FALSE(open("/usr/share/assimp/models/Collada/duck.dae").parts().last().mesh.material().texture.isNull());
}

TEST_F(ConverterProcess, GivesTheCauseForADamagedFileWhateverItsName) {
    for (const char* name : {"-a $(b); 'c'.step", "a.igs", "a.dae", "a.fbx"}) {
        const QString error = refusal(name, "nonsense");
        EXPECT_TRUE(mentions(error, name));
        EXPECT_TRUE(error.contains("damaged") || error.contains("no shapes")) << error.toStdString();
        EXPECT_FALSE(error.contains("crashed")) << error.toStdString();
    }
}

TEST_F(ConverterProcess, ThatIsMissingCrashesOrExceedsALimitIsAnError) {
    qputenv("GRIP3D_CONVERT", "no-such-converter");
    EXPECT_TRUE(mentions(refusal("a.step", "x"), "Install"));
    replaceWith("kill -SEGV $$");
    EXPECT_TRUE(mentions(refusal("a.step", "x"), "crashed"));
    qputenv("GRIP3D_CONVERT_MIB", "100");
    replaceWith("echo \"grip3d-convert: error: $(ulimit -d)\" >&2");
    EXPECT_TRUE(mentions(refusal("a.step", "x"), "102400"));
    qputenv("GRIP3D_CONVERT_SECONDS", "1");
    replaceWith("exec sleep 1000");
    EXPECT_TRUE(mentions(refusal("a.step", "x"), "limit of 1 s"));
}

TEST_F(ConverterProcess, EndsWhenLoadingIsCanceled) {
    replaceWith("touch \"$1.started\"\nexec sleep 1000");
    QFuture<LoadResult> future = loadModelAsync(write("a.step", "x"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(pathOf("a.step.started")); }));
    future.cancel();
    EXPECT_TRUE(QTest::qWaitFor([&] { return future.isFinished(); }));
}

}  // namespace
}  // namespace grip3d::files
