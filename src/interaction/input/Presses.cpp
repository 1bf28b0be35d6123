#include "interaction/input/Presses.h"

#include "interaction/handles/HandleDrag.h"
#include "interaction/handles/ValueDrag.h"
#include "interaction/input/Fields.h"
#include "interaction/navigation/ViewCube.h"
#include "interaction/tools/Direct.h"
#include "interaction/tools/Selecting.h"

namespace grip3d {
namespace {

// Sends all input to the host's tool, until the button whose press it took is released.
class HostDrag : public InteractionIn<const ViewContext> {
public:
    HostDrag(const ViewContext& context, HostToolPointer tool, Qt::MouseButton button)
        : InteractionIn(context, Kind::Drag, button), m_tool(std::move(tool)) {}

    bool isOver() const override {
        return Interaction::isOver() || !m_tool.get() || context().settings.hostTool.get() != m_tool.get();
    }
    void cancel() override {
        const bool running = !isOver();
        end();
        if (running)
            m_tool.get()->cancel();
    }
    bool takesButton(Qt::MouseButton /*button*/) const override { return true; }
    void pointer(const PointerInput& input) override {
        if (isOwnRelease(input))
            end();
        m_tool.get()->pointer(input);
    }
    bool wheel(const WheelInput& input) override { return m_tool.get()->wheel(input); }

private:
    HostToolPointer m_tool;
};

std::shared_ptr<Interaction> pressHandle(InputContext& input, const PointerInput& press,
                                         const UndecidedPress::OnHandle& on) {
    EditContext& context = input.edit;
    auto undecided = std::make_shared<UndecidedPress>(press);
    undecided->handle = on;
    undecided->drag = [&context, press, on, revision = context.scene().changes().revision()] {
        // If the host has changed the scene since the press, the gizmo may have moved.
        const auto now =
            revision == context.scene().changes().revision() ? on : handleAt(context, press.position, press.device);
        return now ? dragHandle(context, now->pose, now->id, press) : nullptr;
    };
    undecided->click = [&input, press] {
        if (!input.openField(press.position, press.device))
            selectThroughHandle(input.edit, press.position, press.modifiers);
    };
    return undecided;
}

std::shared_ptr<Interaction> pressValuePart(InputContext& input, const PointerInput& press, const ValuePart& part) {
    auto undecided = std::make_shared<UndecidedPress>(press);
    undecided->valuePart = part;
    undecided->drag = [&input, press, part] { return dragValuePart(input.edit, part, press); };
    undecided->click = [&input, press] { input.openField(press.position, press.device); };
    return undecided;
}

std::shared_ptr<Interaction> pressObject(InputContext& input, const PointerInput& press) {
    EditContext& context = input.edit;
    const Channel channel = press.button == Qt::LeftButton ? MoveChannel : RotateChannel;
    // Alt is left to the camera, which could otherwise not be orbited over a scene that fills the view.
    if ((press.button != Qt::LeftButton && press.button != Qt::RightButton) ||
        press.modifiers.testFlag(Qt::AltModifier) || press.device == Device::Finger ||
        !context.settings.directChannels.testFlag(channel))
        return nullptr;
    const std::optional<SurfaceHit> hit = directTargetAt(context, press.position);
    if (!hit)
        return nullptr;
    // A click on a field must leave the selection alone.
    const bool waits = context.scene().node(hit->slot).is(State::InSelected) ||
                       fieldAt(context, layOutFields(context), press.position, press.device);
    if (!waits)
        selectForDrag(context, hit->object, press.modifiers);
    auto undecided = std::make_shared<UndecidedPress>(press);
    undecided->drag = [&context, press, grabbed = Hit(*hit)] {
        selectForDrag(context, grabbed.object, press.modifiers);
        return dragDirectly(context, press, grabbed);
    };
    undecided->click = [&input, press, waits] {
        if (waits || press.button == Qt::RightButton)
            plainClick(input, press);
    };
    return undecided;
}

}  // namespace

std::optional<UndecidedPress::OnHandle> handleAt(const EditContext& context, QPointF position, Device device) {
    const std::optional<GizmoPose> pose = GizmoPose::of(context);
    if (!pose)
        return std::nullopt;
    const auto id = pickHandle(layOutHandles(GizmoView(context, *pose, context.engine.selection().limiter())), position,
                               pickTolerance(device));
    return id ? std::optional(UndecidedPress::OnHandle{*pose, *id}) : std::nullopt;
}

PressOutcome offerPress(InputContext& context, const PointerInput& press) {
    using Taker = PressOutcome::Taker;
    if (const HostToolPointer tool = context.edit.settings.hostTool; tool.get() && tool.get()->pointer(press))
        return {Taker::HostTool, std::make_shared<HostDrag>(context.edit, tool, press.button)};
    if (press.button == Qt::LeftButton) {
        if (const std::optional<Vec3> part = ViewCube(context.navigation).partAt(press.position))
            return {Taker::ViewCube, pressViewCube(context.navigation, press, *part)};
        if (const std::optional<ValuePart> part =
                valuePartAt(context.edit, press.position, pickTolerance(press.device)))
            return {Taker::Handle, pressValuePart(context, press, *part)};
        if (const auto on = handleAt(context.edit, press.position, press.device))
            return {Taker::Handle, pressHandle(context, press, *on)};
    }
    const std::shared_ptr<Interaction> onObject = pressObject(context, press);
    return {onObject ? Taker::Object : Taker::Nobody, onObject};
}

void plainClick(InputContext& context, const PointerInput& press) {
    if (press.button == Qt::LeftButton && !context.openField(press.position, press.device))
        selectByClick(context.edit, press.position, press.modifiers);
    else if (press.button == Qt::RightButton)
        context.requestContextMenu(press.position);
}

}  // namespace grip3d
