#pragma once

#include <grip3d/Edit.h>
#include <grip3d/SceneCommand.h>

#include <optional>

namespace grip3d {

/// Edits with the same group, pushed one after another, are one undo step.
using UndoGroup = quint64;
UndoGroup newUndoGroup();

/// What an edit did to one of the host's values.
struct ValueChange {
    QVariant before, after;
    std::function<void(const QVariant&)> restore;
};

/// A finished edit on the undo stack. It stores absolute values, and skips objects that are gone.
class EditCommand : public SceneCommand {
public:
    EditCommand(Scene& target, const Edit& edit, std::optional<ValueChange> value, UndoGroup group);

    int id() const override { return 0x47334445; }
    bool mergeWith(const QUndoCommand* command) override;

private:
    struct Step {
        QList<Change> changes;
        std::optional<ValueChange> value;
    };

    void undoIn(Scene& target) override;
    void redoIn(Scene& target) override;
    void apply(const Step& step, Transform Change::* transform, QVariant ValueChange::* value) const;

    std::vector<Step> m_steps;
    UndoGroup m_group;
};

}  // namespace grip3d
