#include "interaction/navigation/NavigationDrag.h"

namespace grip3d {

Cursor cursorFor(CameraAction action) {
    if (action == CameraAction::Zoom)
        return Cursor::Zoom;
    return action == CameraAction::Pan || action == CameraAction::GroundPan ? Cursor::Pan : Cursor::Orbit;
}

NavigationDrag::NavigationDrag(NavigationContext& context, const PointerInput& press, Qt::MouseButtons ignored,
                               Click click)
    : InteractionIn(context, Kind::Drag),
      m_press(press),
      m_ignored(ignored),
      m_click(std::move(click)),
      m_gesture(press.position, press.device) {
    bind(press);
    // Only a lone left or right button can be a click.
    if (m_buttons != Qt::LeftButton && m_buttons != Qt::RightButton)
        m_gesture.makeDrag();
}

void NavigationDrag::bind(const PointerInput& input) {
    m_buttons = input.buttons & ~m_ignored;
    m_drag.reset();
    if (!context().settings.navigationEnabled)
        return;
    if (const auto action =
            context().settings.bindings.actionFor(m_buttons, input.modifiers, context().camera().projection()))
        m_drag.emplace(context(), *action).anchorAt({input.position});
}

void NavigationDrag::pointer(const PointerInput& input) {
    if (input.kind == PointerInput::Kind::Press)
        m_gesture.makeDrag();
    if (m_gesture.follow(input.position) && m_drag)
        m_drag->follow({input.position});
    if (input.kind == PointerInput::Kind::Move || isOver())
        return;
    m_ignored.setFlag(input.button, false);
    bind(input);
    if (m_buttons)
        return;
    end();
    if (!m_gesture.isDrag())
        m_click(m_press);
}

void NavigationDrag::draw(Overlay& overlay) const {
    if (m_drag && m_gesture.isDrag())
        m_drag->draw(overlay);
}

Cursor NavigationDrag::cursor() const {
    if (!m_drag)
        return Cursor::Arrow;
    return cursorFor(m_drag->action()) == Cursor::Pan ? Cursor::Panning : cursorFor(m_drag->action());
}

}  // namespace grip3d
