#include "Collection.h"

#include "Icons.h"
#include "Sample.h"
#include "WidgetEntry.h"

#include <grip3d/TransformPanel.h>

namespace grip3d::designer {
namespace {

QWidget* createView(QWidget* parent, Purpose purpose) {
    auto* view = new ManipulatorWidget(parent);
    if (purpose == Purpose::Designing)
        showSample(*view);
    return view;
}

QWidget* createPanel(QWidget* parent, Purpose /*purpose*/) {
    return new TransformPanel(parent);
}

}  // namespace

Collection::Collection(QObject* parent) : QObject(parent) {
    m_entries.push_back(std::make_unique<WidgetEntry>(WidgetDescription{
        QStringLiteral("ManipulatorWidget"), tr("Manipulator Widget"),
        tr("A 3D view in which objects are moved, turned and scaled"), QSize(400, 300), viewIcon, createView}));
    m_entries.push_back(std::make_unique<WidgetEntry>(
        WidgetDescription{QStringLiteral("TransformPanel"), tr("Transform Panel"),
                          tr("The position, rotation and scale of a 3D view's selection, as numbers"), QSize(320, 180),
                          panelIcon, createPanel}));
}

QList<QDesignerCustomWidgetInterface*> Collection::customWidgets() const {
    QList<QDesignerCustomWidgetInterface*> entries;
    for (const auto& entry : m_entries)
        entries.append(entry.get());
    return entries;
}

}  // namespace grip3d::designer
