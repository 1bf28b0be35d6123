#pragma once

#include <grip3d/Scene.h>
#include <grip3d/SceneCommand.h>

#include "geometry/Bvh.h"
#include "scene/Displacement.h"
#include "scene/PreviewLayout.h"
#include "scene/SceneSignals.h"
#include "scene/SlotSet.h"
#include "scene/SpinClock.h"

namespace grip3d {

/// An edit in progress: which objects, and the one displacement that they share.
struct Preview {
    std::vector<Slot> roots;
    Displacement displacement;
    std::function<void()> cancel;
};

/// What a view learns from the scene between two frames.
struct SceneWatcher {
    SlotSet changed;
    std::function<void()> requestFrame;
};

/// The state behind a Scene, as the layers above use it. It checks nothing. It is shared, so that it outlasts a
/// Scene that a slot deletes in the middle of a call.
class SceneData {
public:
    explicit SceneData(Scene* scene);
    static const std::shared_ptr<SceneData>& of(const Scene& scene) { return scene.m_data; }

    const ObjectTable& table() const { return m_table; }
    const Node& node(Slot slot) const { return m_table[slot]; }
    std::vector<Slot> topmost(const std::vector<Slot>& list) { return m_table.topmost(list); }
    /// The slot of `object`, or rootSlot and a warning.
    Slot require(ObjectId object, const char* function) const;
    /// The slots of all `objects`, or nothing and one warning.
    std::optional<std::vector<Slot>> requireAll(const QList<ObjectId>& objects, const char* function) const;
    /// Grows whenever a committed placement, a shape, a state or the selection changes.
    quint64 revision() const { return m_revision; }

    Slot insert(ObjectRecord record, Slot parent, Slot before = rootSlot);
    void erase(Slot top);
    void move(Slot slot, Slot parent, Slot before, const Transform& transform);

    /// How far a change to one object reaches.
    enum class Reach { Record, Subtree };
    template <typename Change>
    void change(Slot slot, Reach reach, Change apply) {
        Node& changed = m_table[slot];
        m_clock.remove(changed);
        apply(changed);
        m_clock.add(changed);
        if (reach == Reach::Subtree)
            refresh(slot);
        else
            redraw(slot);
        m_signals.changed(changed.id);
    }
    void setTransform(Slot slot, const Transform& transform) {
        change(slot, Reach::Subtree, [&](Node& changed) { changed.transform = transform; });
    }

    const QList<ObjectId>& selection();
    void setSelection(const std::vector<Slot>& list);

    const Preview* preview() const { return m_preview ? &*m_preview : nullptr; }
    bool acceptsEdit() const { return !m_preview && m_editBarriers == 0 && !SceneCommand::isReplaying(); }
    void beginPreview(Preview preview);
    void setDisplacement(const Displacement& displacement);
    void endPreview();
    /// Only while there is a preview.
    const PreviewLayout& previewLayout();
    /// Holds the edited objects where they are now; empty without an edit.
    Bounds previewBounds() { return m_preview ? previewLayout().bounds(m_preview->displacement) : Bounds(); }
    /// Tells the edit in progress to cancel. Its slots may do anything, except begin another.
    void cancelEdit();
    /// Likewise, if it concerns `slot` or a descendant.
    void cancelEditAt(Slot slot);
    /// The Scene is being destroyed.
    void close();

    Transform shownTransform(Slot slot) const;
    AffineMatrix shownWorld(Slot slot) const;
    /// Holds the committed object at any angle of spin. Empty where there is nothing to see.
    Bounds restingBounds(Slot slot) const;
    /// Over restingBounds().
    const Bvh& tree();

    SpinClock& clock() { return m_clock; }
    const SpinClock& clock() const { return m_clock; }
    SceneSignals& pendingSignals() { return m_signals; }
    void watch(SceneWatcher* watcher) { m_watchers.push_back(watcher); }
    void unwatch(SceneWatcher* watcher) { std::erase(m_watchers, watcher); }

    Scene::PickHook pickHook;

private:
    void refresh(Slot top);
    void inheritStates(Slot slot);
    void setOwnState(const std::vector<Slot>& list, State state, bool on);
    void redraw(Slot slot);
    void requestFrames();

    ObjectTable m_table;
    Bvh m_tree;
    SlotSet m_outOfTree;
    QList<ObjectId> m_selection;
    bool m_selectionHasGaps = false;
    std::optional<Preview> m_preview;
    PreviewLayout m_previewLayout;
    int m_editBarriers = 0;
    quint64 m_revision = 0;
    SpinClock m_clock;
    SceneSignals m_signals;
    std::vector<SceneWatcher*> m_watchers;
};

/// Announces, when it ends, what has changed while it lived.
class SceneUpdate {
public:
    explicit SceneUpdate(std::shared_ptr<SceneData> data) : m_data(std::move(data)) { m_data->pendingSignals().hold(); }
    ~SceneUpdate() { m_data->pendingSignals().release(); }
    Q_DISABLE_COPY_MOVE(SceneUpdate)
    SceneData* operator->() const { return m_data.get(); }
    SceneData& operator*() const { return *m_data; }

private:
    std::shared_ptr<SceneData> m_data;
};

}  // namespace grip3d
