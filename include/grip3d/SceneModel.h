#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QAbstractItemModel>
#include <memory>

class QItemSelectionModel;

namespace grip3d {

/// An item model that presents the objects of a Scene as a tree for Qt's item views. The user can edit names, toggle
/// visibility and lock, and drag rows to another parent or position. All changes go through SceneEditor, so they can be
/// undone.
///
/// Rows and linked selections are updated when control returns to the event loop, or when refresh() is called, so a
/// loop over 100,000 objects costs one update. Until then, the row of a removed object has no data. When more than
/// 1,000 objects change at once, `dataChanged()` is emitted only for the rows whose data has been read.
class GRIP3D_WIDGET_EXPORT SceneModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// What each column shows.
    enum Column {
        NameColumn,     ///< The name, or a placeholder if it is empty.
        VisibleColumn,  ///< Scene::isVisible(), as a check state.
        LockedColumn,   ///< Scene::isLocked(), as a check state.
        ColumnCount     ///< The number of columns.
    };
    Q_ENUM(Column)

    /// The custom item data roles.
    enum Role {
        ObjectRole = Qt::UserRole  ///< The ObjectId of the row, in any column. It also works through proxy models.
    };
    Q_ENUM(Role)

    /// Constructs an empty model with the given @p parent.
    explicit SceneModel(QObject* parent = nullptr);
    ~SceneModel() override;

    /// Returns the scene, or `nullptr` if there is none or it has been destroyed.
    Scene* scene() const;
    /// Shows @p scene, and pushes undo commands onto @p stack. The model owns neither, and either may be `nullptr`.
    void setScene(Scene* scene, QUndoStack* stack = nullptr);
    /// Like setScene(), but uses the scene and the undo stack of @p view, and follows the view when they change.
    void setView(ManipulatorWidget* view);

    /// Returns the object in the row of @p index, or 0 if the index is invalid.
    ObjectId objectAt(const QModelIndex& index) const;
    /// Returns the index of @p object in @p column, or an invalid index if the object has no row.
    QModelIndex indexOf(ObjectId object, Column column = NameColumn) const;

    /// Synchronises @p selection with the scene's selection in both directions, until it or this model is destroyed.
    /// The current row is the active object. @p selection may belong to this model or to a chain of proxy models on top
    /// of it.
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
    /// Updates the rows and linked selections immediately.
    void refresh();

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace grip3d
