#include "panels/Outline.h"

namespace grip3d {

void Outline::appendRow(std::vector<Rows>& runs, ObjectId parent, int row) {
    if (!runs.empty() && runs.back().parent == parent && runs.back().last == row - 1)
        runs.back().last = row;
    else
        runs.push_back({parent, row, row});
}

Outline::Outline(const Scene* scene) {
    const QList<ObjectId> objects = scene ? scene->objects() : QList<ObjectId>();
    m_entries.reserve(objects.size() + 1);
    m_entries[0] = {};
    for (const ObjectId object : objects) {
        const ObjectId parent = scene->parentObject(object);
        QList<ObjectId>& siblings = m_entries[parent].children;
        m_entries[object] = {parent, int(siblings.size()), {}};
        siblings.append(object);
    }
}

const Outline::Entry* Outline::find(ObjectId object) const {
    const auto found = m_entries.find(object);
    return found == m_entries.end() ? nullptr : &found->second;
}

Outline::Difference Outline::differenceTo(const Outline& goal, const QSet<ObjectId>& moved) const {
    Difference difference;
    for (QList<ObjectId> kept{0}; !kept.isEmpty();) {
        const ObjectId parent = kept.takeLast();
        int nextRow = 0;
        const auto insertUpTo = [&](int end) {
            if (nextRow < end)
                difference.insertions.push_back({parent, nextRow, end - 1});
        };
        int row = 0;
        for (const ObjectId child : find(parent)->children) {
            const Entry* wanted = goal.find(child);
            if (wanted && wanted->parent == parent && wanted->row >= nextRow && !moved.contains(child)) {
                insertUpTo(wanted->row);
                nextRow = wanted->row + 1;
                kept.append(child);
            } else {
                appendRow(difference.removals, parent, row);
            }
            ++row;
        }
        insertUpTo(int(goal.find(parent)->children.size()));
    }
    // Remove from the back, so that the row numbers of the remaining removals stay valid.
    std::reverse(difference.removals.begin(), difference.removals.end());
    return difference;
}

void Outline::remove(const Rows& rows) {
    QList<ObjectId>& siblings = m_entries[rows.parent].children;
    QList<ObjectId> leaving = siblings.mid(rows.first, rows.last - rows.first + 1);
    siblings.remove(rows.first, leaving.size());
    while (!leaving.isEmpty())
        leaving += m_entries.extract(leaving.takeLast()).mapped().children;
    renumber(rows);
}

void Outline::insert(const Rows& rows, const Outline& goal) {
    QList<ObjectId> coming = goal.find(rows.parent)->children.mid(rows.first, rows.last - rows.first + 1);
    QList<ObjectId>& siblings = m_entries[rows.parent].children;
    siblings = siblings.first(rows.first) + coming + siblings.sliced(rows.first);
    while (!coming.isEmpty()) {
        const ObjectId object = coming.takeLast();
        coming += (m_entries[object] = *goal.find(object)).children;
    }
    renumber(rows);
}

void Outline::renumber(const Rows& from) {
    const QList<ObjectId>& siblings = m_entries[from.parent].children;
    for (int row = from.first; row < siblings.size(); ++row)
        m_entries[siblings[row]].row = row;
}

}  // namespace grip3d
