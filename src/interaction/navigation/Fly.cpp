#include "interaction/navigation/Fly.h"

#include "interaction/input/KeyMeaning.h"
#include "interaction/tools/Guides.h"
#include "interaction/values/Readout.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

struct FlyText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Fly)
};

}  // namespace

void Fly::pointer(const PointerInput& input) {
    const std::optional<QPointF> before =
        std::exchange(m_pointer, input.buttons ? std::optional(input.position) : std::nullopt);
    if (!before || !m_pointer || input.kind == PointerInput::Kind::Press)
        return;
    // Rotate about the eye. The horizon stays level in any orbit style.
    const Camera camera = context().camera();
    const QPointF step = (input.position - *before) * radians(0.2);
    const Vec3 up = Vec3::Unit(upIndex(context().cameraController.upAxis()));
    const double elevation = std::asin(std::clamp(camera.forward().dot(up), -1.0, 1.0));
    const double pitch = std::clamp(elevation - step.y(), radians(-89), radians(89)) - elevation;
    const Vec3 forward = rotationAbout(up, -step.x()) * rotationAbout(camera.right(), pitch) * camera.forward();
    if (const Vec3 target = camera.eye() + forward * camera.distance(); isInRange(target) && target != camera.eye())
        context().cameraController.lookAt(camera.eye(), target);
}

bool Fly::leaves(const KeyInput& input) const {
    const auto ends = [](Command command) { return command == Command::Confirm || command == Command::Fly; };
    return commandFor(context().settings.bindings, input, ends).has_value();
}

std::optional<Command> Fly::moveOf(KeyInput input) const {
    // A release must count whichever modifiers were pressed in the meantime.
    if (input.kind == KeyInput::Kind::Release)
        input.modifiers = {};
    return commandWhileBusy(context().settings.bindings, input, movesInFlight);
}

bool Fly::takesKey(const KeyInput& input) const {
    return leaves(input) || moveOf(input);
}

void Fly::key(const KeyInput& input) {
    if (leaves(input)) {
        if (input.kind == KeyInput::Kind::Press)
            end();
        return;
    }
    tick(input.time);
    const Command command = moveOf(input).value_or(Command::Fly);
    if (input.kind == KeyInput::Kind::Release)
        m_held.erase(command);
    else
        m_held.insert(command);
}

bool Fly::wheel(const WheelInput& input) {
    m_speed = std::clamp(m_speed * std::pow(1.25, input.notches), 1 / largestValue, largestValue);
    return true;
}

std::optional<InputTime> Fly::deadline() const {
    return m_held.empty() ? std::nullopt : std::optional(m_movedUntil + InputTime(0.012));
}

void Fly::tick(InputTime now) {
    // After a stall, the camera must not jump through a wall.
    const double seconds = std::min((now - std::exchange(m_movedUntil, now)).count(), 0.25);
    const Camera camera = context().camera();
    const auto along = [this](Command ahead, Command back) {
        return double(m_held.count(ahead)) - double(m_held.count(back));
    };
    const Vec3 direction =
        camera.forward() * along(Command::FlyForward, Command::FlyBack) +
        camera.right() * along(Command::FlyRight, Command::FlyLeft) +
        Vec3::Unit(upIndex(context().cameraController.upAxis())) * along(Command::FlyUp, Command::FlyDown);
    if (direction != Vec3::Zero())
        context().cameraController.moveBy(direction.normalized() * m_speed * seconds *
                                          (m_modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1));
}

void Fly::draw(Overlay& overlay) const {
    using enum Command;
    if (context().settings.showsTouchControls())
        return drawHint(overlay, context(), FlyText::tr("One finger looks around, and two move"));
    drawHint(overlay, context(),
             describeKeys(context(), {{{}, FlyText::tr("Drag: look")},
                                      {{FlyForward, FlyLeft, FlyBack, FlyRight}, FlyText::tr("move")},
                                      {{FlyUp, FlyDown}, FlyText::tr("up, down")},
                                      {{}, FlyText::tr("%1: faster").arg(Bindings::modifierText(Qt::ShiftModifier))},
                                      {{}, FlyText::tr("Wheel: speed")},
                                      {{Cancel}, FlyText::tr("stop flying")}}));
}

}  // namespace grip3d
