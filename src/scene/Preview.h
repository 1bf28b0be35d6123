#pragma once

#include "scene/ChangeTracker.h"
#include "scene/Displacement.h"

namespace grip3d {

/// The objects that an edit moves: by one displacement that they share or, in a chain of joints, each to a transform of
/// its own. While it lives, they have State::Edited and their ancestors have State::AboveEdited.
class Preview {
public:
    Preview(ObjectTable& table, ChangeTracker& changes, std::vector<Slot> objects, Displacement atRest);
    Preview(ObjectTable& table, ChangeTracker& changes, const std::vector<Slot>& links);
    ~Preview();
    Q_DISABLE_COPY_MOVE(Preview)

    /// The previewed transform of an object that has State::Edited.
    Transform transformOf(Slot slot) const;
    bool isAtRest() const { return chain.empty() && displacement.isAtRest(); }

    const std::vector<Slot> roots;
    Displacement displacement;
    const std::vector<Slot> chain;  // from the root down; empty if the objects share the displacement
    std::vector<Transform> poses;   // for each of the chain

private:
    void setStates(bool on);

    ObjectTable& m_table;
    ChangeTracker& m_changes;
};

}  // namespace grip3d
