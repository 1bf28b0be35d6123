#pragma once

#include <grip3d/Scene.h>

#include <QSet>
#include <unordered_map>
#include <vector>

namespace grip3d {

/// The shape of a scene's tree at one time. An item model needs its own copy, because it must announce a change
/// before making it, and a scene announces afterwards. Object 0 is the root.
class Outline {
public:
    struct Entry {
        ObjectId parent = 0;
        int row = 0;
        QList<ObjectId> children;
    };
    /// Neighbouring children of one parent.
    struct Rows {
        ObjectId parent;
        int first, last;
    };
    /// The way to another outline: all removals in this order, then all insertions.
    struct Difference {
        std::vector<Rows> removals, insertions;
    };

    /// Adds a row to `runs`, as part of the last run if it continues that.
    static void appendRow(std::vector<Rows>& runs, ObjectId parent, int row);

    explicit Outline(const Scene* scene = nullptr);

    size_t size() const { return m_entries.size(); }
    const Entry* find(ObjectId object) const;

    /// Rows that are `moved` leave and come back, so that their neighbours need not.
    Difference differenceTo(const Outline& goal, const QSet<ObjectId>& moved) const;
    void remove(const Rows& rows);
    /// Copies `rows`, and all below them, from `goal`.
    void insert(const Rows& rows, const Outline& goal);

private:
    void renumber(const Rows& from);

    std::unordered_map<ObjectId, Entry> m_entries;
};

}  // namespace grip3d
