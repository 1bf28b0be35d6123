#pragma once

#include "scene/Census.h"
#include "scene/EditLock.h"
#include "scene/ElementSelection.h"
#include "scene/PlacedJoint.h"
#include "scene/Preview.h"
#include "scene/PreviewLayout.h"
#include "scene/SceneSignals.h"
#include "scene/Selection.h"
#include "scene/SpatialIndex.h"
#include "scene/SpinClock.h"

#include <grip3d/Scene.h>

#include <unordered_map>

namespace grip3d {

/// The private data of a Scene. It owns the scene's parts, and keeps them consistent when objects change. It does
/// not check its arguments. It is shared, so that it outlives a Scene that a slot deletes in the middle of a call.
class GRIP3D_PRIVATE_EXPORT SceneData {
public:
    explicit SceneData(Scene* scene);
    static const std::shared_ptr<SceneData>& of(const Scene& scene) { return scene.m_data; }

    const ObjectTable& table() const { return settled().m_table; }
    ChangeTracker& changes() { return settled().m_changes; }
    const ChangeTracker& changes() const { return settled().m_changes; }
    SpatialIndex& index() { return settled().m_index; }
    const SpatialIndex& index() const { return settled().m_index; }
    EditLock& editLock() { return m_editLock; }
    SpinClock& clock() { return m_clock; }
    const SpinClock& clock() const { return m_clock; }
    const Census& census() const { return m_census; }
    SceneSignals& pendingSignals() { return m_signals; }

    const Node& node(Slot slot) const { return table()[slot]; }
    /// These are for a loop that moves many objects, since they do not bring world matrices up to date.
    const ObjectRecord& record(Slot slot) const { return m_table[slot]; }
    Slot find(ObjectId object) const { return m_table.find(object); }
    std::optional<PlacedJoint> jointOf(Slot slot) const { return PlacedJoint::of(node(slot), node(node(slot).parent)); }
    std::vector<Slot> topmost(const std::vector<Slot>& list) { return m_table.topmost(list); }
    /// Returns the slot of `object`, or logs a warning and returns rootSlot.
    Slot require(ObjectId object, const char* function) const;
    /// Returns the slots of all `objects`, or logs one warning and returns nothing.
    std::optional<std::vector<Slot>> requireAll(const QList<ObjectId>& objects, const char* function) const;

    Slot insert(ObjectRecord record, Slot parent, Slot before = rootSlot);
    void erase(Slot top);
    void move(Slot slot, Slot parent, Slot before, const Transform& transform);
    /// What a change to one object affects.
    enum class ChangeScope {
        Data,       // nothing that a view shows
        Record,     // its own look
        Placement,  // where it and its descendants are
        Subtree     // anything that its descendants inherit
    };
    template <typename Change>
    void change(Slot slot, ChangeScope scope, Change apply) {
        Node& changed = m_table[slot];
        m_clock.remove(changed);
        m_census.remove(changed);
        apply(changed);
        m_census.add(changed);
        m_clock.add(changed);
        propagate(slot, scope);
        m_signals.changed(changed.id);
        if (m_elements.fitTo(changed.id, changed.mesh))
            m_signals.elementsChanged();
    }
    void setTransform(Slot slot, const Transform& transform) {
        change(slot, ChangeScope::Placement, [&](Node& changed) { changed.transform = transform; });
    }

    const QList<ObjectId>& selection() { return m_selection.objects(); }
    void setSelection(const std::vector<Slot>& list);
    /// Grows whenever setSelection() changes the selection.
    quint64 selectionRevision() const { return m_selectionRevision; }
    const QList<Element>& selectedElements() { return m_elements.elements(); }
    void setSelectedElements(const QList<Element>& list);

    /// Null unless objects are being edited.
    const Preview* preview() const { return m_preview ? &*m_preview : nullptr; }
    void beginPreview(std::vector<Slot> roots, const Displacement& atRest);
    void setDisplacement(const Displacement& displacement);
    /// Previews a transform for each of `chain`, in which every object is a descendant of the one before.
    void beginPosePreview(const std::vector<Slot>& chain);
    void setPoses(std::vector<Transform> poses);
    void endPreview();
    /// Call it only while there is a preview.
    const PreviewLayout& previewLayout();
    /// Returns a box that contains the edited objects as they are previewed. It is empty without an edit.
    Bounds previewBounds() { return m_preview ? previewLayout().bounds(*this) : Bounds(); }
    /// Cancels the edit in progress if it moves `slot` or a descendant.
    void cancelEditAt(Slot slot);

    /// These include the preview, and the world matrix includes spin.
    Transform shownTransform(Slot slot) const;
    AffineMatrix shownWorld(Slot slot) const;
    /// Gives each edited object a transform.
    using Pose = std::function<Transform(Slot)>;
    /// Like shownWorld(), with `pose` in place of the preview.
    AffineMatrix worldIn(const Pose& pose, Slot slot) const;

    Scene::PickHook pickHook;

private:
    /// Recomputes the world matrices and inherited states of a subtree.
    void refresh(Slot top);
    void refreshOne(Slot slot);
    void propagate(Slot slot, ChangeScope scope);
    /// The descendants of moved objects follow when the scene is next read, so that posing a chain takes linear time.
    /// No reader can tell, so it counts as const.
    SceneData& settled() const {
        auto& self = const_cast<SceneData&>(*this);
        if (!m_movedParents.empty())
            self.settle();
        return self;
    }
    void settle();
    AffineMatrix worldBelow(const AffineMatrix& parent, const Node& child, const Transform& local) const;
    void previewChanged();

    ObjectTable m_table;
    std::vector<Slot> m_movedParents;
    ChangeTracker m_changes;
    SpatialIndex m_index{m_table};
    Selection m_selection{m_table, m_changes};
    quint64 m_selectionRevision = 0;
    ElementSelection m_elements;
    EditLock m_editLock;
    std::optional<Preview> m_preview;
    PreviewLayout m_previewLayout;
    /// The results of shownWorld() for objects with children, or a pass over a chain would take quadratic time.
    mutable struct {
        std::pair<quint64, double> revisionAndTime;
        std::unordered_map<Slot, AffineMatrix> worlds;
    } m_shown;
    Census m_census;
    SpinClock m_clock;
    SceneSignals m_signals;
};

/// Emits the scene's signals when it goes out of scope.
using SceneUpdate = SignalBatch<SceneData>;

}  // namespace grip3d
