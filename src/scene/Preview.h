#pragma once

#include "scene/ChangeTracker.h"
#include "scene/Displacement.h"

namespace grip3d {

/// The objects that an edit moves, and the one displacement that they share. While it lives, they have State::Edited
/// and their ancestors have State::AboveEdited.
class Preview {
public:
    Preview(ObjectTable& table, ChangeTracker& changes, std::vector<Slot> objects, Displacement atRest);
    ~Preview();
    Q_DISABLE_COPY_MOVE(Preview)

    const std::vector<Slot> roots;
    Displacement displacement;

private:
    void setStates(bool on);

    ObjectTable& m_table;
    ChangeTracker& m_changes;
};

}  // namespace grip3d
