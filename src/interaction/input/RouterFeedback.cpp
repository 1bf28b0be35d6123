// Router: hover, the cursor and the overlay.
#include "interaction/input/Router.h"

#include "interaction/navigation/ViewCube.h"

namespace grip3d {

const Router::Hover& Router::updateHover() {
    m_hover = {};
    if (!m_pointer || !isIdle() || m_view.scene().preview())
        return m_hover;
    if ((m_hover.cubePart = ViewCube(m_context.navigation).partAt(*m_pointer)))
        return m_hover;
    if (const auto on = handleAt(m_context.edit, *m_pointer, m_view.device))
        m_hover.handle = on->id;
    if (const auto hit = !m_hover.handle ? m_view.pickAt(*m_pointer) : std::nullopt)
        m_hover.object = hit->object;
    return m_hover;
}

Cursor Router::cursor() const {
    if (navigation())
        return m_navigation->cursor();
    if (active())
        return m_active->cursor();
    if (m_modifiers == Qt::NoModifier || !m_view.settings.navigationEnabled || m_hover.handle || m_hover.cubePart)
        return Cursor::Arrow;
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}) {
        if (const auto action = m_view.settings.bindings.actionFor(button, m_modifiers, m_view.camera().projection()))
            return cursorFor(*action);
    }
    return Cursor::Arrow;
}

void Router::drawGizmo(Overlay& overlay) const {
    std::optional<GizmoPose> pose = GizmoPose::of(m_context.edit);
    if (!pose)
        return;
    std::optional<HandleId> highlighted = m_hover.handle;
    if (const auto* undecided = dynamic_cast<const UndecidedPress*>(active().get()); undecided && undecided->handle) {
        pose->pixels = undecided->handle->pose.pixels;
        highlighted = undecided->handle->id;
    }
    // Another view, or the host, is editing.
    if (const Preview* preview = m_view.scene().preview()) {
        if (pose->tool == BoxTool)
            return;
        pose->pivot += preview->displacement.offsetAt(pose->pivot);
    }
    const GizmoView view(m_view, *pose, m_view.editable().limiter());
    drawBoxFrame(overlay, m_view, view);
    drawHandles(overlay, layOutHandles(view), m_view.theme(), highlighted, 0.55);
}

bool Router::showsHandles() const {
    const auto current = active();
    return !current || current->kind() == Interaction::Kind::Undecided || current->kind() == Interaction::Kind::Drag;
}

Overlay Router::overlay(const OverlayHook& hook) const {
    Overlay overlay;
    const Camera camera = m_view.camera();
    OverlayPainter painter(overlay, camera, m_view.theme());
    if (hook)
        hook(painter);
    if (HostTool* tool = m_view.settings.hostTool.get())
        tool->drawOverlay(painter);
    const auto current = active();
    // A drag on a handle draws the gizmo itself.
    if (showsHandles() && !dynamic_cast<const Editing*>(current.get()))
        drawGizmo(overlay);
    ViewCube(m_context.navigation).draw(overlay, m_hover.cubePart);
    for (const std::shared_ptr<Interaction>& each :
         std::array<std::shared_ptr<Interaction>, 3>{current, navigation(), gesture()}) {
        if (each)
            each->draw(overlay);
    }
    return overlay;
}

}  // namespace grip3d
