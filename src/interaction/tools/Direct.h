#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/touch/Fingers.h"

namespace grip3d {

/// What DirectTool would grab at `position`. Nothing in another tool, or on a locked object.
std::optional<SurfaceHit> directTargetAt(const ViewContext& context, QPointF position);

/// The left button moves the selection by the `grabbed` point, and the right one turns it.
std::shared_ptr<Editing> dragDirectly(EditContext& context, const PointerInput& press, const Vec3& grabbed);

/// Scales the selection about the point under the pointer, one edit for a burst of notches.
std::shared_ptr<Editing> scaleByWheel(EditContext& context, const Vec3& point);

/// Moves, twists and pinches the selection, as one edit however the fingers come and go.
class FingerEdit : public Editing, public FingerDriven {
public:
    FingerEdit(EditContext& context, Vec3 grabbed) : Editing(context, Kind::Drag), m_held(std::move(grabbed)) {}

    void start() override;
    void anchorAt(const Fingers& fingers) override;
    void follow(const Fingers& fingers) override;
    void draw(Overlay& overlay) const override;

private:
    /// The middle of the fingers on the plane, and the vector from the first to the second.
    std::pair<Vec3, Vec3> onPlane(const Fingers& fingers) const;

    Camera m_camera;
    Fingers m_fingers;
    Vec3 m_normal = Vec3::UnitZ();
    Vec3 m_held;  // a point of the plane, under the fingers when they took hold
    Vec3 m_span = Vec3::Zero();
    Motion m_before, m_motion;
    Winding m_twist;
    DeadZone m_twistZone = DeadZone::forTwist(), m_pinchZone = DeadZone::forPinch();
    QString m_readout;
};

}  // namespace grip3d
