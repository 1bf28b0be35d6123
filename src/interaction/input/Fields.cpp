#include "interaction/input/Fields.h"

#include "overlay/LabelImage.h"

namespace grip3d {
namespace {

QRectF boxIn(const ViewContext& context, const Label& label) {
    return boxOf(label, {context.settings.font, 1, context.camera().viewport()});
}

// Like a drag of the side at the high end of `axis`, so that a part on the ground stays there.
EditableValue dimensionOf(EditContext& context, const GizmoPose& pose, int axis) {
    HandleId side{GizmoHandle::BoxFace};
    side.side[axis] = 1;
    const Grip grip{ScaleChannel, pose.scaleSpace, pose.scaleFrame, axisAt(axis), {}, pose.box.sizes(), {}};
    const auto reading = [grip, point = pose.pivot](const Motion& motion) { return readingOf(grip, motion, point); };
    const auto isCurrent = [&context, axis, start = pose] {
        const std::optional<GizmoPose> now = GizmoPose::of(context);
        return now && now->tool == BoxTool && now->pivot == start.pivot &&
               now->box.sizes()[axis] == start.box.sizes()[axis];
    };
    const EditPlan plan{{{}, ScaleChannel, {}, boxPoint(pose, side, -1), pose.scaleFrame, {}}};
    return {grip, {}, reading({}), isCurrent, [&context, plan, reading](const Motion& motion) {
                return context.engine.perform(plan, motion,
                                              [&](const Motion& allowed) { reportTyped(context, reading(allowed)); });
            }};
}

void addBoxFields(EditContext& context, std::vector<Field>& fields) {
    const std::optional<GizmoPose> pose = context.settings.tool == BoxTool ? GizmoPose::of(context) : std::nullopt;
    if (!pose || pose->tool != BoxTool || context.scene().preview())
        return;
    const auto labels = boxLabels(context, GizmoView(context, *pose, context.editable().limiter()));
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<Label>& label = labels[axis])
            fields.push_back({*label, [&context, box = *pose, axis] { return dimensionOf(context, box, axis); }});
    }
}

// Buttons do what the keys do, for a pen or a finger.
void addMateButtons(EditContext& context, std::vector<Field>& fields) {
    if (!context.editable().freedom() || context.scene().preview())
        return;
    const QSizeF viewport = context.camera().viewport();
    const auto add = [&](const QString& text, Command command, double side, std::function<void()> action) {
        const QString key = context.device == Device::Mouse ? context.settings.bindings.keyText(command) : QString();
        Label label{key.isEmpty() ? text : Manipulator::tr("%1 (%2)").arg(text, key),
                    context.theme().text,
                    context.theme().panel,
                    {viewport.width() / 2 + 10 * side, viewport.height() - 12},
                    {0.5 - side / 2, 1}};
        label.border = context.theme().selection;
        fields.push_back({label, {}, nullptr, std::move(action)});
    };
    add(Manipulator::tr("Flip mate"), Command::FlipMate, -1, [&context] { context.manipulator.flipMate(); });
    add(Manipulator::tr("Release"), Command::Cancel, 1, [&context] { context.manipulator.releaseMates(); });
}

}  // namespace

std::vector<Field> layOutFields(EditContext& context) {
    std::vector<Field> fields;
    addBoxFields(context, fields);
    addMateButtons(context, fields);
    const std::optional<Field> last = context.lastValue.field(context);
    // A label that would cover an earlier one goes below it.
    std::vector<QRectF> taken;
    for (Field& field : valueHandleFields(context)) {
        if (last && last->handle == field.handle)
            continue;
        QRectF box = boxIn(context, field.label);
        for (size_t round = 0; round < taken.size(); ++round) {
            const auto other = std::ranges::find_if(taken, [&](const QRectF& each) { return each.intersects(box); });
            if (other == taken.end())
                break;
            field.label.position.ry() += other->bottom() - box.top();
            box.moveTop(other->bottom());
        }
        taken.push_back(box);
        fields.push_back(std::move(field));
    }
    if (last)
        fields.push_back(*last);
    return fields;
}

std::optional<size_t> fieldAt(const ViewContext& context, const std::vector<Field>& fields, QPointF position,
                              Device device) {
    // A finger needs a target of 44 pixels.
    const double margin = device == Device::Finger ? 9 : 0;
    for (size_t i = fields.size(); i-- > 0;) {
        if (boxIn(context, fields[i].label).adjusted(-margin, -margin, margin, margin).contains(position))
            return i;
    }
    return std::nullopt;
}

}  // namespace grip3d
