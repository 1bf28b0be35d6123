// Router: what the user sees of its state.
#include "interaction/input/Router.h"

#include "interaction/navigation/ViewCube.h"

namespace grip3d {

const Router::Hover& Router::updateHover() {
    m_hover = {};
    if (!m_pointer || !isIdle() || m_context.scene().preview())
        return m_hover;
    if ((m_hover.cubePart = ViewCube(m_context).partAt(*m_pointer)))
        return m_hover;
    if (const auto on = handleAt(m_context, *m_pointer, m_context.device))
        m_hover.handle = on->id;
    if (const auto hit = !m_hover.handle ? m_context.pickAt(*m_pointer) : std::nullopt)
        m_hover.object = hit->object;
    return m_hover;
}

Cursor Router::cursor() const {
    if (navigation())
        return m_navigation->cursor();
    if (active())
        return m_active->cursor();
    if (m_modifiers == Qt::NoModifier || m_hover.handle || m_hover.cubePart)
        return Cursor::Arrow;
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}) {
        if (const auto action =
                m_context.settings.bindings.actionFor(button, m_modifiers, m_context.camera().projection()))
            return cursorFor(*action);
    }
    return Cursor::Arrow;
}

void Router::drawGizmo(Overlay& overlay) const {
    std::optional<GizmoPose> pose = GizmoPose::of(m_context);
    if (!pose)
        return;
    std::optional<HandleId> lit = m_hover.handle;
    if (const auto* undecided = dynamic_cast<const UndecidedPress*>(active().get()); undecided && undecided->handle) {
        pose->pixels = undecided->handle->pose.pixels;
        lit = undecided->handle->id;
    }
    // Another view, or the host, is editing.
    if (const Preview* preview = m_context.scene().preview()) {
        if (pose->tool == BoxTool)
            return;
        pose->pivot += preview->displacement.offsetAt(pose->pivot);
    }
    const GizmoView view(m_context, *pose, m_context.engine.selection().limiter());
    drawBoxFrame(overlay, m_context, view);
    drawHandles(overlay, layOutHandles(view), m_context.theme(), lit, 0.55);
}

bool Router::showsHandles() const {
    const auto current = active();
    return !current || current->kind() == Interaction::Kind::Undecided || current->kind() == Interaction::Kind::Drag;
}

Overlay Router::overlay() const {
    Overlay overlay;
    const auto current = active();
    // A drag on a handle draws the gizmo itself.
    if (showsHandles() && !dynamic_cast<const Editing*>(current.get()))
        drawGizmo(overlay);
    ViewCube(m_context).draw(overlay, m_hover.cubePart);
    for (const std::shared_ptr<Interaction>& each :
         std::array<std::shared_ptr<Interaction>, 3>{current, navigation(), gesture()}) {
        if (each)
            each->draw(overlay);
    }
    return overlay;
}

}  // namespace grip3d
