// The buttons that do for fingers what keys do.
#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/touch/TouchButtons.h"

namespace grip3d {

class Router;

constexpr int keypadColumns = 6;
constexpr int mostKeypadRows = 5;
constexpr int keypadDisplayHeight = 36;
constexpr QSize smallestKeypad =
    QSize(keypadColumns, mostKeypadRows) * TouchButton::smallestSide + QSize(0, keypadDisplayHeight);

/// Where the column is while it does not give way to a finger. It is empty if the column is not shown.
QRect homeOfTouchBar(const ViewContext& context);
/// A mode holds only while its button is shown, or it could not be switched off.
TouchModes touchModesInForce(const ViewContext& context);

/// Whether fingers may have `command`. A host takes one away by removing its keys, or through the tool.
bool isOffered(const ToolSettings& settings, Command command);

/// The column at the view's side: the modes, and what starts or cancels an edit. It gives way to a finger that drags
/// at `hand`.
TouchButtons layOutTouchBar(EditContext& context, TouchModes& modes, Router& router,
                            const std::shared_ptr<Interaction>& active, std::optional<QPointF> hand);

/// The keys that type into `active`, under a display of the value. Fingers beside them do nothing.
TouchButtons layOutKeypad(const ViewContext& context, const std::shared_ptr<Interaction>& active, const Typing& typing);

}  // namespace grip3d
