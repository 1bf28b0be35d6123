#include "support/Checks.h"

#include <grip3d/ManipulatorWidget.h>
#include <grip3d/TransformPanel.h>

#include <gmock/gmock.h>
#include <QBuffer>
#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QMetaProperty>
#include <QPluginLoader>
#include <QUiLoader>
#include <QXmlStreamReader>
#include <QtUiPlugin/QDesignerCustomWidgetCollectionInterface>

namespace grip3d {
namespace {

// In the spelling of Designer 6.4.
constexpr const char* designedForm = R"xml(<ui version="4.0">
 <class>Form</class>
 <widget class="QWidget" name="Form">
  <widget class="grip3d::ManipulatorWidget" name="view">
   <property name="tool"><enum>grip3d::RotateTool</enum></property>
   <property name="snapTargets"><set>grip3d::SnapToEdges|grip3d::SnapToVertices</set></property>
   <property name="rotationStep"><double>15.000000000000000</double></property>
  </widget>
  <widget class="grip3d::TransformPanel" name="panel"/>
  <widget class="QCheckBox" name="snap"/>
  <widget class="QLabel" name="status"/>
 </widget>
 <connections>
  <connection>
   <sender>snap</sender><signal>toggled(bool)</signal><receiver>view</receiver><slot>setSnapEnabled(bool)</slot>
  </connection>
  <connection>
   <sender>view</sender><signal>translating(Eigen::Vector3d)</signal><receiver>status</receiver><slot>clear()</slot>
  </connection>
 </connections>
</ui>)xml";

std::unique_ptr<QWidget> loadDesignedForm(const QByteArray& form = designedForm) {
    QUiLoader loader;
    loader.clearPluginPaths();
    loader.addPluginPath(GRIP3D_PLUGIN_DIR);
    QBuffer file;
    file.setData(form);
    file.open(QIODevice::ReadOnly);
    return std::unique_ptr<QWidget>(loader.load(&file));
}

// Qt keeps one instance of a plugin. This makes another, so that playing Designer leaves QUiLoader's alone.
class DesignerEntries : public testing::Test {
protected:
    void SetUp() override {
        const QFileInfoList files = QDir(GRIP3D_PLUGIN_DIR).entryInfoList({"*Grip3DDesigner*"}, QDir::Files);
        const auto file = std::ranges::find_if(files, [](const auto& f) { return QLibrary::isLibrary(f.fileName()); });
        ASSERT_NE(file, files.end());
        QPluginLoader loader(file->filePath());
        ASSERT_TRUE(loader.instance()) << qPrintable(loader.errorString());
        m_plugin.reset(loader.instance()->metaObject()->newInstance());
        const auto* collection = qobject_cast<QDesignerCustomWidgetCollectionInterface*>(m_plugin.get());
        ASSERT_TRUE(collection);
        entries = collection->customWidgets();
        ASSERT_EQ(entries.size(), 2);
    }

