#include "interaction/navigation/NavigationDrag.h"

namespace grip3d {

Cursor cursorFor(CameraAction action) {
    if (action == CameraAction::Zoom)
        return Cursor::Zoom;
    return action == CameraAction::Pan || action == CameraAction::GroundPan ? Cursor::Pan : Cursor::Orbit;
}

NavigationDrag::NavigationDrag(Context& context, const PointerInput& press, Qt::MouseButtons ignored, Click click)
    : Interaction(context, Kind::Drag), m_press(press), m_ignored(ignored), m_click(std::move(click)) {
    bind(press);
    // Only a lone left or right button can be a click.
    m_moved = m_buttons != Qt::LeftButton && m_buttons != Qt::RightButton;
}

void NavigationDrag::bind(const PointerInput& input) {
    m_buttons = input.buttons & ~m_ignored;
    m_drag.reset();
    if (const auto action =
            context().settings.bindings.actionFor(m_buttons, input.modifiers, context().camera().projection()))
        m_drag.emplace(context(), *action).anchorAt({input.position});
}

void NavigationDrag::pointer(const PointerInput& input) {
    m_moved = m_moved || input.kind == PointerInput::Kind::Press ||
              length(input.position - m_press.position) > dragThreshold(input.device);
    if (movesCamera())
        m_drag->follow({input.position});
    if (input.kind == PointerInput::Kind::Move || isOver())
        return;
    m_ignored.setFlag(input.button, false);
    bind(input);
    if (m_buttons)
        return;
    end();
    if (!m_moved)
        m_click(m_press);
}

void NavigationDrag::draw(Overlay& overlay) const {
    if (movesCamera())
        m_drag->draw(overlay);
}

Cursor NavigationDrag::cursor() const {
    if (!m_drag)
        return Cursor::Arrow;
    return cursorFor(m_drag->action()) == Cursor::Pan ? Cursor::Panning : cursorFor(m_drag->action());
}

}  // namespace grip3d
