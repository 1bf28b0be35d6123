#include "manipulation/EditCommand.h"

#include <algorithm>
#include <atomic>
#include <ranges>

namespace grip3d {

UndoGroup newUndoGroup() {
    static std::atomic<UndoGroup> last;
    return ++last;
}

EditCommand::EditCommand(Scene& target, const Edit& edit, std::optional<ValueChange> value, UndoGroup group)
    : SceneCommand(target, edit.text), m_group(group) {
    // A handle's label is plain text. The second line is the text for menus, in which & marks a shortcut.
    if (value && edit.text.contains(u'&'))
        setText(edit.text + u'\n' + QString(edit.text).replace(u'&', QStringLiteral("&&")));
    m_steps.push_back({edit.changes, std::move(value)});
}

bool EditCommand::mergeWith(const QUndoCommand* command) {
    const auto* next = dynamic_cast<const EditCommand*>(command);
    if (!next || next->m_group != m_group || next->scene() != scene())
        return false;
    const Step& first = m_steps.front();
    const Step& last = next->m_steps.front();
    const auto isUndone = [](const Change& a, const Change& b) { return a.object == b.object && a.before == b.after; };
    setObsolete(m_steps.size() == 1 && std::ranges::equal(first.changes, last.changes, isUndone) &&
                (!first.value || !last.value || first.value->before == last.value->after));
    m_steps.push_back(last);
    return true;
}

void EditCommand::undoIn(Scene& /*target*/) {
    for (const Step& step : m_steps | std::views::reverse)
        apply(step, &Change::before, &ValueChange::before);
}

void EditCommand::redoIn(Scene& /*target*/) {
    for (const Step& step : m_steps)
        apply(step, &Change::after, &ValueChange::after);
}

// The objects come last, since the value's slots may move them too.
void EditCommand::apply(const Step& step, Transform Change::* transform, QVariant ValueChange::* value) const {
    if (step.value)
        step.value->restore((*step.value).*value);
    for (const Change& change : step.changes) {
        if (scene() && scene()->contains(change.object))
            scene()->setTransform(change.object, change.*transform);
    }
}

}  // namespace grip3d
