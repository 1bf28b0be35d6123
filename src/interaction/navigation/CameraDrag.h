#pragma once

#include "interaction/input/Contexts.h"
#include "interaction/touch/Fingers.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// The surface point at `position` or, over nothing, a point at a depth that suits the view.
Vec3 pointToHold(const NavigationContext& context, QPointF position);

/// A drag that moves the camera. One pointer performs the given action, and two fingers pan, pinch and twist.
class CameraDrag : public FingerDriven {
public:
    CameraDrag(NavigationContext& context, CameraAction action) : m_context(context), m_action(action) {}
    /// Orbits about `pivot`, whatever lies under the pointer.
    CameraDrag(NavigationContext& context, const Vec3& pivot)
        : m_context(context), m_action(CameraAction::Orbit), m_fixedPivot(pivot) {}

    void anchorAt(const Fingers& fingers) override;
    void follow(const Fingers& fingers) override;
    void draw(Overlay& overlay) const;
    CameraAction action() const { return m_action; }

private:
    Vec3 orbitPivotAt(QPointF position) const;
    Vec3 groundPointAt(QPointF position) const;
    Vec3 pointBetween(const Fingers& fingers) const;
    void followOne(QPointF position);
    void followTwo(const Fingers& fingers);

    NavigationContext& m_context;
    CameraAction m_action;
    std::optional<Vec3> m_fixedPivot;
    Vec3 m_grabbed = Vec3::Zero();
    Fingers m_first, m_last;
    Camera m_firstView, m_lastView;
    Winding m_twist;
    DeadZone m_twistZone = DeadZone::forTwist();
    double m_turned = 0;
};

}  // namespace grip3d
