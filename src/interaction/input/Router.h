#pragma once

#include "interaction/navigation/NavigationDrag.h"
#include "interaction/touch/TouchButtons.h"
#include "interaction/touch/TouchGesture.h"
#include "scene/Highlights.h"

namespace grip3d {

constexpr double zoomPerNotch = 1.15;

/// A step of the scrolling that a system adds after the fingers have left a trackpad.
struct MomentumInput {
    WheelInput step;
};

/// A step of a pinch or a twist on a trackpad.
struct TrackpadInput {
    QPointF position;
    double magnification = 1;
    double clockwiseAngle = 0;
};

/// Routes each input to one interaction. At most one tool is active, and the camera can be moved at the same time.
class GRIP3D_PRIVATE_EXPORT Router {
public:
    /// `device` is set to the device of each input, and `touchModes` by the touch controls.
    Router(InputContext& context, Device& device, TouchModes& touchModes)
        : m_context(context), m_view(context.edit), m_device(device), m_touchModes(touchModes) {}

    // Each of these returns whether the input was used.
    bool pointer(const PointerInput& input);
    bool scroll(const WheelInput& input);
    /// It only continues a motion of the camera that nothing has interrupted.
    bool scroll(const MomentumInput& input);
    bool scroll(const TrackpadInput& input);
    bool touch(TouchInput input);
    bool key(const KeyInput& input);
    /// Runs the command of a key, if nothing is in progress.
    bool idleKey(const KeyInput& input);
    /// Whether the key is needed now, even against the host's shortcuts.
    bool claimsKey(const KeyInput& input);
    void pointerLeft();
    /// The view has lost the focus, so no release will come.
    void interrupt();
    void cancelAll();

    std::optional<InputTime> deadline() const;
    void tick(InputTime now);

    /// Makes `interaction`, if any, the active one.
    void start(const std::shared_ptr<Interaction>& interaction);
    /// See InputContext::openField.
    bool openField(QPointF position, Device device);
    void setFlying(bool flying);
    bool isFlying() const;
    void setMeasuring(bool measuring);
    bool isMeasuring() const;
    /// Whether the active interaction lasts while no button is held.
    bool isInAMode() const;
    bool isBusy() const { return active() != nullptr; }
    /// Returns true if no interaction, camera drag or gesture is in progress.
    bool isIdle() const { return !active() && !navigation() && !gesture(); }
    /// Whether the active edit follows the pointer without a button, and so needs it outside the widget too.
    bool followsPointer() const {
        return active() && active()->kind() == Interaction::Kind::Modal && m_device != Device::Finger;
    }

    /// What is highlighted: under the pointer, and among the touch controls.
    struct Hover {
        std::optional<HandleId> handle;
        std::optional<ValuePart> valuePart;
        std::optional<size_t> field;
        bool isOnButton = false;
        std::optional<Vec3> cubePart;
        ObjectId object = 0;
        std::optional<Element> element;
        QList<QRect> heldButtons;
        TouchModes touchModes;
        bool operator==(const Hover&) const = default;
    };
    const Hover& updateHover();
    bool showsHandles() const;
    Highlights highlights() const;
    Cursor cursor() const;
    Overlay overlay(const OverlayHook& hook);
    /// The touch controls that are shown.
    TouchButtons touchButtons();

    // For a finger that stands in for the mouse.
    bool route(const PointerInput& input);
    void finishField();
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

    /// Returns whether the touch controls took `input`.
    bool pressesButton(const PointerInput& input);
    bool touchView(const TouchInput& input);
    void dropLostButtons(const PointerInput& input);
    bool press(const PointerInput& input);
    void decide(UndecidedPress& undecided, const PointerInput& input);
    /// Ends a glide, momentum or a burst of wheel steps, as any new input does.
    void endInertia();
    bool isCancelKey(const KeyInput& input) const;
    std::vector<ShapeOnMesh> litShapes() const;
    void drawGizmo(Overlay& overlay) const;
    void drawFields(Overlay& overlay) const;

    InputContext& m_context;
    const ViewContext& m_view;
    Device& m_device;
    TouchModes& m_touchModes;
    ButtonPresses m_buttonPresses;
    std::shared_ptr<Interaction> m_active;
    std::shared_ptr<NavigationDrag> m_navigation;
    std::shared_ptr<TouchGesture> m_gesture;
    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    bool m_usesNavigationButtons = true;  // false while the host navigates with them
    bool m_penIsDown = false;
    bool m_followsMomentum = false;
    std::optional<Tap> m_lastTap;
    Hover m_hover;
};

}  // namespace grip3d
