#include "panels/ActionLabels.h"

namespace grip3d {

ActionLabel ActionLabel::of(Tool tool) {
    switch (tool) {
    case TranslateTool: return {Icon::Move, tr("Move"), tr("Move with arrows and planes"), Qt::Key_M};
    case RotateTool: return {Icon::Rotate, tr("Rotate"), tr("Turn with rings"), Qt::Key_T};
    case ScaleTool: return {Icon::Scale, tr("Scale"), tr("Scale along axes, or evenly"), Qt::Key_L};
    case CombinedTool:
        return {Icon::Combined, tr("Combined"), tr("Move, rotate and scale with one set of handles"), Qt::Key_C};
    case BoxTool: return {Icon::Resize, tr("Resize Box"), tr("Pull one side while the opposite one stays"), Qt::Key_O};
    case DirectTool: return {Icon::Drag, tr("Drag"), tr("Drag the objects themselves"), Qt::Key_H};
    case SelectTool: break;
    }
    return {Icon::Select, tr("Select"), tr("Select without handles"), Qt::Key_V};
}

ActionLabel ActionLabel::of(Space space) {
    switch (space) {
    case WorldSpace: return {Icon::WorldAxes, tr("World"), tr("Handles follow the world's axes")};
    case LocalSpace: return {Icon::LocalAxes, tr("Local"), tr("Handles follow the active object's axes")};
    case ParentSpace: return {Icon::ParentAxes, tr("Parent"), tr("Handles follow the parent's axes")};
    case ViewSpace: return {Icon::ViewAxes, tr("View"), tr("Handles follow the screen")};
    case CustomSpace: break;
    }
    return {Icon::CustomAxes, tr("Custom"), tr("Handles follow custom axes")};
}

ActionLabel ActionLabel::of(Pivot pivot) {
    switch (pivot) {
    case CenterPivot: return {Icon::Center, tr("Centre"), tr("Turn and scale about the middle of the selection")};
    case ActiveOriginPivot:
        return {Icon::ActiveOrigin, tr("Origin"), tr("Turn and scale about the origin of the last object selected")};
    case IndividualOriginsPivot:
        return {Icon::OwnOrigins, tr("Each Origin"), tr("Turn and scale each object about its own origin")};
    case CustomPivot: break;
    }
    return {Icon::CustomPoint, tr("Picked Point"), tr("Turn and scale about the point that was picked")};
}

ActionLabel ActionLabel::of(SelectionMode mode) {
    switch (mode) {
    case FaceSelection: return {Icon::Face, tr("Select Faces"), tr("Clicks and boxes select faces")};
    case EdgeSelection: return {Icon::Edge, tr("Select Edges"), tr("Clicks and boxes select edges")};
    case VertexSelection: return {Icon::Vertex, tr("Select Vertices"), tr("Clicks and boxes select vertices")};
    case ObjectSelection: break;
    }
    return {Icon::Box, tr("Select Objects"), tr("Clicks and boxes select whole objects")};
}

ActionLabel ActionLabel::of(SnapTarget target) {
    switch (target) {
    case SnapToVertices: return {Icon::Vertex, tr("Snap to Vertices"), tr("Snap to corners and the centres of holes")};
    case SnapToEdges: return {Icon::Edge, tr("Snap to Edges"), tr("Snap to edges and their midpoints")};
    case SnapToFaces: return {Icon::Face, tr("Snap to Faces"), tr("Snap to any visible surface")};
    case SnapToMates:
        return {Icon::SnapToMate, tr("Snap to Mates"),
                tr("Drag a face onto a matching one to make them flush or coaxial")};
    case SnapToGrid: break;
    }
    return {Icon::Grid, tr("Snap to Grid"), tr("Snap to whole steps from the world's origin")};
}

ActionLabel ActionLabel::of(Projection projection) {
    if (projection == PerspectiveProjection)
        return {Icon::Perspective, tr("Perspective"), tr("Distant things look smaller"), Command::ToggleProjection};
    return {Icon::Orthographic, tr("Orthographic"), tr("Parallel lines stay parallel"), Command::ToggleProjection};
}

ActionLabel ActionLabel::of(DisplayStyle style) {
    switch (style) {
    case ShadedStyle: return {Icon::Shaded, tr("Shaded"), tr("Draw faces without edges")};
    case WireframeStyle: return {Icon::Wireframe, tr("Wireframe"), tr("Draw all edges, and no faces")};
    case XRayStyle: return {Icon::XRay, tr("X-Ray"), tr("See through all faces")};
    case ShadedWithEdgesStyle: break;
    }
    return {Icon::ShadedWithEdges, tr("Shaded with Edges"), tr("Draw faces and their visible edges")};
}

ActionLabel ActionLabel::of(Navigation navigation) {
    const auto like = [](const QString& program) {
        return ActionLabel{Icon::Mouse, program, tr("Orbit, pan and zoom as in %1").arg(program)};
    };
    switch (navigation) {
    case BlenderNavigation: return like(tr("Blender"));
    case MayaNavigation: return like(tr("Maya"));
    case SolidWorksNavigation: return like(tr("SolidWorks"));
    case FusionNavigation: return like(tr("Fusion"));
    case FreeCadNavigation: return like(tr("FreeCAD"));
    case RhinoNavigation: return like(tr("Rhino"));
    case MapNavigation: return {Icon::Mouse, tr("Map"), tr("Pan along the ground, and orbit about it")};
    case StandardNavigation: break;
    }
    return {Icon::Mouse, tr("Standard"), tr("The right button orbits, and the middle one pans")};
}

ActionLabel ActionLabel::of(StandardView view) {
    switch (view) {
    case FrontView: return {Icon::Front, tr("Front"), tr("Look from the front"), Command::ViewFront};
    case BackView: return {Icon::Back, tr("Back"), tr("Look from the back"), Command::ViewBack};
    case LeftView: return {Icon::Left, tr("Left"), tr("Look from the left"), Command::ViewLeft};
    case RightView: return {Icon::Right, tr("Right"), tr("Look from the right"), Command::ViewRight};
    case TopView: return {Icon::Top, tr("Top"), tr("Look from above"), Command::ViewTop};
    case BottomView: return {Icon::Bottom, tr("Bottom"), tr("Look from below"), Command::ViewBottom};
    case IsometricView: break;
    }
    return {Icon::Isometric, tr("Isometric"), tr("Look from a corner"), Command::ViewIsometric};
}

ActionLabel ActionLabel::of(SingleAction action) {
    using enum SingleAction;
    switch (action) {
    case Snap:
        return {
            Icon::Magnet, tr("Snap"),
            tr("Snap to steps and targets; %1 inverts it in a drag").arg(Bindings::modifierText(Qt::ControlModifier)),
            Qt::Key_N};
    case AlignToFaces:
        return {Icon::AlignToFace, tr("Align to Faces"), tr("Stand an object on the face that it snaps to")};
    case Collisions: return {Icon::Contact, tr("Stop at Contact"), tr("Parts stop where they touch others"), Qt::Key_K};
    case ShowGap: return {Icon::Gap, tr("Show Gap"), tr("Show how far a moved part is from the next one")};
    case Measure:
        return {Icon::Measure, tr("Measure"), tr("Click points, edges and faces for a distance, an angle or a radius"),
                QKeySequence(tr("Shift+M"))};
    case Mate:
        return {Icon::Mate, tr("Mate"), tr("Click a face of one part, and then the face that it goes to"), Qt::Key_J};
    case Fly: return {Icon::Fly, tr("Fly"), tr("Drag to look around, and move with keys"), Command::Fly};
    case PickPivot:
        return {Icon::PickPoint, tr("Pick Pivot"), tr("Click the point to turn and scale about"), Qt::Key_P};
    case PickGizmoFrame:
        return {Icon::CustomAxes, tr("Place Gizmo"), tr("Click a face or an edge for the pivot and the axes"),
                QKeySequence(tr("Shift+P"))};
    case FitAll: return {Icon::FitAll, tr("Fit All"), tr("Frame all that is visible"), Command::FitAll};
    case FitSelection:
        return {Icon::FitSelection, tr("Fit Selection"), tr("Frame the selection"), Command::FitSelection};
    case SelectAll: return {Icon::SelectAll, tr("Select All"), tr("Select all that is visible"), Command::SelectAll};
    case DropToGround:
        return {Icon::DropToGround, tr("Drop to Ground"), tr("Rest the selection on the ground"),
                QKeySequence(tr("Ctrl+Shift+L"))};
    case LayFlat:
        return {Icon::LayFlat, tr("Lay Flat"), tr("Click a face to lay its part on it"), QKeySequence(tr("Ctrl+L"))};
    case Duplicate:
        return {Icon::Duplicate, tr("Duplicate"), tr("Copy the selection in place"), QKeySequence(tr("Ctrl+D"))};
    case Remove: return {Icon::Delete, tr("Delete"), tr("Remove the selection"), Bindings::deleteKeys()};
    case Group: return {Icon::Group, tr("Group"), tr("Put the selection in a new group"), QKeySequence(tr("Ctrl+G"))};
    case Ungroup: break;
    }
    return {Icon::Ungroup, tr("Ungroup"), tr("Take the selected groups apart"), QKeySequence(tr("Ctrl+Shift+G"))};
}

void ActionLabel::setIconAndShortcut(QAction& action) const {
    action.setIcon(icon(subject));
    action.setAutoRepeat(false);
    if (const auto* shortcut = std::get_if<QKeySequence>(&key))
        action.setShortcut(*shortcut);
    else if (const auto* shortcuts = std::get_if<QList<QKeySequence>>(&key))
        action.setShortcuts(*shortcuts);
}

void ActionLabel::describe(QAction& action, const Bindings& bindings) const {
    const auto* command = std::get_if<Command>(&key);
    const QString keys = command ? bindings.keyText(*command) : action.shortcut().toString(QKeySequence::NativeText);
    // A menu shows the text after a tab in its shortcut column.
    action.setText(command && !keys.isEmpty() ? QString(text + u'\t' + keys) : text);
    action.setIconText(text);
    action.setStatusTip(tip);
    action.setToolTip((keys.isEmpty() ? text : tr("%1 (%2)").arg(text, keys)) + u'\n' + tip);
}

}  // namespace grip3d
