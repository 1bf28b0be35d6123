// The buttons that do for fingers what keys do.
#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/touch/TouchButtons.h"

namespace grip3d {

class Router;

constexpr int keypadDisplayHeight = 36;
constexpr QSize smallestKeypad(6 * TouchButton::smallestSide, 5 * TouchButton::smallestSide + keypadDisplayHeight);

/// Whether fingers may have `command`. A host takes one away by removing its keys, or through the tool.
bool isOffered(const ToolSettings& settings, Command command);

/// The column at the view's side: the modes, and what starts or cancels an edit. It gives way to a finger that drags
/// at `hand`.
TouchButtons layOutTouchBar(EditContext& context, TouchModes& modes, Router& router,
                            const std::shared_ptr<Interaction>& active, std::optional<QPointF> hand);

/// The keys that type into `active`, under a display of the value. Fingers beside them do nothing.
TouchButtons layOutKeypad(const ViewContext& context, const std::shared_ptr<Interaction>& active, const Typing& typing);

}  // namespace grip3d
