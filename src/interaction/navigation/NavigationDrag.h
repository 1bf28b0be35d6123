#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/navigation/CameraDrag.h"

namespace grip3d {

Cursor cursorFor(CameraAction action);

/// Buttons that no tool has taken. They move the camera as the bindings say; one that goes up again without a drag
/// or a chord is a click.
class NavigationDrag : public Interaction {
public:
    using Click = std::function<void(const PointerInput&)>;
    /// `ignored` holds a drag of its own, and is no part of a chord.
    NavigationDrag(Context& context, const PointerInput& press, Qt::MouseButtons ignored, Click click);

    void pointer(const PointerInput& input) override;
    void draw(Overlay& overlay) const override;
    Cursor cursor() const override;
    bool movesCamera() const { return m_drag && m_moved; }
    Qt::MouseButtons buttons() const { return m_buttons; }

private:
    void bind(const PointerInput& input);

    PointerInput m_press;
    Qt::MouseButtons m_ignored, m_buttons;
    Click m_click;
    std::optional<CameraDrag> m_drag;
    bool m_moved = false;
};

}  // namespace grip3d
