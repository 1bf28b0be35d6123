#include <grip3d/SceneModel.h>

#include <grip3d/Icons.h>
#include <grip3d/SceneEditor.h>

#include "commands/Ancestry.h"
#include "panels/Outline.h"
#include "panels/SelectionLink.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextDocument>
#include <QTimer>

namespace grip3d {
namespace {

// Ids are valid only within their scene, so a drag carries them as members and never serialises them.
class DraggedObjects : public QMimeData {
public:
    static QString type() { return QStringLiteral("application/x-grip3d-objects"); }
    QStringList formats() const override { return {type()}; }

    QPointer<Scene> scene;
    QList<ObjectId> objects;
};

// Each run of rows costs a pass over its siblings, here and in every view. Above this total, a model reset is faster.
constexpr size_t maxRowVisits = 1'000'000;
// A view measures every cell in a dataChanged() signal, which would stall each move of a large selection.
constexpr qsizetype maxUnreadRowsToSignal = 1000;

// Qt hashes an index by adding its numbers, so consecutive ids would crowd into one run of its table of selected
// indexes.
constexpr auto scatter = quintptr(0x9e3779b97f4a7c15), gather = quintptr(0xf1de83e19937733d);
static_assert(scatter * gather == 1);

}  // namespace

class SceneModel::Parts {
public:
    explicit Parts(SceneModel& owner) : model(owner) {
        timer.setSingleShot(true);
        connect(&timer, &QTimer::timeout, &model, &SceneModel::refresh);
    }

    SceneEditor editor() const { return {scene, view ? view->undoStack() : stack.data()}; }

    void follow(Scene* next) {
        const QScopedValueRollback syncing(isSyncing, true);
        model.beginResetModel();
        sceneConnections = std::make_unique<QObject>();
        scene = next;
        outline = Outline(next);
        everRead.clear();
        model.endResetModel();
        markStale(selectionIsStale);
        if (!next)
            return;
        QObject* context = sceneConnections.get();
        connect(next, &Scene::objectsAdded, context, [this] { markStale(rowsAreStale); });
        connect(next, &Scene::objectsRemoved, context, [this] { markStale(rowsAreStale); });
        connect(next, &Scene::objectsReparented, context, [this](const QList<ObjectId>& objects) {
            moved.unite({objects.begin(), objects.end()});
            markStale(rowsAreStale);
        });
        // An object that was removed and restored keeps its row, which may have shown no data in the meantime.
        const auto announce = [this](const QList<ObjectId>& objects) { announceChanged(objects); };
        connect(next, &Scene::objectsChanged, context, announce);
        connect(next, &Scene::objectsAdded, context, announce);
        connect(next, &Scene::selectionChanged, context, [this] { markStale(selectionIsStale); });
        connect(next, &QObject::destroyed, context, [this] { follow(nullptr); });
    }

    void markStale(bool& flag) {
        flag = true;
        if (!timer.isActive())
            timer.start();
    }

    void refreshRows() {
        Outline goal(scene);
        const Outline::Difference difference = outline.differenceTo(goal, std::exchange(moved, {}));
        const size_t runs = difference.removals.size() + difference.insertions.size();
        if (runs > 4 && runs * outline.size() > maxRowVisits) {
            model.beginResetModel();
            outline = std::move(goal);
            model.endResetModel();
            return;
        }
        // A slot may set another scene, which invalidates these rows.
        const QPointer<QObject> sameScene = sceneConnections.get();
        for (auto rows = difference.removals.begin(); sameScene && rows != difference.removals.end(); ++rows) {
            model.beginRemoveRows(model.indexOf(rows->parent), rows->first, rows->last);
            if (sameScene)
                outline.remove(*rows);
            model.endRemoveRows();
        }
        for (auto rows = difference.insertions.begin(); sameScene && rows != difference.insertions.end(); ++rows) {
            model.beginInsertRows(model.indexOf(rows->parent), rows->first, rows->last);
            if (sameScene)
                outline.insert(*rows, goal);
            model.endInsertRows();
        }
    }

