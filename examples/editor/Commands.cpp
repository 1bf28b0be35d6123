#include "Commands.h"

#include "Arrangement.h"
#include "Document.h"
#include "KeySheet.h"
#include "SectionTool.h"
#include "Units.h"
#include "ui_MainWindow.h"

#include <grip3d/Actions.h>
#include <grip3d/Icons.h>
#include <grip3d/SceneEditor.h>

#include <QColorDialog>
#include <QMenu>
#include <QToolButton>

namespace {

using grip3d::Icon;
using grip3d::Mesh;

void addSections(QWidget* target, const QList<QList<QAction*>>& sections) {
    for (const QList<QAction*>& section : sections) {
        if (!target->actions().isEmpty()) {
            auto* separator = new QAction(target);
            separator->setSeparator(true);
            target->addAction(separator);
        }
        target->addActions(section);
    }
}

class CommandBuilder {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    CommandBuilder(QMainWindow& window, const Ui::MainWindow& ui, Document& document)
        : m_window(window), m_ui(ui), m_document(document), m_view(ui.view), m_ready(*new grip3d::Actions(*ui.view)) {}

    void addFileCommands() {
        const auto command = [&](const QString& text, const QKeySequence& keys, auto slot) {
            return m_ui.fileMenu->addAction(text, keys, &m_document, slot);
        };
        command(tr("&New"), QKeySequence::New, &Document::askToClear);
        QAction* open = command(tr("&Open..."), QKeySequence::Open, &Document::askToOpen);
        QAction* add = command(tr("&Add Models..."), tr("Ctrl+I"), &Document::askToAdd);
        m_ui.fileMenu->addSeparator();
        QAction* save = command(tr("&Save"), QKeySequence::Save, &Document::save);
        command(tr("Sa&ve As..."), tr("Ctrl+Shift+S"), &Document::askToSave);
        command(tr("&Export STL..."), tr("Ctrl+E"), &Document::askToExport);
        m_ui.fileMenu->addSeparator();
        m_ui.fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), &m_window, &QWidget::close);

        open->setIcon(icon(Icon::Open));
        add->setIcon(icon(Icon::Import));
        save->setIcon(icon(Icon::Save));
        m_ui.mainBar->addActions({open, add, save});
    }

    void addEditCommands() {
        QAction* undo = m_document.undoStack()->createUndoAction(&m_window);
        undo->setShortcut(QKeySequence::Undo);
        undo->setIcon(icon(Icon::Undo));
        QAction* redo = m_document.undoStack()->createRedoAction(&m_window);
        redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
        redo->setIcon(icon(Icon::Redo));
        undo->setIconText(tr("Undo"));
        redo->setIconText(tr("Redo"));
        // After an undo or redo, the read-out in the status bar is out of date.
        for (const QAction* action : {undo, redo})
            QObject::connect(action, &QAction::triggered, m_ui.statusBar, &QStatusBar::clearMessage);
        const QList<QAction*> structure{m_ready.duplicate(), m_ready.remove(), m_ready.group(), m_ready.ungroup()};
        const QList<QAction*> placing{m_ready.dropToGround(), m_ready.layFlat()};
        const QList<QAction*> looks{createColorAction(), createOpacityAction()};

        addSections(m_ui.editMenu, {{undo, redo}, structure, looks, {m_ready.selectAll()}});
        m_ui.editMenu->addAction(tr("Co&nvert Unit and Up Axis..."), tr("Ctrl+U"), m_view,
                                 [view = m_view, status = m_ui.statusBar, document = &m_document] {
                                     const Loader::Hold hold = document->holdLoading();
                                     status->clearMessage();
                                     askToReinterpret(*view);
                                 });
        addSections(m_ui.mainBar, {{undo, redo}, structure});
        addSections(
            m_ui.toolBar,
            {m_ready.tools()->actions(), placing + QList{m_ready.mate()}, {m_ready.collisions(), m_ready.measure()}});
        for (QWidget* target : QWidgetList{m_view, m_ui.outliner}) {
            addSections(target, {structure, looks, placing, {m_ready.fitSelection()}});
            target->setContextMenuPolicy(Qt::ActionsContextMenu);
        }
    }

    void addPrimitives() {
        addPrimitive(Icon::Box, tr("Box"), [](double size) { return Mesh::box({size, size, size}); });
        addPrimitive(Icon::Cylinder, tr("Cylinder"), [](double size) { return Mesh::cylinder(size / 2, size); });
        addPrimitive(Icon::Sphere, tr("Sphere"), [](double size) { return Mesh::sphere(size / 2); });
        addPrimitive(Icon::Cone, tr("Cone"), [](double size) { return Mesh::cone(size / 2, size); });
        addPrimitive(Icon::Torus, tr("Torus"), [](double size) { return Mesh::torus(size / 2, size / 5); });
        addSections(m_ui.toolBar, {m_ui.addMenu->actions()});
    }

    void addToolCommands() {
        addSections(m_ui.toolsMenu, {m_ready.tools()->actions(),
                                     {m_ready.collisions(), m_ready.showGap(), m_ready.measure()},
                                     {m_ready.mate(), m_ready.dropToGround(), m_ready.layFlat()}});
        QAction* arrange =
            m_ui.toolsMenu->addAction(tr("A&rrange Side by Side"), tr("Ctrl+R"), m_view, [view = m_view] {
                arrangeSideBySide(*view, tr("Arrange side by side"));
                view->fitAll();
            });
        arrange->setStatusTip(tr("Move the selected parts apart, or all parts if fewer than two are selected"));
        m_ui.toolsMenu->addSeparator();
        m_ui.toolsMenu->addMenu(tr("&Axes"))->addActions(m_ready.spaces()->actions());
        addSections(m_ui.toolsMenu->addMenu(tr("&Pivot")),
                    {m_ready.pivots()->actions(), {m_ready.pickPivot(), m_ready.pickGizmoFrame()}});
        addSections(m_ui.toolsMenu->addMenu(tr("&Snapping")),
                    {{m_ready.snap()}, m_ready.snapTargets()->actions(), {m_ready.alignToFaces()}});

        m_ui.mainBar->addSeparator();
        addChooser(m_ready.spaces());
        addChooser(m_ready.pivots());
        m_ui.mainBar->addAction(m_ready.pickPivot());
        addSections(m_ui.mainBar, {QList{m_ready.snap()} + m_ready.snapTargets()->actions()});
    }

    void addViewCommands() {
        const QList<QAction*> fitting{m_ready.fitAll(), m_ready.fitSelection()};
        auto* section = new SectionTool(*m_view);
        QObject::connect(&m_document, &Document::replaced, section, &SectionTool::switchOff);
        addSections(m_ui.viewMenu, {fitting,
                                    m_ready.views()->actions(),
                                    m_ready.projections()->actions(),
                                    m_ready.displayStyles()->actions(),
                                    section->actions(),
                                    {m_ready.fly()}});
        m_ui.viewMenu->addMenu(tr("&Navigation"))->addActions(m_ready.navigations()->actions());
        addSections(m_ui.viewMenu, {{m_ui.outlinerDock->toggleViewAction(), m_ui.transformDock->toggleViewAction(),
                                     m_ui.stepsDock->toggleViewAction(), m_ui.signalsDock->toggleViewAction(),
                                     m_ui.historyDock->toggleViewAction()}});
        addSections(m_ui.mainBar, {fitting + m_ready.projections()->actions()});
        addChooser(m_ready.displayStyles());
        m_ui.mainBar->addAction(section->actions().constFirst());
        addChooser(m_ready.navigations());
    }

    void addHelp() {
        m_ui.helpMenu->addAction(tr("Mouse and &Keys"), Qt::Key_F1, &m_window, [window = &m_window, view = m_view] {
            auto* sheet = new KeySheet(view->bindings(), window->findChildren<QAction*>(), window);
            sheet->setAttribute(Qt::WA_DeleteOnClose);
            sheet->show();
        });
    }

