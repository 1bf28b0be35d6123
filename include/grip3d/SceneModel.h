#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QAbstractItemModel>
#include <memory>

class QItemSelectionModel;

namespace grip3d {

/// The objects of a Scene, as a tree for Qt's item views. Names can be edited, visibility and lock checked, and rows
/// dragged to another parent or place; all go through SceneEditor, and so can be undone.
///
/// Rows and linked selections follow the scene when control returns to the event loop, or at refresh(), so a loop
/// over 100,000 objects costs one update. Until then, the row of a removed object has no data. When more than
/// 1,000 objects change at once, `dataChanged()` names only the rows whose data has been read.
class GRIP3D_WIDGET_EXPORT SceneModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// What each column shows.
    enum Column {
        NameColumn,     ///< The name, or a stand-in for an empty one.
        VisibleColumn,  ///< Scene::isVisible(), as a check state.
        LockedColumn,   ///< Scene::isLocked(), as a check state.
        ColumnCount     ///< How many there are.
    };
    Q_ENUM(Column)

    /// The roles beyond Qt's.
    enum Role {
        ObjectRole = Qt::UserRole  ///< The ObjectId of the row, in any column; it passes through proxy models.
    };
    Q_ENUM(Role)

    /// An empty model.
    explicit SceneModel(QObject* parent = nullptr);
    ~SceneModel() override;

    /// Null without one, or once it is destroyed.
    Scene* scene() const;
    /// Shows @p scene, and records edits on @p stack. Neither is owned, and either may be null.
    void setScene(Scene* scene, QUndoStack* stack = nullptr);
    /// Like setScene(), with whichever scene and undo stack @p view has from now on.
    void setView(ManipulatorWidget* view);

    /// The object in the row of @p index; 0 for an invalid one.
    ObjectId objectAt(const QModelIndex& index) const;
    /// The cell of @p object in @p column; invalid if it has no row.
    QModelIndex indexOf(ObjectId object, Column column = NameColumn) const;

    /// Keeps @p selection and the scene's in step both ways, for as long as it and this model live. The current row
    /// is the active object. It may select in this model or in a chain of proxies over it.
    void linkSelection(QItemSelectionModel& selection);

    /// @cond
    using QObject::parent;
    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;
    /// @endcond

public Q_SLOTS:
    /// Brings the rows and linked selections up to date now.
    void refresh();

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace grip3d