    void announceChanged(const QList<ObjectId>& objects) {
        std::vector<Outline::Rows> runs;
        for (const ObjectId object : objects) {
            const bool matters = objects.size() <= maxUnreadRowsToSignal || everRead.contains(object);
            if (const Outline::Entry* entry = matters ? outline.find(object) : nullptr)
                Outline::appendRow(runs, entry->parent, entry->row);
        }
        for (const auto& [above, first, last] : runs) {
            const QModelIndex parent = model.indexOf(above);
            Q_EMIT model.dataChanged(model.index(first, 0, parent), model.index(last, ColumnCount - 1, parent));
        }
    }

    QVariant nameData(ObjectId object, int role) const {
        switch (role) {
        case Qt::DisplayRole: return displayNameOf(*scene, object);
        case Qt::EditRole: return scene->name(object);
        // Qt guesses whether a tooltip is rich text, so escape the name to show it literally.
        case Qt::ToolTipRole: return Qt::convertFromPlainText(displayNameOf(*scene, object), Qt::WhiteSpacePre);
        case Qt::DecorationRole:
            return icon(isBareGroup(*scene, object) ? Icon::Group : Icon::Box, scene->color(object));
        default: return {};
        }
    }

    SceneModel& model;
    QPointer<Scene> scene;
    QPointer<QUndoStack> stack;
    QPointer<ManipulatorWidget> view;
    QMetaObject::Connection viewConnection;
    std::unique_ptr<QObject> sceneConnections;
    Outline outline;
    QSet<ObjectId> moved;
    QSet<ObjectId> everRead;
    QList<QPointer<QItemSelectionModel>> links;
    QTimer timer;
    bool rowsAreStale = false;
    bool selectionIsStale = false;
    bool isSyncing = false;  // while true, changes to a linked selection do not come from the user
};

SceneModel::SceneModel(QObject* parent) : QAbstractItemModel(parent), m_parts(std::make_unique<Parts>(*this)) {}

SceneModel::~SceneModel() = default;

Scene* SceneModel::scene() const {
    return m_parts->scene;
}

void SceneModel::setScene(Scene* scene, QUndoStack* stack) {
    disconnect(m_parts->viewConnection);
    m_parts->view = nullptr;
    m_parts->stack = stack;
    if (scene != m_parts->scene)
        m_parts->follow(scene);
}

void SceneModel::setView(ManipulatorWidget* view) {
    if (view && view == m_parts->view)
        return;
    setScene(view ? view->scene() : nullptr);
    m_parts->view = view;
    if (view)
        m_parts->viewConnection = connect(view->manipulator(), &Manipulator::sceneChanged, this,
                                          [this, view] { m_parts->follow(view->scene()); });
}

void SceneModel::refresh() {
    Parts& parts = *m_parts;
    if (parts.isSyncing) {
        parts.timer.start();
        return;
    }
    const QScopedValueRollback syncing(parts.isSyncing, true);
    if (std::exchange(parts.rowsAreStale, false)) {
        parts.refreshRows();
        parts.selectionIsStale = true;
    }
    if (!std::exchange(parts.selectionIsStale, false))
        return;
    parts.links.removeAll(nullptr);
    for (const QPointer<QItemSelectionModel>& link : QList(parts.links)) {
        if (link)
            showSelection(*this, *link);
    }
}

void SceneModel::linkSelection(QItemSelectionModel& selection) {
    if (m_parts->links.contains(&selection))
        return;
    m_parts->links.append(&selection);
    m_parts->markStale(m_parts->selectionIsStale);
    refresh();
    connect(&selection, &QItemSelectionModel::selectionChanged, this, [this, &selection] {
        if (!m_parts->isSyncing && scene())
            scene()->setSelection(selectionFrom(selection, *scene()));
    });
}

ObjectId SceneModel::objectAt(const QModelIndex& index) const {
    return index.model() == this ? index.internalId() * gather : 0;
}

QModelIndex SceneModel::indexOf(ObjectId object, Column column) const {
    const Outline::Entry* entry = object == 0 ? nullptr : m_parts->outline.find(object);
    return entry ? createIndex(entry->row, column, quintptr(object) * scatter) : QModelIndex();
}

QModelIndex SceneModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return indexOf(m_parts->outline.find(objectAt(parent))->children[row], Column(column));
}

