#pragma once

#include "interaction/input/Presses.h"
#include "interaction/navigation/CameraDrag.h"
#include "interaction/tools/Direct.h"

#include <deque>

namespace grip3d {

class Router;

struct Tap {
    QPointF position;
    InputTime time;
};

/// One touch sequence, from the first finger down to the last one up, and the glide after it. Its role is decided
/// once, when a finger first moves.
class TouchGesture : public InteractionIn<InputContext> {
public:
    /// `lastTap` outlives the gesture, and is used to detect a double tap.
    TouchGesture(InputContext& context, Router& router, std::optional<Tap>& lastTap, bool stopsGlide)
        : InteractionIn(context, Kind::Drag), m_router(router), m_lastTap(lastTap), m_mayTap(!stopsGlide) {}

    void touch(const TouchInput& input);
    /// False while the fingers are left to the host's own navigation.
    bool isUsed() const;
    /// Where the first finger is, while it edits.
    std::optional<QPointF> editingFinger() const;
    bool isGliding() const { return m_role == Role::Gliding; }
    void cancel() override;
    std::optional<InputTime> deadline() const override;
    void tick(InputTime now) override;
    void draw(Overlay& overlay) const override;

private:
    enum class Role {
        Undecided,
        Held,     // a long press, which can still become a box
        Pointer,  // the first finger stands in for the mouse
        Object,
        Camera,
        Gliding,
        Ignored  // until all fingers lift
    };
    struct Finger {
        int id;
        QPointF position;
        ClickOrDrag gesture;
        InputTime landed;
        QPointF slowed;  // where it would be if precision mode slowed the finger itself
    };

    /// The first two fingers, where they are and where they landed.
    Fingers positions() const;
    Fingers starts() const;
    PointerInput asPointer(PointerInput::Kind kind, QPointF position) const;
    FingerDriven* driven();
    void firstFingerDown();
    bool isDrag() const;
    /// Whether a finger that has landed on a handle may still be the first of a pinch.
    bool awaitsSecondFinger() const;
    void moved();
    void decide();
    void lift(const TouchInput& input);
    void secondFingerTapped();
    void add(const TouchInput& input);
    void lastFingerUp();
    void tap();
    void startGlide();

    Router& m_router;
    std::optional<Tap>& m_lastTap;
    bool m_mayTap;
    Role m_role = Role::Undecided;
    std::vector<Finger> m_fingers;
    std::vector<int> m_palms;
    size_t m_mostFingers = 0;
    QPointF m_firstPosition;
    InputTime m_began{}, m_now{};
    bool m_wasHeld = false;
    bool m_onHandle = false;
    bool m_onDirectTarget = false;
    std::shared_ptr<FingerEdit> m_edit;
    std::optional<CameraDrag> m_cameraDrag;
    std::deque<Tap> m_trail;
    QPointF m_glidePosition, m_glideVelocity;
    Camera m_glideView;
};

}  // namespace grip3d
