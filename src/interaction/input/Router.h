#pragma once

#include "interaction/navigation/NavigationDrag.h"
#include "interaction/touch/TouchGesture.h"

namespace grip3d {

/// A step of a pinch or a twist on a trackpad.
struct TrackpadInput {
    QPointF position;
    double magnification = 1;
    double clockwiseAngle = 0;
};

/// Gives each input to the one interaction that it is for. At most one tool is active; the camera can be moved
/// beside it.
class Router {
public:
    explicit Router(Context& context) : m_context(context) {}

    void pointer(const PointerInput& input);
    void pointerLeft();
    void wheel(const WheelInput& input);
    void touch(const TouchInput& input);
    void trackpad(const TrackpadInput& input);
    /// Returns whether the key was used.
    bool key(const KeyInput& input);
    /// Whether the key is needed now, even against the host's shortcuts.
    bool claimsKey(const KeyInput& input);
    /// The focus is lost, and with it any release.
    void interrupt();
    void cancelAll();

    std::optional<InputTime> deadline() const;
    void tick(InputTime now);

    /// Makes `interaction`, if any, the active one.
    void start(const std::shared_ptr<Interaction>& interaction);
    void setFlying(bool flying);
    bool isFlying() const;
    bool isBusy() const { return active() != nullptr; }
    /// Whether anything is running that a frame would show.
    bool isIdle() const { return !active() && !navigation() && !gesture(); }
    /// Whether it follows the pointer without a button, and so needs it outside the widget too.
    bool followsPointer() const { return active() && active()->kind() == Interaction::Kind::Modal; }

    /// What the pointer is over, as far as it shows.
    struct Hover {
        std::optional<HandleId> handle;
        std::optional<Vec3> cubePart;
        ObjectId object = 0;
        bool operator==(const Hover&) const = default;
    };
    const Hover& updateHover();
    bool showsHandles() const;
    Cursor cursor() const;
    Overlay overlay() const;

    // For a finger that stands in for the mouse.
    void route(const PointerInput& input);
    void cancelActive();
    void interruptActive();

private:
    template <typename Kind>
    static std::shared_ptr<Kind> running(const std::shared_ptr<Kind>& interaction) {
        return interaction && !interaction->isOver() ? interaction : nullptr;
    }
    // Callers hold what these return, since a slot may end or replace an interaction in the middle of its own call.
    std::shared_ptr<Interaction> active() const { return running(m_active); }
    std::shared_ptr<NavigationDrag> navigation() const { return running(m_navigation); }
    std::shared_ptr<TouchGesture> gesture() const { return running(m_gesture); }

    void dropLostButtons(const PointerInput& input);
    void press(const PointerInput& input);
    void decide(UndecidedPress& undecided, const PointerInput& input);
    void settle();
    bool isCancelKey(const KeyInput& input) const;
    bool idleKey(const KeyInput& input);
    void drawGizmo(Overlay& overlay) const;

    Context& m_context;
    std::shared_ptr<Interaction> m_active;
    std::shared_ptr<NavigationDrag> m_navigation;
    std::shared_ptr<TouchGesture> m_gesture;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    bool m_penIsDown = false;
    std::optional<Tap> m_lastTap;
    Hover m_hover;
};

}  // namespace grip3d
