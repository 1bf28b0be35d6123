#pragma once

#include "interaction/input/ClickOrDrag.h"
#include "interaction/input/Interaction.h"
#include "interaction/navigation/CameraDrag.h"

namespace grip3d {

Cursor cursorFor(CameraAction action);

/// Handles the buttons that no tool has taken, which move the camera as the bindings say. A single button released
/// without a drag is a click. With navigation disabled, it only detects such clicks.
class NavigationDrag : public InteractionIn<NavigationContext> {
public:
    using Click = std::function<void(const PointerInput&)>;
    /// `ignored` is the button of another drag in progress, and does not count as part of a chord.
    NavigationDrag(NavigationContext& context, const PointerInput& press, Qt::MouseButtons ignored, Click click);

    void pointer(const PointerInput& input) override;
    void draw(Overlay& overlay) const override;
    Cursor cursor() const override;
    /// Whether the pointer is moving the camera, or may be moving the host's.
    bool movesCamera() const { return m_gesture.isDrag() && (m_drag || !context().settings.navigationEnabled); }
    Qt::MouseButtons buttons() const { return m_buttons; }

private:
    void bind(const PointerInput& input);

    PointerInput m_press;
    Qt::MouseButtons m_ignored, m_buttons;
    Click m_click;
    std::optional<CameraDrag> m_drag;
    ClickOrDrag m_gesture;
};

}  // namespace grip3d
