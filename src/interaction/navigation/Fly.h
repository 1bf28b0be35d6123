#pragma once

#include "interaction/input/Interaction.h"

#include <set>

namespace grip3d {

/// Walks the camera through interiors: a drag looks around, keys move, and the wheel sets the speed.
class Fly : public InteractionIn<NavigationContext> {
public:
    explicit Fly(NavigationContext& context)
        : InteractionIn(context, Kind::Mode), m_speed(context.camera().distance() / 2) {}

    /// Flying continues without the focus, but the held keys are released, since their release events would be lost.
    void interrupt() override {
        m_held.clear();
        m_pointer.reset();
    }
    bool takesButton(Qt::MouseButton /*button*/) const override { return true; }
    void pointer(const PointerInput& input) override;
    bool takesKey(const KeyInput& input) const override;
    void key(const KeyInput& input) override;
    void setModifiers(Qt::KeyboardModifiers modifiers) override { m_modifiers = modifiers; }
    bool wheel(const WheelInput& input) override;
    std::optional<InputTime> deadline() const override;
    void tick(InputTime now) override;
    void draw(Overlay& overlay) const override;
    Cursor cursor() const override { return Cursor::Orbit; }

private:
    bool leaves(const KeyInput& input) const;
    std::optional<Command> moveOf(KeyInput input) const;

    double m_speed;  // in world units a second
    std::set<Command> m_held;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<QPointF> m_pointer;
    InputTime m_movedUntil{};
};

}  // namespace grip3d
