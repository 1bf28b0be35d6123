// Router: hover, the cursor and the overlay.
#include "interaction/input/Router.h"

#include "interaction/input/Fields.h"
#include "interaction/navigation/ViewCube.h"
#include "interaction/tools/Elements.h"
#include "interaction/tools/ObjectLabels.h"

namespace grip3d {

const Router::Hover& Router::updateHover() {
    m_hover = {};
    m_hover.heldButtons = m_buttonPresses.held();
    m_hover.touchModes = m_touchModes;
    if (active())
        m_hover.element = m_active->hoveredElement();
    if (!m_pointer || !isIdle() || m_view.scene().preview())
        return m_hover;
    if ((m_hover.cubePart = ViewCube(m_context.navigation).partAt(*m_pointer)))
        return m_hover;
    const std::vector<Field> fields = layOutFields(m_context.edit);
    m_hover.field = fieldAt(m_view, fields, *m_pointer, m_view.device);
    m_hover.isOnButton = m_hover.field && fields[*m_hover.field].action;
    if (m_hover.field || (m_hover.valuePart = valuePartAt(m_view, *m_pointer, pickTolerance(m_view.device))))
        return m_hover;
    if (const auto on = handleAt(m_context.edit, *m_pointer, m_view.device))
        m_hover.handle = on->id;
    else if (const std::optional<Element::Kind> kind = selectedKind(m_view))
        m_hover.element = elementAt(m_view, *m_pointer, *kind, m_view.device);
    else if (const auto hit = m_view.pickAt(*m_pointer))
        m_hover.object = hit->object;
    return m_hover;
}

Cursor Router::cursor() const {
    if (navigation())
        return m_navigation->cursor();
    if (active())
        return m_active->cursor();
    if (m_hover.field)
        return m_hover.isOnButton ? Cursor::Arrow : Cursor::Text;
    if (m_modifiers == Qt::NoModifier || !m_view.settings.navigationEnabled || m_hover.handle || m_hover.valuePart ||
        m_hover.cubePart)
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
    drawBoxFrame(overlay, view);
    drawHandles(overlay, layOutHandles(view), m_view.theme(), highlighted, 0.55);
}

void Router::drawFields(Overlay& overlay) const {
    std::vector<Field> fields = layOutFields(m_context.edit);
    if (m_hover.field && *m_hover.field < fields.size())
        fields[*m_hover.field].label.border = m_view.theme().highlight;
    // A hovered part shows all its numbers in place of its handle's label, unless the last drag's read-out shows them.
    const std::optional<Field> hovered = m_hover.valuePart ? fieldOf(m_context.edit, *m_hover.valuePart) : std::nullopt;
    if (const std::optional<Field> last = m_context.edit.lastValue.field(m_view);
        hovered && (!last || last->handle != hovered->handle)) {
        std::erase_if(fields, [&](const Field& each) { return each.handle == hovered->handle; });
        fields.push_back(*hovered);
    }
    for (const Field& field : fields)
        overlay.label(field.label);
}

bool Router::showsHandles() const {
    const auto current = active();
    return !current || (current->kind() != Interaction::Kind::Modal && current->kind() != Interaction::Kind::Mode &&
                        current->kind() != Interaction::Kind::Burst);
}

std::vector<ShapeOnMesh> Router::litShapes() const {
    const Session* session = m_context.edit.engine.session();
    if (!session || !session->mating.current)
        return active() ? m_active->litShapes() : std::vector<ShapeOnMesh>();
    return {session->mating.current->moving, session->mating.current->fixed};
}

Highlights Router::highlights() const {
    Highlights lit;
    for (const ShapeOnMesh& shape : litShapes()) {
        if (shape.patch != Patches::none)
            lit.patches.push_back({shape.object, shape.patch});
    }
    for (const Contact& contact : m_context.edit.manipulator.contacts())
        lit.objects.insert(lit.objects.end(), {contact.moved, contact.obstacle});
    return lit;
}

Overlay Router::overlay(const OverlayHook& hook) {
    Overlay overlay;
    const Camera camera = m_view.camera();
    OverlayPainter painter(overlay, camera, m_view.theme());
    drawObjectLabels(overlay, m_view, camera);
    drawElements(overlay, m_view, m_view.scene().selectedElements(), m_view.theme().selection);
    if (m_hover.element)
        drawElements(overlay, m_view, {*m_hover.element}, m_view.theme().highlight);
    for (const ShapeOnMesh& shape : litShapes())
        drawShape(overlay, m_view, shape, m_view.theme().highlight);
    if (hook)
        hook(painter);
    if (HostTool* tool = m_view.settings.hostTool.get())
        tool->drawOverlay(painter);
    const auto current = active();
    // A drag on a handle draws the gizmo itself.
    if (showsHandles() && !dynamic_cast<const Editing*>(current.get()))
        drawGizmo(overlay);
    const auto* undecided = dynamic_cast<const UndecidedPress*>(current.get());
    drawValueHandles(overlay, m_view, undecided ? undecided->valuePart : m_hover.valuePart);
    if (showsHandles() && (!current || current->kind() != Interaction::Kind::Field))
        drawFields(overlay);
    ViewCube(m_context.navigation).draw(overlay, m_hover.cubePart);
    for (const std::shared_ptr<Interaction>& each :
         std::array<std::shared_ptr<Interaction>, 3>{current, navigation(), gesture()}) {
        if (each)
            each->draw(overlay);
    }
    m_buttonPresses.draw(overlay, touchButtons(), m_view.theme());
    return overlay;
}

}  // namespace grip3d
