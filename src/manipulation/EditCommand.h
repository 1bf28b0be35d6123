#pragma once

#include <grip3d/Edit.h>
#include <grip3d/SceneCommand.h>

#include <optional>

namespace grip3d {

/// Edits with the same group, pushed one after another, are one undo step.
using UndoGroup = quint64;

/// A finished edit on the undo stack. It stores absolute values, and skips objects that are gone.
class EditCommand : public SceneCommand {
public:
    EditCommand(Scene& target, const Edit& edit, std::optional<UndoGroup> group)
        : SceneCommand(target, edit.text), m_changes(edit.changes), m_group(group) {}

    int id() const override { return m_group ? 0x47334445 : -1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = dynamic_cast<const EditCommand*>(command);
        if (!next || next->m_group != m_group || next->scene() != scene())
            return false;
        m_changes += next->m_changes;
        return true;
    }

private:
    void undoIn(Scene& target) override { apply(target, m_changes.crbegin(), m_changes.crend(), &Change::before); }
    void redoIn(Scene& target) override { apply(target, m_changes.cbegin(), m_changes.cend(), &Change::after); }

    template <typename Iterator>
    static void apply(Scene& target, Iterator change, Iterator end, Transform Change::* side) {
        for (; change != end; ++change) {
            if (target.contains(change->object))
                target.setTransform(change->object, (*change).*side);
        }
    }

    QList<Change> m_changes;
    std::optional<UndoGroup> m_group;
};

}  // namespace grip3d