QModelIndex SceneModel::parent(const QModelIndex& child) const {
    const Outline::Entry* entry = m_parts->outline.find(objectAt(child));
    return entry ? indexOf(entry->parent) : QModelIndex();
}

int SceneModel::rowCount(const QModelIndex& parent) const {
    const Outline::Entry* entry = m_parts->outline.find(objectAt(parent));
    return entry && parent.column() <= 0 ? int(entry->children.size()) : 0;
}

int SceneModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QVariant SceneModel::data(const QModelIndex& index, int role) const {
    const ObjectId object = objectAt(index);
    if (role != ObjectRole)
        m_parts->everRead.insert(object);
    if (!scene() || !scene()->contains(object))
        return {};
    if (role == ObjectRole)
        return object;
    if (index.column() == NameColumn)
        return m_parts->nameData(object, role);
    const bool isVisibility = index.column() == VisibleColumn;
    const bool isOn = isVisibility ? scene()->isVisible(object) : scene()->isLocked(object);
    switch (role) {
    case Qt::CheckStateRole: return isOn ? Qt::Checked : Qt::Unchecked;
    case Qt::AccessibleTextRole: return headerData(index.column(), Qt::Horizontal);
    case Qt::ToolTipRole: return isVisibility ? (isOn ? tr("Hide") : tr("Show")) : (isOn ? tr("Unlock") : tr("Lock"));
    default: return {};
    }
}

bool SceneModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ObjectId object = objectAt(index);
    if (!scene() || !scene()->contains(object) ||
        role != (index.column() == NameColumn ? Qt::EditRole : Qt::CheckStateRole))
        return false;
    if (index.column() == NameColumn)
        m_parts->editor().rename(object, value.toString());
    else if (index.column() == VisibleColumn)
        m_parts->editor().setVisible({object}, value.toInt() == Qt::Checked);
    else
        m_parts->editor().setLocked({object}, value.toInt() == Qt::Checked);
    return true;
}

QVariant SceneModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    switch (section) {
    case NameColumn: return tr("Name");
    case VisibleColumn: return tr("Visible");
    case LockedColumn: return tr("Locked");
    default: return {};
    }
}

Qt::ItemFlags SceneModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags result = Qt::ItemIsDropEnabled;
    if (!index.isValid())
        return result;
    return result | Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled |
           (index.column() == NameColumn ? Qt::ItemIsEditable : Qt::ItemIsUserCheckable);
}

Qt::DropActions SceneModel::supportedDropActions() const {
    return Qt::MoveAction;
}

QStringList SceneModel::mimeTypes() const {
    return {DraggedObjects::type()};
}

QMimeData* SceneModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new DraggedObjects;
    dragged->scene = scene();
    for (const QModelIndex& each : indexes)
        dragged->objects.append(objectAt(each));
    return dragged;
}

bool SceneModel::canDropMimeData(const QMimeData* data, Qt::DropAction action, int, int,
                                 const QModelIndex& parent) const {
    const auto* dragged = dynamic_cast<const DraggedObjects*>(data);
    const auto isLocked = [this](ObjectId object) {
        return scene()->contains(object) && isLockedInTree(*scene(), object);
    };
    return dragged && action == Qt::MoveAction && scene() && dragged->scene == scene() &&
           std::none_of(dragged->objects.begin(), dragged->objects.end(), isLocked) &&
           m_parts->editor().canReparent(dragged->objects, objectAt(parent));
}

bool SceneModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                              const QModelIndex& parent) {
    return canDropMimeData(data, action, row, column, parent) &&
           m_parts->editor().reparent(static_cast<const DraggedObjects*>(data)->objects, objectAt(parent),
                                      objectAt(index(row, 0, parent.siblingAtColumn(0))));
}

}  // namespace grip3d
