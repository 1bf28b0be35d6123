#pragma once

#include "scene/SlotSet.h"

#include <functional>

namespace grip3d {

/// Tells caches and views what has changed in a scene.
class ChangeTracker {
public:
    using RepaintRequest = std::function<void()>;

    /// Grows whenever a committed transform, a mesh, a state or the selection changes.
    quint64 revision() const { return m_revision; }
    void nextRevision() { ++m_revision; }
    /// Like revision(), for changes to the selection and to the objects that are selected or edited.
    quint64 subjectRevision() const { return m_subjectRevision; }
    void nextSubjectRevision() { ++m_subjectRevision; }

    /// Records that an object looks different.
    void markDirty(Slot slot) {
        for (SlotSet* dirty : m_dirtySets)
            dirty->insert(slot);
        requestRepaint();
    }
    /// notifyViews() passes the request on, once the scene is consistent.
    void requestRepaint() { m_needsRepaint = true; }
    void withdrawRepaint() { m_needsRepaint = false; }
    bool needsRepaint() const { return m_needsRepaint; }
    void notifyViews() {
        m_needsRepaint = false;
        // By index, because a view may run a slot that adds or removes a view.
        for (size_t i = m_views.size(); i-- > 0;) {
            if (i < m_views.size())
                (*m_views[i])();
        }
    }

    void addDirtySet(SlotSet* dirty) { m_dirtySets.push_back(dirty); }
    void removeDirtySet(SlotSet* dirty) { std::erase(m_dirtySets, dirty); }
    void addView(const RepaintRequest* request) { m_views.push_back(request); }
    void removeView(const RepaintRequest* request) { std::erase(m_views, request); }

private:
    quint64 m_revision = 0, m_subjectRevision = 0;
    bool m_needsRepaint = false;
    std::vector<SlotSet*> m_dirtySets;
    std::vector<const RepaintRequest*> m_views;
};

}  // namespace grip3d
