#pragma once

#include <grip3d/Scene.h>

#include <QSet>
#include <unordered_map>
#include <vector>

namespace grip3d {

/// A snapshot of a scene's hierarchy. An item model needs its own copy, because it must signal a change before making
/// it, whereas a scene signals afterwards. Object 0 is the root.
class Outline {
public:
    struct Entry {
        ObjectId parent = 0;
        int row = 0;
        QList<ObjectId> children;
    };
    /// A range of adjacent children of one parent.
    struct Rows {
        ObjectId parent;
        int first, last;
    };
    /// The steps that turn one outline into another: all removals in this order, then all insertions.
    struct Difference {
        std::vector<Rows> removals, insertions;
    };

    /// Adds a row to `runs`, extending the last run if the row directly follows it.
    static void appendRow(std::vector<Rows>& runs, ObjectId parent, int row);

    explicit Outline(const Scene* scene = nullptr);

    size_t size() const { return m_entries.size(); }
    const Entry* find(ObjectId object) const;

    /// Rows in `moved` are removed and inserted again, so that their neighbours can stay.
    Difference differenceTo(const Outline& goal, const QSet<ObjectId>& moved) const;
    void remove(const Rows& rows);
    /// Copies `rows` and their descendants from `goal`.
    void insert(const Rows& rows, const Outline& goal);

private:
    void renumber(const Rows& from);

    std::unordered_map<ObjectId, Entry> m_entries;
};

}  // namespace grip3d
