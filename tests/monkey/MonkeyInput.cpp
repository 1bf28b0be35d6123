// Monkey: what a user does.
#include "monkey/Monkey.h"

namespace grip3d::test {

QPointF Monkey::somewhere() {
    if (m_dice.oneIn(3))
        return m_hand.pointer() + m_dice.offset(m_dice.pick({0, 3, 40}));
    // Where the read-out of a drag stays.
    if (m_dice.oneIn(20))
        return m_hand.pointer() + QPointF(35, 30);
    if (const std::optional<QPointF> position = m_dice.oneIn(4) ? onValueHandle() : std::nullopt)
        return *position + m_dice.offset(m_dice.pick({0, 0, 70}));
    const std::optional<Vec> pivot = m_widget->manipulator()->pivotPoint();
    const std::optional<QPointF> hub = pivot ? m_widget->cameraController()->camera().project(*pivot) : std::nullopt;
    if (hub && distance(*hub, {}) < 1e4 && !m_dice.oneIn(4))
        return *hub + m_dice.offset(m_dice.pick({0, 10, 70, 110}));
    return QPointF(160, 120) + m_dice.offset(m_dice.oneIn(30) ? 1e5 : 160);
}

void Monkey::input() {
    const int kind = m_dice.below(100);
    // A finger or a pen that is down keeps the mouse out, so it soon goes on or lifts.
    if (kind < 5 || (!m_fingers->positions().isEmpty() && kind < 85))
        touch();
    else if (kind < 7 || (m_penButtons && kind < 85))
        pen();
    else if (kind < 72)
        mouse();
    else if (kind < 91)
        key();
    else if (kind < 95)
        m_hand.wheel(m_dice.oneIn(20) ? m_dice.between(-500, 500) : m_dice.between(-2, 2));
    else if (kind < 98)
        m_hand.hold(Qt::KeyboardModifiers(m_dice.pick({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                                       Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})));
    else if (m_dice.oneIn(2))
        m_hand.gesture(m_dice.pick({Qt::ZoomNativeGesture, Qt::RotateNativeGesture}), m_dice.between(-1.2, 1.2));
    else if (m_dice.oneIn(2))
        m_hand.loseFocus();
    else
        m_dice.oneIn(2) ? m_hand.loseButtons() : void(m_hand.send(QEvent(QEvent::Leave)));
}

void Monkey::mouse() {
    if (!m_dice.oneIn(m_hand.buttons() ? 5 : 2))
        return m_hand.moveTo(somewhere());
    for (const Qt::MouseButton held : {middleButton, rightButton, leftButton}) {
        if (m_hand.buttons().testFlag(held) && !m_dice.oneIn(5))
            return m_hand.release(held);
    }
    const Qt::MouseButton button =
        m_dice.pick({leftButton, leftButton, leftButton, leftButton, middleButton, rightButton});
    m_dice.oneIn(30) ? m_hand.release(button) : m_hand.press(button);
}

void Monkey::key() {
    static const QString letters = QStringLiteral("ggrrssxyzXZb0123579.,-/*()m%\t\n\n\n\n fwF");
    if (!m_dice.oneIn(4))
        return m_hand.type(letters.mid(m_dice.below(letters.size()), 1));
    m_hand.key(m_dice.pick({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up, Qt::Key_PageUp,
                            Qt::Key_Home, Qt::Key_A, Qt::Key_I}));
}

void Monkey::touch() {
    const QList<int> down = m_fingers->positions().keys();
    // The touch controls are at the left, and their keypad covers the view.
    if (m_dice.oneIn(6)) {
        m_fingers->tap({40, m_dice.between(0, 240)});
        for (int taps = m_dice.below(6); taps > 0; --taps)
            m_fingers->tap(QPointF(160, 120) + m_dice.offset(119));
        return;
    }
    if (down.isEmpty())
        return m_fingers->down(0, QPointF(160, 120) + m_dice.offset(110));
    const int id = down[m_dice.below(down.size())];
    const int action = m_dice.below(40);
    if (action < 4 && down.size() < 4)
        m_fingers->down(down.last() + 1, QPointF(160, 120) + m_dice.offset(110));
    else if (action < 15)
        m_fingers->up(id);
    else if (action == 15)
        m_fingers->cancel();
    else
        m_fingers->move({{id, m_dice.oneIn(9) ? m_fingers->positions()[down.first()]
                                              : m_fingers->positions()[id] + m_dice.offset(30)}});
}

void Monkey::pen() {
    if (m_dice.oneIn(3))
        m_penButtons ^= m_penButtons.testFlag(rightButton) || m_dice.oneIn(6) ? rightButton : leftButton;
    m_hand.pen(somewhere(), m_penButtons);
}

}  // namespace grip3d::test
