#include "files/ModelFiles.h"

#include <zip.h>
#include <QRandomGenerator>

namespace grip3d::files {
namespace {

class ThreeMfFiles : public FolderTest {
protected:
    QByteArray archiveOf(const QByteArray& model, const QByteArray& other = {},
                         const QByteArray& settings = "<config/>") const {
        const std::array<std::pair<const char*, QByteArray>, 4> entries{
            {{"_rels/.rels",
              "<Relationships><Relationship Target='/3D/a.model' Type='http://x/3dmodel'/></Relationships>"},
             {"3D/a.model", model},
             {"3D/Objects/b.model", other},
             {"Metadata/Slic3r_PE_model.config", settings}}};
        zip_t* archive = zip_open(qUtf8Printable(pathOf("packed.zip")), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : entries)
            zip_file_add(archive, name, zip_source_buffer(archive, bytes.constData(), zip_uint64_t(bytes.size()), 0),
                         0);
        EXPECT_EQ(zip_close(archive), 0);
        return read("packed.zip");
    }
    static QByteArray modelOf(const QByteArray& resources, const QByteArray& attributes = {}) {
        return "<model xmlns:p='http://x/production/2015' xmlns:b='http://x/beamlattice' " + attributes +
               "><resources>" + resources + "</resources><build><item objectid='1'/></build></model>";
    }

    const QByteArray rectangle =
        "<basematerials id='7'><base displaycolor='#FF000080'/></basematerials>"
        "<object id='1' name='Plate' pid='7' pindex='0'><mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='2.5' "
        "y='0' z='0'/>"
        "<vertex x='2.5' y='1.5' z='0'/><vertex x='0' y='1.5' z='0'/></vertices>"
        "<triangles><triangle v1='0' v2='1' v3='2'/><triangle v1='0' v2='2' v3='3'/></triangles></mesh></object>";
};

TEST_F(ThreeMfFiles, HaveTheirUnitNameAndColour) {
    const Model model = load("a.3mf", archiveOf(modelOf(rectangle, "unit='inch'")));
    EXPECT_TRUE(isRectangle(model));
    EXPECT_EQ(std::pair(model.metersPerUnit(), model.upAxis()), std::pair(std::optional(0.0254), std::optional(ZUp)));
    EXPECT_EQ(namesOf(model), QStringList{"Plate"});
    EXPECT_EQ(std::pair(model.parts()[0].color, model.parts()[0].opacity), std::pair(QColor(Qt::red), 128.0 / 255));
    EXPECT_TRUE(isRectangle(load("a.3mf", archiveOf(modelOf(replaced(rectangle, ".5", ",5"))))));
}

TEST_F(ThreeMfFiles, OfASlicerShareObjectsFromOtherEntries) {
    const QByteArray component =
        "<component p:path='/3D/Objects/b.model' objectid='1' transform='0 1 0 -1 0 0 0 0 1 10 20 30'/>";
    const Model model = load(
        "a.3mf", archiveOf(modelOf("<object id='1'><components>" + component.repeated(2) + "</components></object>",
                                   "requiredextensions='p'"),
                           modelOf(rectangle)));
    ASSERT_EQ(model.parts().size(), 3);
    EXPECT_TRUE(model.parts()[1].mesh == model.parts()[2].mesh);
    EXPECT_TRUE(model.bounds().isApprox(Bounds(Eigen::Vector3d(8.5, 20, 30), Eigen::Vector3d(10, 22.5, 30))));
}

TEST_F(ThreeMfFiles, OfASlicerHaveItsNamesAndNotItsHelperVolumes) {
    const Model prusa = load(
        "a.3mf", archiveOf(modelOf(rectangle), {},
                           "<config><object id='1'><metadata key='name' value='Lid'/>"
                           "<volume firstid='0' lastid='0'><metadata key='volume_type' value='ModelPart'/></volume>"
                           "<volume firstid='1' lastid='1'><metadata key='volume_type' "
                           "value='SupportBlocker'/></volume></object></config>"));
    EXPECT_EQ(std::pair(prusa.triangleCount(), namesOf(prusa)), std::pair(qsizetype(1), QStringList{"Lid"}));
    EXPECT_TRUE(mentions(prusa.warnings().value(0), "support blockers"));

    const QByteArray both =
        replaced(rectangle, "id='1'", "id='2'") + replaced(rectangle, "id='1'", "id='3' type='other'");
    EXPECT_TRUE(isRectangle(load(
        "a.3mf",
        archiveOf(modelOf(
            both +
            "<object id='1'><components><component objectid='2'/><component objectid='3'/></components></object>")))));
}

TEST_F(ThreeMfFiles, AreRefusedWithTheirCause) {
    const std::pair<QByteArray, const char*> cases[] = {
        {modelOf("<object id='1'><components><component objectid='1'/></components></object>"), "nested deeper"},
        {modelOf(QByteArray("<a>").repeated(100)), "limit of 64"},
        {"<!DOCTYPE model [<!ENTITY a 'b'>]>" + modelOf(rectangle), "document type"},
        {modelOf(replaced(rectangle, "v3='3'", "v3='4'")), "out of range"},
        {modelOf(replaced(rectangle, "id='1'", "id='2'")), "object 1"},
        {modelOf(rectangle, "requiredextensions='b'"), "beamlattice"},
        {modelOf(rectangle, "unit='furlong'"), "furlong"},
        {modelOf(rectangle).chopped(20), "Line 1"}};
    for (const auto& [model, cause] : cases)
        EXPECT_TRUE(mentions(refusal("a.3mf", archiveOf(model)), cause));
    EXPECT_TRUE(mentions(refusal("a.3mf", archiveOf(QByteArray(80 << 20, ' '))), "unpacks to more"));
}

TEST_F(ThreeMfFiles, ThatAreDamagedGiveAMessageOrASoundModel) {
    QRandomGenerator random(3);
    for (int run = 0; run < 300; ++run) {
        QByteArray bytes = run % 2 ? modelOf(rectangle) : archiveOf(modelOf(rectangle));
        bytes[random.bounded(int(bytes.size()))] = "0-9e' <"[random.bounded(7)];
        QString error;
        const std::optional<Model> model = loadModel(write("a.3mf", run % 2 ? archiveOf(bytes) : bytes), &error);
        ASSERT_TRUE(model ? model->bounds().sizes().allFinite() : !error.isEmpty());
    }
}

}  // namespace
}  // namespace grip3d::files
