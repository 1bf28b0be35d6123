#pragma once

#include <grip3d/Joint.h>
#include <grip3d/Limits.h>
#include <grip3d/Model.h>
#include <grip3d/Spin.h>
#include <grip3d/Transform.h>

#include "geometry/Math.h"
#include "scene/PagedVector.h"

#include <QColor>
#include <QSharedData>
#include <QVariant>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace grip3d {

/// An object's index in the table. Unlike its id, it is reused after the object is removed.
using Slot = quint32;
/// The parent of the top-level objects, and the end of a list.
constexpr Slot rootSlot = 0;

/// A joint, and one transform of its object at which the joint's value is known.
struct JointState {
    Joint joint;
    Transform reference;
    double referenceValue;
};

/// The attributes that most objects do not have, stored apart to save memory.
struct ObjectExtras : QSharedData {
    QString name;
    QVariant data;
    std::optional<Spin> spin;
    std::shared_ptr<const Limits> limits;
    std::shared_ptr<const JointState> joint;
    double opacity = 1;
    double pixelSize = Model::defaultPixelSize;
    QString label;
};

enum class State : quint32 {
    // Set on the object itself.
    Selected = 1 << 0,
    Hidden = 1 << 1,
    Locked = 1 << 2,
    Spinning = 1 << 3,
    Edited = 1 << 4,
    Sealed = 1 << 5,
    Unpickable = 1 << 6,
    Uncollidable = 1 << 7,
    // The same eight, for the object or any ancestor.
    InSelected = 1 << 8,
    InHidden = 1 << 9,
    InLocked = 1 << 10,
    InSpinning = 1 << 11,
    InEdited = 1 << 12,
    InSealed = 1 << 13,
    InUnpickable = 1 << 14,
    InUncollidable = 1 << 15,
    // Bookkeeping.
    AboveEdited = 1 << 16,
    Marked = 1 << 17,
};
Q_DECLARE_FLAGS(States, State)
Q_DECLARE_OPERATORS_FOR_FLAGS(States)
constexpr int ownStateCount = 8;
constexpr int ownStateMask = (1 << ownStateCount) - 1;
/// The states that are attributes of the object, which copying and undo preserve.
constexpr States persistentStates = States::fromInt(ownStateMask) & ~(State::Selected | State::Edited);

/// The attributes of an object.
struct GRIP3D_PRIVATE_EXPORT ObjectRecord {
    bool is(State state) const { return states.testFlag(state); }
    const ObjectExtras& extra() const;
    ObjectExtras& editExtra();
    QColor ownColor() const { return color ? QColor::fromRgba(*color) : QColor(); }
    Limits ownLimits() const { return extra().limits ? *extra().limits : Limits(); }
    /// Returns a copy without the states that follow from the selection, an edit or the ancestors.
    ObjectRecord detached() const {
        ObjectRecord copy = *this;
        copy.states &= persistentStates;
        return copy;
    }

    ObjectId id = 0;
    Mesh mesh;
    States states;
    std::optional<QRgb> color;
    Transform transform;
    QSharedDataPointer<ObjectExtras> extras;
};

struct Node : ObjectRecord {
    bool isDrawn() const { return mesh.isDrawn() && !is(State::InHidden); }

    AffineMatrix world = AffineMatrix::Identity();  // committed, and without spin
    Slot parent = rootSlot, firstChild = rootSlot, lastChild = rootSlot, previous = rootSlot, next = rootSlot;
    float shownOpacity = 1;  // its own times those of its ancestors
};

/// Returns the axes of an object's rotation and scale, as unit columns in world space. They are orthogonal under any
/// parent, and left-handed under a mirrored one.
inline Mat3 localAxes(const Node& node, const Node& parent) {
    const Mat3 rotation = node.transform.rotation.toRotationMatrix();
    return parent.id == 0 ? rotation : Mat3(orthogonalPart(parent.world.linear()) * rotation);
}

/// Stores the tree of objects and finds them by id.
class GRIP3D_PRIVATE_EXPORT ObjectTable {
public:
    ObjectTable() { m_nodes.grow(); }

    Node& operator[](Slot slot) { return m_nodes[slot]; }
    const Node& operator[](Slot slot) const { return m_nodes[slot]; }
    /// One more than the highest slot. A free slot has the id 0.
    Slot size() const { return Slot(m_nodes.size()); }
    /// rootSlot for an unknown id.
    Slot find(ObjectId id) const {
        return id / pageSize < m_pages.size() && m_pages[id / pageSize] ? m_pages[id / pageSize]->slotOf[id % pageSize]
                                                                        : rootSlot;
    }

    /// A record without an id gets a new one.
    Slot insert(ObjectRecord record, Slot parent, Slot before);
    void erase(Slot top);
    void move(Slot slot, Slot parent, Slot before);
    bool isWithin(Slot slot, Slot ancestor) const;
    /// The object that a click on `slot` selects. That is its outermost sealed ancestor or else itself, unless that
    /// hangs on a joint: then it is the jointed object, so that no edit takes a link apart.
    Slot selectableAncestor(Slot slot) const;
    /// Returns `list` without duplicates, and without the objects that have an ancestor in it.
    std::vector<Slot> topmost(const std::vector<Slot>& list);

    /// Recomputes the `In...` states of an object from its own and its parent's.
    void inheritStates(Slot slot);
    /// Sets a state on the objects of `list`, and calls `visit` for them and the descendants that inherit it.
    template <typename Visit>
    void setOwnState(const std::vector<Slot>& list, State state, bool on, Visit visit) {
        for (const Slot slot : list)
            m_nodes[slot].states.setFlag(state, on);
        for (const Slot top : topmost(list)) {
            forSubtree(top, [&](Slot slot) {
                inheritStates(slot);
                visit(slot);
            });
        }
    }

    /// Visits `top` and its descendants, parents first. Hierarchies can be deep, so it does not recurse.
    template <typename Visit>
    void forSubtree(Slot top, Visit visit) const {
        for (Slot slot = top;;) {
            visit(slot);
            if (m_nodes[slot].firstChild != rootSlot) {
                slot = m_nodes[slot].firstChild;
                continue;
            }
            while (slot != top && m_nodes[slot].next == rootSlot)
                slot = m_nodes[slot].parent;
            if (slot == top)
                return;
            slot = m_nodes[slot].next;
        }
    }

private:
    // Ids only grow, so they are kept in pages, and a page is freed with its last object.
    static constexpr ObjectId pageSize = 1024;
    struct Page {
        std::array<Slot, pageSize> slotOf{};
        int used = 0;
    };

    void link(Slot slot, Slot parent, Slot before);
    void unlink(Slot slot);

    PagedVector<Node> m_nodes;
    std::vector<Slot> m_free;
    std::vector<std::unique_ptr<Page>> m_pages;
    ObjectId m_lastId = 0;
};

}  // namespace grip3d
