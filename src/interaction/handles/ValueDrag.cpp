#include "interaction/handles/ValueDrag.h"

#include "interaction/tools/GripEdit.h"
#include "manipulation/ValueTarget.h"
#include "scene/Attributes.h"

namespace grip3d {
namespace {

class SurfaceTracker : public ScreenGoalTracker {
public:
    SurfaceTracker(const ViewContext& context, Vec3 point) : m_context(context), m_point(std::move(point)) {}

private:
    Vec3 pointAt(const Vec3& value) const override { return m_point + value; }
    Vec3 valueFor(const Camera& /*camera*/, QPointF goal, double /*travel*/) override {
        const std::optional<SurfaceHit> hit = m_context.pickAt(goal);
        return hit ? Vec3(hit->point - m_point) : Vec3::Constant(qQNaN());
    }

    const ViewContext& m_context;
    Vec3 m_point;
};

std::shared_ptr<Tracker> trackerOf(const ViewContext& context, const PartView& view, QPointF pointer) {
    using enum HandleTracker::Kind;
    const GizmoView& gizmo = view.gizmo();
    switch (view.gauge().tracker().kind) {
    case Line: return gripMoveHandle(gizmo, GizmoHandle::TranslateX, pointer).tracker;
    case Plane:
        if (view.shape() == HandleShape::AxisPlane)
            return gripMoveHandle(gizmo, GizmoHandle::TranslateXY, pointer).tracker;
        return trackMove(gizmo.pose.pivot, gizmo.pose.pivot, Subspace(gizmo.pose.frame, XAxis | YAxis));
    case Surface: return std::make_shared<SurfaceTracker>(context, gizmo.pose.pivot);
    case Circle:
        if (isRing(view.shape()))
            return gripRotateHandle(gizmo, GizmoHandle::RotateX).tracker;
        return trackOnEllipse(view.ellipse(), view.gauge());
    case Scale: return gripScaleHandle(gizmo, GizmoHandle::ScaleX, pointer).tracker;
    case Free: break;
    }
    return gripMoveHandle(gizmo, GizmoHandle::TranslateView, pointer).tracker;
}

EditPlan planOf(EditContext& context, const ValuePart& part, const std::shared_ptr<Gauge>& gauge,
                std::optional<UndoGroup> group) {
    const auto target = std::make_shared<ValueTarget>(context.engine, part.handle, part.index, gauge);
    return {{target->text(), gauge->channel(), {}, {}, {}, {}}, target, gauge, group};
}

// The handle or its bound property may have rounded or limited what the drag asked for.
Reading presentReading(const ValuePart& part, const Gauge& gauge) {
    const QList<HandlePart>& parts = part.handle->parts();
    return readingOf(gauge, (part.index < parts.size() ? parts[part.index].tracker : gauge.tracker()).coordinates);
}

class ValueDrag : public GripEdit {
public:
    ValueDrag(EditContext& context, const PointerInput& press, ValuePart part, const Grip& grip, const PartView& view)
        : GripEdit(context, Kind::Drag, press.button, press.position, planOf(context, part, grip.gauge, {}), grip),
          m_part(std::move(part)) {
        if (isRing(view.shape()) && grip.rotationAxis)
            m_sweep = {view.gizmo().pose, grabbedSpoke(view.gizmo(), *grip.rotationAxis, press.position)};
    }

    void pointer(const PointerInput& input) override {
        if (placementOf(context(), *m_part.handle))
            GripEdit::pointer(input);
        else
            cancel();
    }

    void draw(Overlay& overlay) const override {
        if (m_sweep && isInFront(context().camera(), m_sweep->pose.pivot))
            drawSweep(overlay, GizmoView(context(), m_sweep->pose, session().target->limiter()), GizmoHandle::RotateX,
                      axisOf(grip().frame, 0), m_sweep->spoke, session().displacement.motion().rotation.angle());
        GripEdit::draw(overlay);
    }

private:
    struct Sweep {
        GizmoPose pose;
        Vec3 spoke;
    };

    // A nudge would take a point off its surface.
    bool acceptsCommand(Command command) const override {
        return editsValue(command) ||
               (nudgeOf(command) && grip().gauge->tracker().kind != HandleTracker::Kind::Surface);
    }
    Reading reading() const override { return presentReading(m_part, *grip().gauge); }
    std::optional<EditableValue> correction(const FinishedEdit& done) const override {
        return editableValueOf(context(), m_part, done.group);
    }

    ValuePart m_part;
    std::optional<Sweep> m_sweep;
};

}  // namespace

std::shared_ptr<Editing> dragValuePart(EditContext& context, const ValuePart& part, const PointerInput& press) {
    const std::optional<AffineMatrix> toWorld = placementOf(context, part);
    if (!toWorld || part.handle->edit)
        return nullptr;
    const PartView view(context, *part.handle, part.index, *toWorld);
    if (!view.isInFront())
        return nullptr;
    Grip grip = gripOf(std::make_shared<Gauge>(view.gauge()));
    grip.tracker = trackerOf(context, view, press.position);
    return std::make_shared<ValueDrag>(context, press, part, grip, view);
}

std::optional<EditableValue> editableValueOf(EditContext& context, const ValuePart& part,
                                             std::optional<UndoGroup> group) {
    const std::optional<AffineMatrix> toWorld = placementOf(context, part);
    if (!toWorld || part.handle->edit)
        return std::nullopt;
    const auto gauge = std::make_shared<Gauge>(PartView(context, *part.handle, part.index, *toWorld).gauge());
    const auto isCurrent = [&context, part, value = part.handle->value(), property = part.handle->property] {
        return placementOf(context, part) && !part.handle->edit && isSameData(part.handle->value(), value) &&
               part.handle->property == property;
    };
    const auto set = [&context, part, gauge, group](const Motion& motion) {
        return context.engine.perform(planOf(context, part, gauge, group), motion,
                                      [&](const Motion&) { reportTyped(context, presentReading(part, *gauge)); });
    };
    return EditableValue{gripOf(gauge), {}, presentReading(part, *gauge), isCurrent, set, part.handle.get()};
}

}  // namespace grip3d
