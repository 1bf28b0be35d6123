#pragma once

#include "interaction/input/Interaction.h"
#include "interaction/touch/Fingers.h"

namespace grip3d {

/// Returns what DirectTool would grab at `position`. Returns nothing in another tool or selection mode, or on a
/// locked object.
std::optional<SurfaceHit> directTargetAt(const ViewContext& context, QPointF position);

/// The left button moves the selection by the point of `hit`, or drives the joints above its object. The right button
/// rotates the selection.
std::shared_ptr<Editing> dragDirectly(EditContext& context, const PointerInput& press, const Hit& hit);

/// Scales the selection about the point under the pointer, one edit for a burst of notches.
std::shared_ptr<Editing> scaleByWheel(EditContext& context, const Vec3& point);

/// Moves, rotates and scales the selection with fingers. It stays one edit as fingers are added and lifted.
class FingerEdit : public Editing, public FingerDriven {
public:
    FingerEdit(EditContext& context, Vec3 grabbed) : Editing(context, Kind::Drag), m_grabbed(std::move(grabbed)) {}

    void start() override;
    void anchorAt(const Fingers& fingers) override;
    void follow(const Fingers& fingers) override;
    void repeatUpdate() override { follow(Fingers(m_fingers)); }
    /// Commits the edit, and leaves its read-out as a field.
    void confirm();
    void draw(Overlay& overlay) const override;

private:
    QPointF readoutPosition() const;
    /// The middle of the fingers on the plane, and the vector from the first to the second.
    std::pair<Vec3, Vec3> onPlane(const Fingers& fingers) const;

    Camera m_camera;
    Fingers m_fingers;
    Vec3 m_normal = Vec3::UnitZ();
    Vec3 m_grabbed;  // the point of the plane that was under the fingers at anchorAt()
    Vec3 m_span = Vec3::Zero();
    Motion m_before, m_motion;
    Winding m_twist;
    DeadZone m_twistZone = DeadZone::forTwist(), m_pinchZone = DeadZone::forPinch();
    QString m_readout;
};

}  // namespace grip3d
