#include "Document.h"

#include "Arrangement.h"
#include "Assembly.h"

#include <grip3d/Export.h>
#include <grip3d/SceneEditor.h>

#include <QFileDialog>
#include <QMessageBox>

namespace {

// A model lists its parts in the order of Scene::objects().
grip3d::Model visiblePartsOf(const grip3d::Scene& scene) {
    const QList<grip3d::ObjectId> objects = scene.objects();
    const grip3d::Model whole = scene.toModel(scene.childObjects(0));
    grip3d::Model visible;
    QList<bool> isHidden;
    for (grip3d::Model::Part part : whole.parts()) {
        isHidden.append(isHidden.value(part.parent) || !scene.isVisible(objects[isHidden.size()]));
        if (isHidden.last())
            part.mesh = {};
        visible.add(part);
    }
    return visible;
}

}  // namespace

Document::Document(grip3d::ManipulatorWidget& view, Loader& loader)
    : m_view(view), m_loader(loader), m_title(tr("Untitled")) {
    using View = grip3d::ManipulatorWidget;
    m_view.setUndoStack(&m_undoStack);
    connect(&m_view, &View::started, this, [this] { m_holdForEdit.emplace(m_loader); });
    connect(&m_view, &View::finished, this, [this] { m_holdForEdit.reset(); });
    connect(&m_view, &View::canceled, this, [this] { m_holdForEdit.reset(); });
}

void Document::showSample() {
    replace({gearTrain()}, tr("Gear train"));
    m_isSample = true;
}

void Document::open(const QStringList& paths) {
    m_loader.cancel();
    m_loader.load(paths, [this, paths, savesBefore = m_saveCount](const QList<Loader::File>& files,
                                                                  const QStringList& errors) {
        // Asked only now, since the user may go on working while the files are read.
        if (!files.isEmpty() && mayDiscard()) {
            const auto isSavedFile = [this](const QString& path) { return QFileInfo(path) == QFileInfo(m_savedPath); };
            // What was read is older than what has been saved over it since.
            if (m_saveCount != savesBefore && std::any_of(paths.begin(), paths.end(), isSavedFile))
                return open(paths);
            const QFileInfo first(files.first().path);
            m_folder = first.absolutePath();
            replace(arranged(files, {}), files.size() == 1 ? first.completeBaseName() : tr("Untitled"));
        }
        report(tr("Not everything could be opened."), errors);
    });
}

void Document::add(const QStringList& paths) {
    m_loader.load(paths, [this](const QList<Loader::File>& files, const QStringList& errors) {
        if (!files.isEmpty()) {
            if (m_isSample && m_undoStack.count() == 0)
                replace({}, tr("Untitled"));
            grip3d::Scene* scene = m_view.scene();
            const bool wasEmpty = scene->bounds().isEmpty();
            const QString subject = files.size() == 1 ? QFileInfo(files.first().path).fileName().simplified()
                                                      : tr("%1 files").arg(files.size());
            // The second line is for the menu and the tooltip, which would take a name for markup.
            m_undoStack.beginMacro(tr("Add %1").arg(subject) + '\n' + tr("Add"));
            for (const grip3d::Model& model : arranged(files, scene->bounds()))
                grip3d::SceneEditor(scene, &m_undoStack).add(model);
            m_undoStack.endMacro();
            m_view.fitAll();
            m_view.setFocus();
            if (wasEmpty)
                Q_EMIT replaced();
        }
        report(tr("Not everything could be added."), errors);
    });
}

void Document::replace(const QList<grip3d::Model>& models, const QString& title) {
    m_view.scene()->clear();
    for (const grip3d::Model& model : models)
        m_view.scene()->add(model);
    m_undoStack.clear();
    m_title = title;
    m_savedPath.clear();
    m_isSample = false;
    m_view.fitAll();
    m_view.setFocus();
    Q_EMIT titleChanged();
    Q_EMIT replaced();
}

