#include "files/ModelFiles.h"

#include <grip3d/Scene.h>

#include <QDir>
#include <QTest>
#include <ranges>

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

TEST_F(ConvertedFiles, OfStepHaveTheHolesThatAreFoundInTheirStlTwin) {
    Model inInches = open(shared.filePath("featuretype.STL"));
    inInches.setLengthUnit(Inches);
    const auto roundFacesOf = [](const Model& model) {
        Scene scene;
        scene.add(model);
        QList<AnalyticShape> shapes;
        for (const ObjectId object : scene.objects())
            shapes += scene.shapesOf(object);
        shapes.removeIf([](const AnalyticShape& each) { return !each.isRound() || each.length == 0; });
        return shapes;
    };
    const QList<AnalyticShape> exact = roundFacesOf(inMillimeters("featuretype.STEP"));
    const QList<AnalyticShape> found = roundFacesOf(inInches.convertedTo(Millimeters, ZUp));
    EXPECT_GE(std::ranges::count(exact, true, &AnalyticShape::isHole), 18);
    EXPECT_EQ(found.size(), exact.size());
    for (const AnalyticShape& face : exact) {
        const auto errorOf = [&](const AnalyticShape& other) {
            return other.kind != face.kind || other.isHole != face.isHole
                       ? qInf()
                       : (other.point - face.point).norm() + std::abs(other.radius - face.radius) +
                             other.direction.cross(face.direction).norm() * face.length;
        };
        EXPECT_LT(std::ranges::min(found | std::views::transform(errorOf)), 1e-6 * 127)
            << face.point.transpose() << ", radius " << face.radius;
    }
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

TEST_F(ConverterProcess, DoesNotPassAMaterialsOpacityToChildNodes) {
    const auto effect = [](const QByteArray& id, const QByteArray& opacity) -> QByteArray {
        return "<effect id='" + id + "fx'><profile_COMMON><technique sid='t'><phong><transparent opaque='A_ONE'>" +
               "<color>0 0 0 1</color></transparent><transparency><float>" + opacity +
               "</float></transparency></phong></technique></profile_COMMON></effect>";
    };
    const auto instance = [](const QByteArray& id) -> QByteArray {
        return "<instance_geometry url='#g'><bind_material><technique_common><instance_material symbol='m' target='#" +
               id + "'/></technique_common></bind_material></instance_geometry>";
    };
    const Model model = load(
        "a.dae",
        "<COLLADA version='1.4.1'><library_effects>" + effect("glass", "0.5") + effect("steel", "1") +
            "</library_effects><library_materials><material id='glass'><instance_effect url='#glassfx'/></material>"
            "<material id='steel'><instance_effect url='#steelfx'/></material></library_materials>"
            "<library_geometries><geometry id='g'><mesh><source id='p'><float_array id='a' count='9'>0 0 0 1 0 0 0 1 0"
            "</float_array><technique_common><accessor source='#a' count='3' stride='3'><param name='X'/>"
            "<param name='Y'/><param name='Z'/></accessor></technique_common></source><vertices id='v'>"
            "<input semantic='POSITION' source='#p'/></vertices><triangles count='1' material='m'>"
            "<input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p></triangles></mesh></geometry>"
            "</library_geometries><library_visual_scenes><visual_scene id='s'><node name='pane'>" +
            instance("glass") + "<node name='handle'>" + instance("steel") +
            "</node></node></visual_scene></library_visual_scenes><scene><instance_visual_scene url='#s'/></scene>"
            "</COLLADA>");
    const Model::Part handle = model.parts().at(namesOf(model).indexOf("handle"));
    EXPECT_EQ(handle.opacity * model.parts().at(handle.parent).opacity, 1);
    EXPECT_TRUE(std::ranges::contains(model.parts(), 0.5, &Model::Part::opacity));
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
