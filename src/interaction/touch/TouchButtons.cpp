#include "interaction/touch/TouchButtons.h"

namespace grip3d {
namespace {

// Qt numbers fingers from 0.
constexpr int pointerId = -1;

}  // namespace

bool ButtonPresses::land(int id, QPointF position, const TouchButtons& buttons) {
    const auto button =
        std::ranges::find_if(buttons, [&](const TouchButton& each) { return each.box.contains(position.toPoint()); });
    if (button != buttons.end())
        m_presses[id] = {button->text, button->box};
    return button != buttons.end();
}

void ButtonPresses::follow(const TouchInput::Point& point, const TouchButtons& buttons, Actions& due) {
    constexpr QMargins wobble(12, 12, 12, 12);
    Press& press = m_presses[point.id];
    press.isInside = !point.isPalm() && press.box.marginsAdded(wobble).contains(point.position.toPoint());
    if (!point.lifted)
        return;
    // The buttons may have changed since the press.
    for (const TouchButton& button : buttons) {
        if (press.isInside && button.text == press.text && button.action)
            due.push_back(button.action);
    }
    m_presses.erase(point.id);
}

ButtonPresses::Actions ButtonPresses::take(TouchInput& input, const TouchButtons& buttons) {
    if (input.kind != TouchInput::Kind::Update) {
        std::erase_if(m_presses, [](const auto& each) { return each.first != pointerId; });
        m_otherFingers.clear();
    }
    if (input.kind == TouchInput::Kind::Cancel)
        return {};
    Actions due;
    input.kind = m_otherFingers.empty() ? TouchInput::Kind::Begin : TouchInput::Kind::Update;
    std::erase_if(input.points, [&](const TouchInput::Point& point) {
        const bool isNew = !m_presses.contains(point.id) && !m_otherFingers.contains(point.id);
        if (m_presses.contains(point.id) || (isNew && !point.isPalm() && land(point.id, point.position, buttons))) {
            follow(point, buttons, due);
            return true;
        }
        if (point.lifted)
            m_otherFingers.erase(point.id);
        else
            m_otherFingers.insert(point.id);
        return false;
    });
    return due;
}

std::optional<ButtonPresses::Actions> ButtonPresses::take(const PointerInput& input, const TouchButtons& buttons) {
    const bool isRelease = input.kind == PointerInput::Kind::Release;
    // The release has been lost.
    if (!isRelease && (input.kind == PointerInput::Kind::Press || !input.buttons))
        m_presses.erase(pointerId);
    const bool isTap = input.kind == PointerInput::Kind::Press && input.buttons == Qt::LeftButton;
    if (!m_presses.contains(pointerId) && !(isTap && land(pointerId, input.position, buttons)))
        return std::nullopt;
    Actions due;
    follow({pointerId, input.position, isRelease, 0}, buttons, due);
    return due;
}

void ButtonPresses::clear() {
    // These fingers stay ours until they lift, but do nothing.
    for (auto& [id, press] : m_presses)
        press = {};
}

QList<QRect> ButtonPresses::held() const {
    QList<QRect> boxes;
    for (const auto& [id, press] : m_presses) {
        if (press.isInside)
            boxes.append(press.box);
    }
    return boxes;
}

void ButtonPresses::draw(Overlay& overlay, const TouchButtons& buttons, const Theme& theme) const {
    const QList<QRect> down = held();
    for (const TouchButton& button : buttons) {
        Label label{button.text, theme.text, theme.panel, button.box.topLeft(), {0, 0}};
        label.buttonSize = button.box.size();
        label.background.setAlpha(255);
        if (button.look == TouchButton::Look::Lit) {
            label.background = mixed(label.background, theme.selection, 0.45);
            label.border = theme.selection;
        }
        if (!button.action)
            label.color = faded(theme.text, 0.3);
        else if (down.contains(button.box))
            label.background = mixed(label.background, theme.text, 0.3);
        overlay.label(label);
    }
}

}  // namespace grip3d
