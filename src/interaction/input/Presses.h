#pragma once

#include "interaction/handles/ValueHandles.h"
#include "interaction/input/ClickOrDrag.h"
#include "interaction/input/Interaction.h"

namespace grip3d {

/// A press that is not yet known to be a drag or a click. The router decides, as the pointer moves or goes up.
class UndecidedPress : public Interaction {
public:
    struct OnHandle {
        GizmoPose pose;
        HandleId id;
    };

    explicit UndecidedPress(const PointerInput& press)
        : Interaction(Kind::Undecided, press.button), gesture(press.position, press.device) {}

    ClickOrDrag gesture;
    std::function<std::shared_ptr<Interaction>()> drag;
    std::function<void()> click;
    /// The gizmo as it was drawn at the press. A press from another device would change its size.
    std::optional<OnHandle> handle;
    std::optional<ValuePart> valuePart;
};

/// The receiver of a press, and the interaction that it starts.
struct PressOutcome {
    enum class Taker { HostTool, ViewCube, Handle, Object, Nobody };
    Taker taker = Taker::Nobody;
    std::shared_ptr<Interaction> interaction;
};

/// Offers a press to the host's tool, the view cube, value handles, the gizmo and DirectTool, in that order.
PressOutcome offerPress(InputContext& context, const PointerInput& press);

/// The handle at `position` as the gizmo is drawn now, for the precision of `device`.
std::optional<UndecidedPress::OnHandle> handleAt(const EditContext& context, QPointF position, Device device);

/// A click that no tool has taken: the left button opens a field or selects, and the right one raises the context menu.
void plainClick(InputContext& context, const PointerInput& press);

}  // namespace grip3d
