#include "Document.h"

#include "Assembly.h"

#include <grip3d/Export.h>
#include <grip3d/SceneEditor.h>

#include <QFileDialog>
#include <QMessageBox>

namespace {

QStringList warningsOf(const QList<Loader::File>& files) {
    QStringList warnings;
    for (const Loader::File& file : files) {
        for (const QString& warning : file.model.warnings())
            warnings.append(QFileInfo(file.path).fileName() + ": " + warning);
    }
    return warnings;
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
        // Ask only now, because the user may keep working while the files are read.
        if (!files.isEmpty() && mayDiscard()) {
            const auto isSavedFile = [this](const QString& path) { return QFileInfo(path) == QFileInfo(m_savedPath); };
            // The file was saved over while it was being read, so read it again.
            if (m_saveCount != savesBefore && std::any_of(paths.begin(), paths.end(), isSavedFile))
                return open(paths);
            const QFileInfo first(files.first().path);
            m_folder = first.absolutePath();
            replace(convertedModels(files), files.size() == 1 ? first.completeBaseName() : tr("Untitled"));
        }
        announce(files, tr("Not everything could be opened."), errors);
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
            // The second line is for the menu and the tooltip, which would interpret a name as markup.
            m_undoStack.beginMacro(tr("Add %1").arg(subject) + '\n' + tr("Add"));
            for (const grip3d::Model& model : convertedModels(files))
                grip3d::SceneEditor(scene, &m_undoStack).add(model);
            m_undoStack.endMacro();
            m_view.fitAll();
            m_view.setFocus();
            if (wasEmpty)
                Q_EMIT replaced();
        }
        announce(files, tr("Not everything could be added."), errors);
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

QList<grip3d::Model> Document::convertedModels(const QList<Loader::File>& files) const {
    QList<grip3d::Model> models;
    for (const Loader::File& file : files)
        models.append(file.model.convertedTo(m_view.lengthUnit(), m_view.upAxis()));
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
    waitUntilWritten();
    if (m_savedPath.isEmpty())
        return askToSave();
    saveTo(m_savedPath);
    return true;
}

bool Document::askToSave() {
    const QString path = askForTarget(tr("Save Arrangement"), grip3d::saveNameFilters().constFirst(), "glb");
    if (!path.isEmpty())
        saveTo(path);
    return !path.isEmpty();
}

void Document::saveTo(const QString& path) {
    const auto onSuccess = [this, path] {
        ++m_saveCount;
        m_savedPath = path;
        m_title = QFileInfo(path).completeBaseName();
        Q_EMIT titleChanged();
    };
    write(path, onSuccess, [this] { m_undoStack.resetClean(); });
    // Mark the stack clean now, because the user may make more edits before the file has been written.
    m_undoStack.setClean();
    m_isSample = false;
}

void Document::askToExport() {
    const QString path = askForTarget(tr("Export Visible Parts"), grip3d::saveNameFilters().constLast(), "stl");
    if (!path.isEmpty())
        write(path, [] {}, [] {});
}

void Document::waitUntilWritten() {
    const Loader::Hold hold(m_loader);
    m_saver.wait();
}

bool Document::mayDiscard() {
    // A save that is still running may fail.
    waitUntilWritten();
    if (m_undoStack.isClean())
        return true;
    const Loader::Hold hold(m_loader);
    QMessageBox question(QMessageBox::Warning, {}, tr("Save the changes to “%1”?").arg(m_title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_view.window());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save && save())
        waitUntilWritten();
    return answer == QMessageBox::Discard || m_undoStack.isClean();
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
    // The extension selects the format, and an STL file must not be mistaken for the saved document.
    if (QFileInfo(path).suffix().compare(suffix, Qt::CaseInsensitive) == 0)
        return path;
    report(tr("Nothing was written."), {tr("The name has to end in “.%1”.").arg(suffix)});
    return {};
}

void Document::write(const QString& path, std::function<void()> onSuccess, std::function<void()> onFailure) {
    waitUntilWritten();
    const grip3d::Model model = m_view.toModel();
    Q_EMIT saving(path);
    m_saver.start(
        model, path,
        [this, path, onSuccess = std::move(onSuccess), onFailure = std::move(onFailure)](const QString& error) {
            if (error.isEmpty()) {
                onSuccess();
                Q_EMIT saved(path);
            } else {
                onFailure();
                Q_EMIT saveFailed();
                report(tr("Nothing was written."), {error});
            }
        });
}

void Document::announce(const QList<Loader::File>& files, const QString& problem, const QStringList& errors) {
    if (std::ranges::any_of(files, [](const Loader::File& file) { return !file.model.metersPerUnit(); }))
        Q_EMIT unitAssumed();
    report(problem, errors + warningsOf(files));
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