QList<grip3d::Model> Document::arranged(const QList<Loader::File>& files, grip3d::Bounds occupied) const {
    QList<grip3d::Model> models;
    for (const auto& [path, model] : files) {
        const grip3d::UpAxis up = m_view.upAxis();
        const grip3d::Model upright = grip3d::turnedUpright(model, grip3d::fileUpAxis(path).value_or(up), up);
        models.append(m_placement == Placement::SideBySide ? placedBeside(upright, occupied) : upright);
        occupied.extend(roomFor(models.last()));
    }
    return models;
}

void Document::askToClear() {
    if (!mayDiscard())
        return;
    m_loader.cancel();
    replace({}, tr("Untitled"));
}

void Document::askToOpen() {
    if (const QStringList paths = askForFiles(tr("Open Models")); !paths.isEmpty())
        open(paths);
}

void Document::askToAdd() {
    add(askForFiles(tr("Add Models")));
}

bool Document::save() {
    if (m_savedPath.isEmpty())
        return askToSave();
    return saveTo(m_savedPath);
}

bool Document::askToSave() {
    const QString path = askForTarget(tr("Save Arrangement"), grip3d::saveNameFilters().constFirst(), "glb");
    return !path.isEmpty() && saveTo(path);
}

bool Document::saveTo(const QString& path) {
    if (!write(m_view.scene()->toModel(m_view.scene()->childObjects(0)), path))
        return false;
    ++m_saveCount;
    m_isSample = false;
    m_savedPath = path;
    m_title = QFileInfo(path).completeBaseName();
    m_undoStack.setClean();
    Q_EMIT titleChanged();
    return true;
}

void Document::askToExport() {
    const QString path = askForTarget(tr("Export Visible Parts"), grip3d::saveNameFilters().constLast(), "stl");
    if (!path.isEmpty())
        write(visiblePartsOf(*m_view.scene()), path);
}

bool Document::mayDiscard() {
    if (m_undoStack.isClean())
        return true;
    const Loader::Hold hold(m_loader);
    QMessageBox question(QMessageBox::Warning, {}, tr("Save the changes to “%1”?").arg(m_title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_view.window());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList Document::askForFiles(const QString& caption) {
    const Loader::Hold hold(m_loader);
    QStringList paths =
        QFileDialog::getOpenFileNames(m_view.window(), caption, m_folder, grip3d::loadNameFilters().join(";;"));
    if (!paths.isEmpty())
        m_folder = QFileInfo(paths.first()).absolutePath();
    return paths;
}

QString Document::askForTarget(const QString& caption, const QString& nameFilter, const QString& suffix) {
    const Loader::Hold hold(m_loader);
    QFileDialog dialog(m_view.window(), caption, m_folder, nameFilter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(m_title + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    m_folder = QFileInfo(path).absolutePath();
    // The extension picks the format, and an STL must not pass for the saved arrangement.
    if (QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0)
        return path;
    report(tr("Nothing was written."), {tr("The name has to end in “.%1”.").arg(suffix)});
    return {};
}

bool Document::write(const grip3d::Model& model, const QString& path) {
    const grip3d::UpAxis up = m_view.upAxis();
    QString error;
    if (!grip3d::saveModel(grip3d::turnedUpright(model, up, grip3d::fileUpAxis(path).value_or(up)), path, &error)) {
        report(tr("Nothing was written."), {error});
        return false;
    }
    Q_EMIT saved(path);
    return true;
}

void Document::report(const QString& problem, const QStringList& causes) {
    if (causes.isEmpty())
        return;
    constexpr qsizetype mostShown = 8;
    const Loader::Hold hold(m_loader);
    QMessageBox box(QMessageBox::Warning, {}, problem + "\n\n" + causes.mid(0, mostShown).join('\n'), QMessageBox::Ok,
                    m_view.window());
    box.setTextFormat(Qt::PlainText);
    if (causes.size() > mostShown)
        box.setDetailedText(causes.join('\n'));
    box.exec();
}