    QList<QDesignerCustomWidgetInterface*> entries;

private:
    std::unique_ptr<QObject> m_plugin;
};

TEST(DesignedForm, HasOurWidgetsWithTheirProperties) {
    const auto form = loadDesignedForm();
    ASSERT_TRUE(form);
    EXPECT_TRUE(form->findChild<TransformPanel*>("panel"));
    const auto* view = form->findChild<ManipulatorWidget*>("view");
    ASSERT_TRUE(view);
    EXPECT_EQ(view->tool(), RotateTool);
    EXPECT_EQ(view->snapTargets(), SnapToEdges | SnapToVertices);
    EXPECT_EQ(view->rotationStep(), 15);
}

TEST(DesignedForm, AFlagInTheSpellingOfANewerDesignerSwitchesNothingElseOn) {
    std::unique_ptr<QWidget> form;
    const QStringList warnings = test::warningsOf([&] {
        form = loadDesignedForm(
            QByteArray(designedForm)
                .replace("grip3d::SnapToEdges|grip3d::SnapToVertices", "grip3d::SnapTarget::SnapToEdges"));
    });
    // Qt 6.4 cannot read this spelling, and newer versions can.
    EXPECT_EQ(form->findChild<ManipulatorWidget*>()->snapTargets(), warnings.isEmpty() ? SnapToEdges : SnapTargets());
}

TEST(DesignedForm, HasNoSampleObject) {
    const auto form = loadDesignedForm();
    ASSERT_TRUE(form);
    EXPECT_THAT(form->findChild<ManipulatorWidget*>("view")->scene()->objects(), testing::IsEmpty());
}

TEST(DesignedForm, ConnectsSlotsAndSignalsWithEigenArguments) {
    const auto form = loadDesignedForm();
    ASSERT_TRUE(form);
    auto* view = form->findChild<ManipulatorWidget*>("view");
    form->findChild<QCheckBox*>("snap")->click();
    EXPECT_TRUE(view->snapEnabled());

    auto* status = form->findChild<QLabel*>("status");
    status->setText("At rest");
    view->scene()->setSelection({view->scene()->add(Mesh::box({1, 1, 1}))});
    ASSERT_TRUE(view->manipulator()->begin());
    view->manipulator()->update({{3, 0, 0}}, {AllAxes, Snapping::Off, {}, {}, {}});
    EXPECT_TRUE(status->text().isEmpty());
}

TEST_F(DesignerEntries, DescribeTheWidgetsThatTheyCreate) {
    for (QDesignerCustomWidgetInterface* entry : entries) {
        SCOPED_TRACE(qPrintable(entry->name()));
        const std::unique_ptr<QWidget> widget(entry->createWidget(nullptr));
        EXPECT_EQ(entry->name(), widget->metaObject()->className());
        EXPECT_EQ(entry->includeFile(), "<" + entry->name().replace("::", "/") + ".h>");
        EXPECT_FALSE(entry->icon().isNull());

        QXmlStreamReader xml(entry->domXml());
        ASSERT_TRUE(xml.readNextStartElement() && xml.readNextStartElement());
        EXPECT_EQ(xml.attributes().value("class"), entry->name());
        EXPECT_FALSE(xml.attributes().value("name").contains(u':'));
    }
}

TEST_F(DesignerEntries, HaveOnlyPropertiesThatDesignerCanEditAndUicCanSet) {
    const QList<int> editable{QMetaType::Bool, QMetaType::Int, QMetaType::Double, QMetaType::QString,
                              QMetaType::QColor};
    for (QDesignerCustomWidgetInterface* entry : entries) {
        const std::unique_ptr<QWidget> widget(entry->createWidget(nullptr));
        const QMetaObject& type = *widget->metaObject();
        for (int i = type.propertyOffset(); i < type.propertyCount(); ++i) {
            const QMetaProperty property = type.property(i);
            if (!property.isDesignable())
                continue;
            SCOPED_TRACE(property.name());
            EXPECT_TRUE(property.isEnumType() ? !property.enumerator().isScoped()
                                              : editable.contains(property.typeId()));
            const QByteArray name = property.name();
            const QByteArray setter = "set" + name.left(1).toUpper() + name.mid(1) + '(';
            bool hasSetter = false;
            for (int method = type.methodOffset(); method < type.methodCount(); ++method)
                hasSetter = hasSetter || type.method(method).methodSignature().startsWith(setter);
            EXPECT_TRUE(hasSetter);
        }
    }
}

TEST_F(DesignerEntries, ShowASampleInDesignerWithoutChangingAProperty) {
    QDesignerCustomWidgetInterface& entry = *entries.first();
    entry.initialize(nullptr);
    const std::unique_ptr<QWidget> widget(entry.createWidget(nullptr));
    const auto* view = qobject_cast<ManipulatorWidget*>(widget.get());
    ASSERT_TRUE(view);
    EXPECT_EQ(view->scene()->selection().size(), 1);
    EXPECT_EQ(view->handleAt(QRectF(view->rect()).center()), GizmoHandle::TranslateView);

    const ManipulatorWidget plain;
    const QMetaObject& type = ManipulatorWidget::staticMetaObject;
    for (int i = type.propertyOffset(); i < type.propertyCount(); ++i)
        EXPECT_EQ(type.property(i).read(view), type.property(i).read(&plain)) << type.property(i).name();
}

}  // namespace
}  // namespace grip3d
