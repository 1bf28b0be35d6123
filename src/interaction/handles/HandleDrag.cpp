#include "interaction/handles/HandleDrag.h"

namespace grip3d {
namespace {

class HandleDrag : public GripEdit {
public:
    HandleDrag(EditContext& context, const PointerInput& press, const EditOptions& options, const Grip& grip,
               GizmoPose pose, const HandleId& id, Vec3 spoke)
        : GripEdit(context, Kind::Drag, press.button, press.position, {options}, grip),
          m_pose(std::move(pose)),
          m_id(id),
          m_spoke(std::move(spoke)) {}

    void draw(Overlay& overlay) const override {
        const Motion& motion = session().displacement.motion();
        GizmoPose pose = m_pose;
        pose.pivot += motion.translation;
        pose.stretch = motion.scale.cwiseAbs();
        if (pose.tool == BoxTool) {
            const Vec3 fixed = pose.scaleFrame.conjugate() * (session().edit.pivot - m_pose.pivot);
            pose.box = {fixed + (pose.box.min() - fixed).cwiseProduct(pose.stretch),
                        fixed + (pose.box.max() - fixed).cwiseProduct(pose.stretch)};
        } else if (m_id.handle == GizmoHandle::RotateFree) {
            pose.frame = Quat(motion.rotation) * pose.frame;
        }
        GripEdit::draw(overlay);
        const GizmoView view(context(), pose, session().target->limiter());
        std::vector<Handle> handles = layOutHandles(view);
        if (grip().rotationAxis)
            std::erase_if(handles, [this](const Handle& handle) { return handle.id == m_id; });
        drawBoxFrame(overlay, view);
        for (const std::optional<Label>& label : boxLabels(context(), view)) {
            if (label)
                overlay.label(*label);
        }
        drawHandles(overlay, handles, context().theme(), m_id, 0.22);
        if (grip().rotationAxis && isInFront(view.camera, pose.pivot))
            drawSweep(overlay, view, m_id.handle, *grip().rotationAxis, m_spoke, motion.rotation.angle());
    }

private:
    GizmoPose m_pose;
    HandleId m_id;
    Vec3 m_spoke;
};

Grip gripHandle(const GizmoView& view, const HandleId& id, QPointF pointer) {
    using enum GizmoHandle;
    if (view.pose.tool == BoxTool)
        return gripBoxHandle(view, id);
    if (id.handle == ScaleUniform || indexIn(scaleRods, id.handle) || indexIn(scalePlanes, id.handle))
        return gripScaleHandle(view, id.handle, pointer);
    if (id.handle == RotateView || id.handle == RotateFree || indexIn(rotateRings, id.handle))
        return gripRotateHandle(view, id.handle);
    return gripMoveHandle(view, id.handle, pointer);
}

}  // namespace

std::shared_ptr<Editing> dragHandle(EditContext& context, const GizmoPose& pose, const HandleId& id,
                                    const PointerInput& press) {
    const GizmoView view(context, pose, context.engine.selection().limiter());
    if (context.engine.selection().isEmpty() ||
        !isInFront(view.camera, pose.tool == BoxTool ? boxPoint(pose, id) : pose.pivot))
        return nullptr;
    Grip grip = gripHandle(view, id, press.position);
    EditOptions options;
    if (const std::optional<PlacedJoint> joint = context.editable().joint(context.scene())) {
        grip.gauge = gaugeOf(*joint, pose.pivot);
        options.pivot = pose.pivot;
    }
    options.frame = pose.scaleFrame;
    if (pose.tool == BoxTool)
        options.pivot = boxPoint(pose, id, -1);
    const Vec3 spoke = grip.rotationAxis ? grabbedSpoke(view, *grip.rotationAxis, press.position) : Vec3::Zero();
    return std::make_shared<HandleDrag>(context, press, options, grip, pose, id, spoke);
}

}  // namespace grip3d
