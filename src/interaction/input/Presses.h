#pragma once

#include "interaction/handles/Gizmo.h"
#include "interaction/input/Interaction.h"

namespace grip3d {

/// A press that is not yet known to be a drag or a click. The router decides, as the pointer moves or goes up.
class UndecidedPress : public Interaction {
public:
    struct OnHandle {
        GizmoPose pose;
        HandleId id;
    };

    UndecidedPress(Context& context, const PointerInput& input)
        : Interaction(context, Kind::Undecided, input.button), press(input) {}

    PointerInput press;
    std::function<std::shared_ptr<Interaction>()> drag;
    std::function<void()> click;
    /// The gizmo stays as it was drawn, although the press may have come from another device.
    std::optional<OnHandle> handle;
};

/// Who has taken a press, and what that begins.
struct PressOutcome {
    enum class Taker { HostTool, ViewCube, Handle, Object, Nobody };
    Taker taker = Taker::Nobody;
    std::shared_ptr<Interaction> interaction;
};

/// Offers a press to the host's tool, the view cube, the handles and DirectTool, in that order.
PressOutcome offerPress(Context& context, const PointerInput& press);

/// The handle at `position` as the gizmo is drawn now, for the precision of `device`.
std::optional<UndecidedPress::OnHandle> handleAt(const Context& context, QPointF position, Device device);

/// A click that no tool has taken: the left button selects, and the right one raises the context menu.
void plainClick(Context& context, const PointerInput& press);

}  // namespace grip3d
