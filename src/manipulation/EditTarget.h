#pragma once

#include "manipulation/EditCommand.h"
#include "manipulation/Limiter.h"
#include "manipulation/mates/Mate.h"

#include <grip3d/Camera.h>
#include <grip3d/ManipulatorSettings.h>

namespace grip3d {

class Collider;

/// How far an update gets.
struct Reach {
    Motion motion;
    QList<Contact> contacts = {};  // that keep it from getting further
    std::optional<Mate> mate = {};
};

/// What an edit changes. The EditEngine constrains and snaps each motion, emits the signals and keeps the undo stack;
/// the target limits the motion, and turns it into its own values.
///
/// The engine calls begin(), then limited() and preview() any number of times, then commit() or cancel().
class EditTarget {
public:
    EditTarget() = default;
    virtual ~EditTarget() = default;
    Q_DISABLE_COPY_MOVE(EditTarget)

    /// Whether the motion itself is the change, as it is for objects that move together. Otherwise the motion only says
    /// where the grabbed point goes, and neither the motion hook nor the motion signals get it.
    virtual bool isRigid() const = 0;
    /// The point to rotate and scale about.
    virtual Vec3 pivot(const ManipulatorSettings& settings) const = 0;
    /// Whether its parts rotate and scale about their own origins, and not about pivot().
    virtual bool usesOwnOrigins(const ManipulatorSettings& /*settings*/) const { return false; }
    virtual Quat frame(Space space, const ManipulatorSettings& settings, const Camera& camera) const = 0;
    /// The space along whose axes it scales when the user has chosen `space`.
    virtual Space scaleSpace(Space space) const { return space; }
    virtual const Limiter& limiter() const = 0;
    /// Whether the values that `motion` gives are within the range of numbers that it can store.
    virtual bool canStore(const Motion& motion) const = 0;

    virtual void begin(const Displacement& atRest) = 0;
    /// Returns the allowed motion nearest to `proposed`, with a translation within `free`.
    virtual Motion limited(const Displacement& proposed, const Subspace& free) {
        return limiter().limit(proposed, free);
    }
    /// Likewise, but it goes on from the last preview, and stops at contact.
    virtual Reach limitedByContact(const Displacement& proposed, const Subspace& free, Collider& /*collider*/) {
        return {limited(proposed, free)};
    }
    virtual void preview(const Displacement& displacement) = 0;
    /// The objects that it changes, as they are previewed.
    virtual QList<Change> changes() const = 0;
    /// Whether committing would change anything, given its changes().
    virtual bool isChangedBy(const QList<Change>& changes) const = 0;
    /// Stores its `changes`. Returns what undo must restore besides them.
    virtual std::optional<ValueChange> commit(const QList<Change>& changes) = 0;
    virtual void cancel() = 0;
    /// Called after cancel(), once all that restores the start has been queued.
    virtual void reportCanceled() {}
};

}  // namespace grip3d
