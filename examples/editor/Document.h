#pragma once

#include "Loader.h"
#include "Saver.h"

#include <grip3d/ManipulatorWidget.h>

#include <QUndoStack>

/// The view's scene as a document that can be opened and saved, with its files, undo history and dialogs.
class Document : public QObject {
    Q_OBJECT

public:
    Document(grip3d::ManipulatorWidget& view, Loader& loader);

    QUndoStack* undoStack() { return &m_undoStack; }
    QString title() const { return m_title; }
    /// Defers the delivery of loaded files, for a dialog that depends on the scene's current contents.
    Loader::Hold holdLoading() { return Loader::Hold(m_loader); }

    void showSample();
    /// Replaces the scene's contents once `paths` have been read. If none can be read, nothing changes.
    void open(const QStringList& paths);
    /// Adds `paths` as one undo step. They replace the sample if it is unmodified.
    void add(const QStringList& paths);

    void askToClear();
    void askToOpen();
    void askToAdd();
    /// These two return true if writing has begun. It continues in the background.
    bool save();
    bool askToSave();
    void askToExport();
    void waitUntilWritten();
    /// Offers to save any changes. Returns false if the user wants to keep working on them.
    bool mayDiscard();

Q_SIGNALS:
    /// Emitted when the scene's entire contents have been replaced.
    void replaced();
    void titleChanged();
    void saving(const QString& path);
    void saveFailed();
    /// A file has been read that states no unit.
    void unitAssumed();
    void saved(const QString& path);

private:
    void replace(const QList<grip3d::Model>& models, const QString& title);
    QList<grip3d::Model> convertedModels(const QList<Loader::File>& files) const;
    QStringList askForFiles(const QString& caption);
    QString askForTarget(const QString& caption, const QString& nameFilter, const QString& suffix);
    void saveTo(const QString& path);
    void write(const QString& path, std::function<void()> onSuccess, std::function<void()> onFailure);
    void announce(const QList<Loader::File>& files, const QString& problem, const QStringList& errors);
    void report(const QString& problem, const QStringList& causes);

    grip3d::ManipulatorWidget& m_view;
    Loader& m_loader;
    QUndoStack m_undoStack;
    Saver m_saver;
    QString m_title;
    QString m_folder;
    /// Only a file that this editor wrote is overwritten without asking, because another GLB may contain data that the
    /// editor discards.
    QString m_savedPath;
    bool m_isSample = false;
    int m_saveCount = 0;
    std::optional<Loader::Hold> m_holdForEdit;
};
