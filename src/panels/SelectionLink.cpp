#include "panels/SelectionLink.h"

#include "commands/Ancestry.h"

#include <QAbstractProxyModel>
#include <QSet>

namespace grip3d {
namespace {

QModelIndex indexIn(const QAbstractItemModel* shown, const QModelIndex& source) {
    if (shown == source.model() || !source.isValid())
        return source;
    const auto* proxy = qobject_cast<const QAbstractProxyModel*>(shown);
    return proxy ? proxy->mapFromSource(indexIn(proxy->sourceModel(), source)) : QModelIndex();
}

// Merges adjacent rows into ranges, because a selection model gets slower with the number of ranges.
QItemSelection rangesOf(const QList<QModelIndex>& indexes) {
    std::vector<std::pair<QModelIndex, QModelIndex>> sorted;
    for (const QModelIndex& index : indexes)
        sorted.emplace_back(index.parent(), index);
    std::sort(sorted.begin(), sorted.end());
    QItemSelection ranges;
    for (size_t first = 0, end = 1; first < sorted.size(); first = end++) {
        const auto& [parent, top] = sorted[first];
        while (end < sorted.size() && sorted[end].first == parent &&
               sorted[end].second.row() == top.row() + int(end - first))
            ++end;
        ranges.select(top, sorted[end - 1].second.siblingAtColumn(top.model()->columnCount(parent) - 1));
    }
    return ranges;
}

ObjectId objectOfRow(const QModelIndex& index) {
    return index.data(SceneModel::ObjectRole).value<ObjectId>();
}

}  // namespace

void showSelection(const SceneModel& model, QItemSelectionModel& rows) {
    QList<QModelIndex> indexes;
    for (const ObjectId object : model.scene() ? model.scene()->selection() : QList<ObjectId>()) {
        if (const QModelIndex index = indexIn(rows.model(), model.indexOf(object)); index.isValid())
            indexes.append(index);
    }
    if (const QItemSelection ranges = rangesOf(indexes); ranges != rows.selection()) {
        // Clear first. Otherwise Qt would compare every old range with every new one.
        rows.clearSelection();
        rows.select(ranges, QItemSelectionModel::Select);
    }
    if (!indexes.isEmpty())
        rows.setCurrentIndex(indexes.last(), QItemSelectionModel::NoUpdate);
}

QList<ObjectId> selectionFrom(const QItemSelectionModel& rows, const Scene& scene) {
    QList<ObjectId> shown;
    for (const QItemSelectionRange& range : rows.selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            shown.append(objectOfRow(range.model()->index(row, 0, range.parent())));
    }
    QSet<ObjectId> unplaced(shown.begin(), shown.end());
    const ObjectId current = objectOfRow(rows.currentIndex());
    const bool hasCurrent = unplaced.remove(current);
    QList<ObjectId> ordered;
    for (const ObjectId object : scene.selection() + shown) {
        if (unplaced.remove(object))
            ordered.append(object);
    }
    if (hasCurrent)
        ordered.append(current);
    return existingIn(scene, ordered);
}

}  // namespace grip3d
