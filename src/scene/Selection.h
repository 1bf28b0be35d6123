#pragma once

#include "scene/ChangeTracker.h"

namespace grip3d {

/// The selected objects in order. It keeps State::Selected in the object table up to date.
class Selection {
public:
    Selection(ObjectTable& table, ChangeTracker& changes) : m_table(table), m_changes(changes) {}

    const QList<ObjectId>& objects();
    /// Returns whether that changed the selection.
    bool set(const std::vector<Slot>& list);
    /// Call it when a selected object is removed. The list is compacted later, because doing that each time would
    /// make removing a selection one by one quadratic.
    void noteRemoval() { m_hasRemovedObjects = true; }

private:
    ObjectTable& m_table;
    ChangeTracker& m_changes;
    QList<ObjectId> m_objects;
    bool m_hasRemovedObjects = false;
};

}  // namespace grip3d
