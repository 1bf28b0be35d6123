#pragma once

#include "Loader.h"
#include "Saver.h"

#include <grip3d/ManipulatorWidget.h>

#include <QUndoStack>

/// What a view shows, as something to open and save: its files, its undo history and the dialogs about them.
class Document : public QObject {
    Q_OBJECT

public:
    Document(grip3d::ManipulatorWidget& view, Loader& loader);

    QUndoStack* undoStack() { return &m_undoStack; }
    QString title() const { return m_title; }
    /// For a dialog that is about what the scene holds now.
    Loader::Hold holdLoading() { return Loader::Hold(m_loader); }

    void showSample();
    /// Replaces everything once `paths` are read. If none can be, all stays as it is.
    void open(const QStringList& paths);
    /// Adds `paths` as one undo step. They replace a sample that has not been changed.
    void add(const QStringList& paths);

    void askToClear();
    void askToOpen();
    void askToAdd();
    /// These two return whether writing has begun. It goes on in the background.
    bool save();
    bool askToSave();
    void askToExport();
    void waitUntilWritten();
    /// Offers to save any changes. Returns false if the user would rather go on with them.
    bool mayDiscard();

Q_SIGNALS:
    /// Nothing that the scene held before is left.
    void replaced();
    void titleChanged();
    void saving(const QString& path);
    void saveFailed();
    void saved(const QString& path);

private:
    void replace(const QList<grip3d::Model>& models, const QString& title);
    QList<grip3d::Model> uprightModels(const QList<Loader::File>& files) const;
    QStringList askForFiles(const QString& caption);
    QString askForTarget(const QString& caption, const QString& nameFilter, const QString& suffix);
    void saveTo(const QString& path);
    void write(const QString& path, std::function<void()> onSuccess, std::function<void()> onFailure);
    void report(const QString& problem, const QStringList& causes);

    grip3d::ManipulatorWidget& m_view;
    Loader& m_loader;
    QUndoStack m_undoStack;
    Saver m_saver;
    QString m_title;
    QString m_folder;
    /// Only a file that was written here is written again without asking: another GLB may hold more than we keep.
    QString m_savedPath;
    bool m_isSample = false;
    int m_saveCount = 0;
    std::optional<Loader::Hold> m_holdForEdit;
};
