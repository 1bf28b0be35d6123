#pragma once

#include "manipulation/Limiter.h"

#include <grip3d/Camera.h>
#include <grip3d/Edit.h>
#include <grip3d/ManipulatorSettings.h>

#include <QUndoCommand>

namespace grip3d {

/// What an edit changes. The EditEngine constrains, snaps and limits each motion, emits the signals and keeps the
/// undo stack; the target turns the motion into its own values.
///
/// The engine calls begin(), then preview() any number of times, then commit() or cancel().
class EditTarget {
public:
    EditTarget() = default;
    virtual ~EditTarget() = default;
    Q_DISABLE_COPY_MOVE(EditTarget)

    /// The point to rotate and scale about.
    virtual Vec3 pivot(const ManipulatorSettings& settings) const = 0;
    /// Whether its parts rotate and scale about their own origins, and not about pivot().
    virtual bool usesOwnOrigins(const ManipulatorSettings& settings) const = 0;
    virtual Quat frame(Space space, const ManipulatorSettings& settings, const Camera& camera) const = 0;
    /// The space along whose axes it scales when the user has chosen `space`.
    virtual Space scaleSpace(Space space) const = 0;
    virtual const Limiter& limiter() const = 0;
    /// Whether the values that `motion` gives are within the range of numbers that it can store.
    virtual bool canStore(const Motion& motion) const = 0;

    virtual void begin(const Displacement& atRest) = 0;
    virtual void preview(const Displacement& displacement) = 0;
    /// The objects that it changes, as they are previewed.
    virtual QList<Change> changes() const = 0;
    /// Whether committing `edit` would change anything.
    virtual bool isChangedBy(const Edit& edit) const = 0;
    /// Stores `edit`, which holds changes(), and returns the command that undoes it.
    virtual std::unique_ptr<QUndoCommand> commit(const Edit& edit) = 0;
    virtual void cancel() = 0;
};

}  // namespace grip3d
