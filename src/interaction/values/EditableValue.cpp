#include "interaction/values/EditableValue.h"

namespace grip3d {

std::function<bool()> whileUnmoved(const ViewContext& context, const QList<Change>& changes) {
    const auto worldOfFirst = [&context, first = changes.first().object] {
        return Mat4(context.scene().node(context.scene().table().find(first)).world.matrix());
    };
    // The objects are compared only after the scene has changed.
    return [&context, changes, worldOfFirst, world = worldOfFirst(), scene = QPointer<Scene>(&context.publicScene()),
            checked = std::optional<quint64>()]() mutable {
        const SceneData& data = context.scene();
        const auto isInPlace = [&](const Change& change) {
            const Slot slot = data.table().find(change.object);
            return slot != rootSlot && data.node(slot).transform == change.after;
        };
        if (scene != &context.publicScene() || data.preview())
            return false;
        if (checked != data.changes().revision() && worldOfFirst() == world && std::ranges::all_of(changes, isInPlace))
            checked = data.changes().revision();
        return checked == data.changes().revision();
    };
}

EditableValue correctionOf(EditContext& context, Grip grip, const FinishedEdit& done) {
    const Motion& motion = done.displacement.motion();
    // A trackball has two numbers while it is dragged, and afterwards its angle.
    if (grip.channel == RotateChannel && !grip.gauge)
        grip.rotationAxis = motion.rotation.axis();
    const auto reading = [grip, point = done.edit.pivot](const Motion& total) { return readingOf(grip, total, point); };
    return {grip, motion, reading(motion), whileUnmoved(context, done.edit.changes),
            [&context, done, reading](const Motion& total) {
                return context.engine.amend(done, total,
                                            [&](const Motion& allowed) { reportTyped(context, reading(allowed)); });
            }};
}

}  // namespace grip3d
