// Router: fingers, and the buttons for them.
#include "interaction/input/Router.h"
#include "interaction/touch/TouchControls.h"

namespace grip3d {

TouchButtons Router::touchButtons() {
    if (!m_view.settings.showsTouchControls())
        return {};
    const std::shared_ptr<Interaction> current = active();
    if (const std::optional<Typing> typing = current ? current->typing() : std::nullopt)
        return layOutKeypad(m_view, current, *typing);
    return layOutTouchBar(m_context.edit, m_touchModes, *this, current,
                          gesture() && m_context.edit.engine.session() ? m_gesture->editingFinger() : std::nullopt);
}

bool Router::pressesButton(const PointerInput& input) {
    if (input.device == Device::Mouse) {
        m_touchModes = {};
        return false;
    }
    const std::optional<ButtonPresses::Actions> due = m_buttonPresses.take(input, [this] { return touchButtons(); });
    m_touchModes.isTouched = m_touchModes.isTouched || input.device == Device::Finger;
    if (!due)
        return false;
    m_pointer.reset();
    for (const std::function<void()>& action : *due)
        action();
    return true;
}

bool Router::touch(TouchInput input) {
    const ButtonPresses::Actions due = m_buttonPresses.take(input, [this] { return touchButtons(); });
    m_touchModes.isTouched = true;
    const bool isForButtons = input.points.empty() && input.kind != TouchInput::Kind::Cancel;
    if (isForButtons && !m_penIsDown)
        m_device = Device::Finger;
    const bool used = isForButtons || touchView(input);
    for (const std::function<void()>& action : due)
        action();
    return used;
}

bool Router::touchView(const TouchInput& input) {
    if (input.kind != TouchInput::Kind::Update) {
        const auto before = gesture();
        const bool glided = before && before->isGliding();
        if (before)
            before->cancel();
        // The other hand must not disturb a drag that a pen or a mouse holds.
        if (input.kind != TouchInput::Kind::Cancel && !m_penIsDown && !navigation() &&
            (!active() || m_active->button() == Qt::NoButton)) {
            m_context.navigation.cameraController.stopAnimation();
            endInertia();
            m_pointer.reset();
            m_gesture = std::make_shared<TouchGesture>(m_context, *this, m_lastTap, glided);
        }
    }
    const auto touching = gesture();
    if (!touching || touching->isGliding())
        return m_view.settings.navigationEnabled || isBusy();
    touching->touch(input);
    m_device = Device::Finger;
    return touching->isUsed();
}

}  // namespace grip3d
