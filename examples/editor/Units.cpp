#include "Units.h"

#include <grip3d/SceneEditor.h>

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSet>
#include <QUndoStack>

namespace {

struct UnitText {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)
};

QList<grip3d::ObjectId> chosenModels(const grip3d::Scene& scene) {
    QSet<grip3d::ObjectId> selected;
    for (grip3d::ObjectId object : scene.selection()) {
        while (scene.parentObject(object) != 0)
            object = scene.parentObject(object);
        selected.insert(object);
    }
    QList<grip3d::ObjectId> models = scene.childObjects(0);
    models.removeIf([&](grip3d::ObjectId object) {
        return scene.isLocked(object) || (!selected.isEmpty() && !selected.contains(object));
    });
    return models;
}

grip3d::Model modelOf(const grip3d::ManipulatorWidget& view, grip3d::LengthUnit unit, grip3d::UpAxis upAxis) {
    grip3d::Model model = view.scene()->toModel(chosenModels(*view.scene()));
    model.setLengthUnit(unit);
    model.setUpAxis(upAxis);
    return model;
}

// A file without a unit has its parts at the origin, so any position is one that the user chose, and stays.
grip3d::Model converted(const grip3d::Model& model, const grip3d::ManipulatorWidget& view) {
    const grip3d::Model scaled = model.convertedTo(view.lengthUnit(), view.upAxis());
    grip3d::Model result;
    for (qsizetype i = 0; i < scaled.parts().size(); ++i) {
        grip3d::Model::Part part = scaled.parts()[i];
        if (part.parent == grip3d::Model::noParent)
            part.transform.position = model.parts()[i].transform.position;
        result.add(part);
    }
    return result;
}

QString sizeOf(const grip3d::Model& model) {
    const Eigen::Vector3d size =
        model.bounds().isEmpty() ? Eigen::Vector3d::Zero() : Eigen::Vector3d(model.bounds().sizes());
    return UnitText::tr("%L1 × %L2 × %L3 mm")
        .arg(size.x(), 0, 'g', 5)
        .arg(size.y(), 0, 'g', 5)
        .arg(size.z(), 0, 'g', 5);
}

}  // namespace

void reinterpret(grip3d::ManipulatorWidget& view, grip3d::LengthUnit unit, grip3d::UpAxis upAxis) {
    view.manipulator()->cancel();
    const QList<grip3d::ObjectId> objects = chosenModels(*view.scene());
    if (objects.isEmpty() || (unit == view.lengthUnit() && upAxis == view.upAxis()))
        return;
    const grip3d::Model model = modelOf(view, unit, upAxis);
    grip3d::SceneEditor editor(view.scene(), view.undoStack());
    view.undoStack()->beginMacro(UnitText::tr("Convert unit and up axis"));
    editor.remove(objects);
    view.scene()->setSelection(editor.add(converted(model, view)));
    view.undoStack()->endMacro();
}

void askToReinterpret(grip3d::ManipulatorWidget& view) {
    QDialog dialog(view.window());
    dialog.setWindowTitle(UnitText::tr("Convert"));
    auto* form = new QFormLayout(&dialog);
    auto* units = new QComboBox;
    const std::array<std::pair<grip3d::LengthUnit, QString>, 5> names{
        {{grip3d::Millimeters, UnitText::tr("Millimetres")},
         {grip3d::Centimeters, UnitText::tr("Centimetres")},
         {grip3d::Meters, UnitText::tr("Metres")},
         {grip3d::Inches, UnitText::tr("Inches")},
         {grip3d::Feet, UnitText::tr("Feet")}}};
    for (const auto& [unit, name] : names)
        units->addItem(name, int(unit));
    auto* axes = new QComboBox;
    axes->addItem("Z", int(grip3d::ZUp));
    axes->addItem("Y", int(grip3d::YUp));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const auto unit = [&] { return grip3d::LengthUnit(units->currentData().toInt()); };
    const auto upAxis = [&] { return grip3d::UpAxis(axes->currentData().toInt()); };
    const QList<grip3d::ObjectId> objects = chosenModels(*view.scene());
    auto* subject = new QLabel(objects.size() == 1 ? view.scene()->name(objects.first())
                                                   : UnitText::tr("%1 models").arg(objects.size()));
    subject->setTextFormat(Qt::PlainText);
    auto* result = new QLabel;
    result->setMinimumWidth(260);
    const auto showSize = [&] { result->setText(sizeOf(converted(modelOf(view, unit(), upAxis()), view))); };
    showSize();
    for (const QComboBox* box : {units, axes})
        QObject::connect(box, &QComboBox::currentIndexChanged, result, showSize);
    form->addRow(UnitText::tr("Convert"), subject);
    form->addRow(UnitText::tr("From &unit"), units);
    form->addRow(UnitText::tr("From up &axis"), axes);
    form->addRow(UnitText::tr("New size"), result);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;
    reinterpret(view, unit(), upAxis());
    view.fitAll();
}
