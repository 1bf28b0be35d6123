#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/input/KeyMeaning.h"
#include "interaction/tools/Grip.h"
#include "interaction/values/EditableValue.h"

namespace grip3d {

/// An edit that one pointer drives through a Grip. It implements what handles, modal keys and direct drags share:
/// precision, snapping, typed values, nudges, the base point, the read-out and camera changes during the drag.
class GripEdit : public Editing {
public:
    /// Without a pointer, it starts to follow the first one that it sees.
    GripEdit(EditContext& context, Kind kind, Qt::MouseButton button, std::optional<QPointF> pointer, EditPlan plan,
             Grip grip);

    void start() override;
    bool takesButton(Qt::MouseButton button) const override { return m_pickingBase && button == Qt::LeftButton; }
    void pointer(const PointerInput& input) override;
    void skipTo(QPointF position) override;
    bool takesKey(const KeyInput& input) const override;
    void key(const KeyInput& input) override;
    void setModifiers(Qt::KeyboardModifiers modifiers) override;
    void type(QChar letter) override;
    void perform(Command command) override;
    void repeatUpdate() override { apply(); }
    void draw(Overlay& overlay) const override;
    Cursor cursor() const override { return m_pickingBase ? Cursor::Pick : Cursor::Arrow; }

protected:
    /// Whether a command means something to this edit.
    virtual bool acceptsCommand(Command command) const;
    virtual void applyCommand(Command command);
    /// The numbers of the read-out.
    virtual Reading reading() const;
    /// The value with which the user can amend this edit, once it is `done`.
    virtual std::optional<EditableValue> correction(const FinishedEdit& done) const;
    /// Continues with another grip, as if its value had been `value` when the pointer was at `since`.
    void setGrip(Grip grip, std::optional<QPointF> since, const Vec3& value = Vec3::Zero());
    /// Lets the user pick the point that snaps, and then moves by that.
    void pickBase();

    void clearTyped() { m_typed = {}; }
    void confirm();
    void apply();

    const Grip& grip() const { return m_grip; }
    const std::optional<QPointF>& pointerPosition() const { return m_pointer; }
    const Vec3& trackedValue() const { return m_value; }
    bool isPickingBase() const { return m_pickingBase; }
    const QString& readout() const { return m_readout; }
    bool isRefused() const { return !m_error.isEmpty(); }
    bool hasPickedBase() const { return m_basePicked; }
    /// Whether `input` is a click. A finger clicks as it lifts, so that it can first slide to the right place.
    static bool isClick(const PointerInput& input);
    /// The pointer position from which the drag is measured: where the edit began, unless the camera has moved.
    const std::optional<QPointF>& gripOrigin() const { return m_gripOrigin; }

private:
    struct Anchor {
        Camera camera;
        QPointF pointer;
        Vec3 value;
        double gain;
    };

    std::optional<Command> commandOf(const KeyInput& input) const;
    std::optional<QChar> letterOf(const KeyInput& input) const;
    double currentGain() const;
    void follow(QPointF position, double gain);
    void nudge(Nudge step);
    Motion draggedMotion() const;
    void finishPickingBase();

    EditPlan m_plan;
    Grip m_grip;
    std::optional<Anchor> m_anchor;
    std::optional<QPointF> m_pointer, m_gripOrigin;
    Qt::KeyboardModifiers m_modifiers;
    Vec3 m_value = Vec3::Zero();
    Vec3 m_nudged = Vec3::Zero();
    TypedEntry m_typed;
    QString m_readout, m_error;
    bool m_pickingBase = false;
    bool m_basePicked = false;
    std::optional<Snap> m_baseCandidate;
};

/// The axis of an unconstrained rotation: towards the viewer, or the only one that the limits allow.
Vec3 freeRotationAxis(const ViewContext& context, const Limiter& limiter);

/// The axis of `frame`, among `axes`, that an arrow key points along as the camera sees it.
Vec3 nudgeDirection(const Camera& camera, const Quat& frame, Axes axes, Nudge nudge);

}  // namespace grip3d
