#include "interaction/touch/TouchButtons.h"

#include <ranges>

namespace grip3d {
namespace {

// Qt numbers fingers from 0.
constexpr int pointerId = -1;

}  // namespace

void ButtonPresses::act(const TouchButton& button, Actions& due) {
    due.push_back(button.action);
    m_lastActed = {{button.text, button.box}, m_now};
}

bool ButtonPresses::land(const TouchInput::Point& point, const TouchButtons& buttons, Actions& due) {
    const QPoint place = point.position.toPoint();
    const auto button = std::ranges::find_if(buttons, [&](const TouchButton& each) {
        return each.box.contains(place) && (each.pressedBy != TouchButton::PressedBy::Finger || point.id != pointerId);
    });
    // The second tap of a double tap must not reach whatever has replaced the button.
    if (m_lastActed && m_now - m_lastActed->second < doubleTapTime && m_lastActed->first.box.contains(place) &&
        (button == buttons.end() || button->text != m_lastActed->first.text)) {
        m_presses[point.id].reset();
        return true;
    }
    if (button == buttons.end())
        return false;
    const bool actsNow = button->trigger == TouchButton::Trigger::Press;
    m_presses[point.id] = actsNow ? std::nullopt : std::optional(Press{button->text, button->box});
    if (actsNow)
        act(*button, due);
    return true;
}

void ButtonPresses::follow(const TouchInput::Point& point, const Layout& layout, Actions& due) {
    constexpr QMargins wobble(12, 12, 12, 12);
    std::optional<Press>& press = m_presses[point.id];
    if (press)
        press->isInside = !point.isPalm() && press->box.marginsAdded(wobble).contains(point.position.toPoint());
    if (!point.lifted)
        return;
    // The buttons may have changed since the press.
    if (press && press->isInside) {
        for (const TouchButton& button : layout()) {
            if (button.text == press->text && button.action)
                act(button, due);
        }
    }
    m_presses.erase(point.id);
}

ButtonPresses::Actions ButtonPresses::take(TouchInput& input, const Layout& layout) {
    if (input.kind != TouchInput::Kind::Update) {
        std::erase_if(m_presses, [](const auto& each) { return each.first != pointerId; });
        m_otherFingers.clear();
    }
    if (input.kind == TouchInput::Kind::Cancel)
        return {};
    Actions due;
    m_now = input.time;
    input.kind = m_otherFingers.empty() ? TouchInput::Kind::Begin : TouchInput::Kind::Update;
    std::erase_if(input.points, [&](const TouchInput::Point& point) {
        const bool isNew = !m_presses.contains(point.id) && !m_otherFingers.contains(point.id);
        if (m_presses.contains(point.id) || (isNew && !point.isPalm() && land(point, layout(), due))) {
            follow(point, layout, due);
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

std::optional<ButtonPresses::Actions> ButtonPresses::take(const PointerInput& input, const Layout& layout) {
    const bool isRelease = input.kind == PointerInput::Kind::Release;
    // The release has been lost.
    if (!isRelease && (input.kind == PointerInput::Kind::Press || !input.buttons))
        m_presses.erase(pointerId);
    const bool isTap = input.kind == PointerInput::Kind::Press && input.buttons == Qt::LeftButton;
    const TouchInput::Point point{pointerId, input.position, isRelease, 0};
    Actions due;
    m_now = input.time;
    if (!m_presses.contains(pointerId) && !(isTap && land(point, layout(), due)))
        return std::nullopt;
    follow(point, layout, due);
    return due;
}

void ButtonPresses::clear() {
    // These fingers stay ours until they lift, but do nothing.
    for (auto& [id, press] : m_presses)
        press.reset();
}

QList<QRect> ButtonPresses::held() const {
    QList<QRect> boxes;
    for (const auto& [id, press] : m_presses) {
        if (press && press->isInside)
            boxes.append(press->box);
    }
    return boxes;
}

void ButtonPresses::draw(Overlay& overlay, const TouchButtons& buttons, const Theme& theme) const {
    const QList<QRect> down = held();
    for (const TouchButton& button : buttons | std::views::reverse) {
        if (button.look == TouchButton::Look::Invisible)
            continue;
        Label label{button.text, theme.text, theme.panel, button.box.topLeft(), {0, 0}};
        label.buttonSize = button.box.size();
        label.background.setAlpha(255);
        if (button.look == TouchButton::Look::Lit) {
            label.background = mixed(label.background, theme.selection, 0.45);
            label.border = theme.selection;
        }
        if (button.look == TouchButton::Look::Display || button.look == TouchButton::Look::Error) {
            label.color = button.look == TouchButton::Look::Error ? theme.error : theme.text;
            label.background = mixed(label.background, theme.text, 0.08);
            label.border = button.text.isEmpty() ? QColor() : label.background;
        } else if (!button.action) {
            label.color = faded(theme.text, 0.3);
        } else if (down.contains(button.box)) {
            label.background = mixed(label.background, theme.text, 0.3);
        }
        overlay.label(label);
    }
}

}  // namespace grip3d