private:
    void addChooser(QActionGroup* choices) {
        QToolButton* button = grip3d::Actions::createChooser(*choices);
        button->setIconSize(m_ui.mainBar->iconSize());
        m_ui.mainBar->addWidget(button);
    }

    QAction* createColorAction() {
        auto* action = new QAction(tr("&Colour..."), &m_window);
        action->setEnabled(false);
        QObject::connect(m_ready.duplicate(), &QAction::enabledChanged, action, &QAction::setEnabled);
        QObject::connect(action, &QAction::triggered, m_view, [view = m_view, document = &m_document] {
            const Loader::Hold hold = document->holdLoading();
            grip3d::Scene* scene = view->scene();
            QList<grip3d::ObjectId> objects = scene->selection();
            if (objects.isEmpty())
                return;
            const QColor color = QColorDialog::getColor(scene->color(objects.last()), view->window());
            // Include the descendants, because a group has no surface of its own to colour.
            for (qsizetype i = 0; i < objects.size(); ++i)
                objects += scene->contains(objects[i]) ? scene->childObjects(objects[i]) : QList<grip3d::ObjectId>();
            if (color.isValid())
                grip3d::SceneEditor(scene, view->undoStack()).setColor(objects, color);
        });
        return action;
    }

    QAction* createOpacityAction() {
        auto* menu = new QMenu(tr("&Opacity"), &m_window);
        for (const int percent : {100, 75, 50, 25, 10}) {
            menu->addAction(tr("%1%").arg(percent), m_view, [view = m_view, percent] {
                grip3d::SceneEditor(view->scene(), view->undoStack())
                    .setOpacity(view->scene()->selection(), percent / 100.0);
            });
        }
        menu->menuAction()->setEnabled(false);
        QObject::connect(m_ready.duplicate(), &QAction::enabledChanged, menu->menuAction(), &QAction::setEnabled);
        return menu->menuAction();
    }

    void addPrimitive(Icon subject, const QString& name, Mesh (*meshOfSize)(double)) {
        QAction* action = m_ui.addMenu->addAction(icon(subject), name, m_view, [view = m_view, name, meshOfSize] {
            const grip3d::Bounds occupied = view->scene()->bounds();
            const Mesh mesh = meshOfSize(roundLength(occupied, 0.25));
            grip3d::Model model;
            Eigen::Vector3d position(0, 0, -mesh.bounds().min().z());
            position.x() = offsetToClear(mesh.bounds().translated(position), occupied);
            model.add({name, mesh, {position}, {}});
            grip3d::SceneEditor(view->scene(), view->undoStack()).add(model);
            view->fitAll();
            view->setFocus();
        });
        action->setToolTip(tr("Add: %1").arg(name));
    }

    QMainWindow& m_window;
    const Ui::MainWindow& m_ui;
    Document& m_document;
    grip3d::ManipulatorWidget* m_view;
    grip3d::Actions& m_ready;
};

}  // namespace

void addCommands(QMainWindow& window, const Ui::MainWindow& ui, Document& document) {
    CommandBuilder builder(window, ui, document);
    builder.addFileCommands();
    builder.addEditCommands();
    builder.addPrimitives();
    builder.addToolCommands();
    builder.addViewCommands();
    builder.addHelp();
}
