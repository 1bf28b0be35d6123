#include <grip3d/Bindings.h>

#include "base/Platform.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

struct CommandRow {
    Command command;
    const char* description;
    QKeyCombination key, secondKey = {};
};

constexpr Qt::KeyboardModifier shift = Qt::ShiftModifier, control = Qt::ControlModifier, alt = Qt::AltModifier;

const CommandRow commandRows[] = {
    {Command::Move, QT_TRANSLATE_NOOP("grip3d::Bindings", "Move"), Qt::Key_G},
    {Command::Rotate, QT_TRANSLATE_NOOP("grip3d::Bindings", "Rotate; again for a trackball"), Qt::Key_R},
    {Command::Scale, QT_TRANSLATE_NOOP("grip3d::Bindings", "Scale"), Qt::Key_S},
    {Command::PickBase, QT_TRANSLATE_NOOP("grip3d::Bindings", "Move from a base point"), Qt::Key_B},
    {Command::NudgeLeft, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge left"), Qt::Key_Left},
    {Command::NudgeRight, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge right"), Qt::Key_Right},
    {Command::NudgeUp, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge up"), Qt::Key_Up},
    {Command::NudgeDown, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge down"), Qt::Key_Down},
    {Command::NudgeAway, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge away"), Qt::Key_PageUp},
    {Command::NudgeCloser, QT_TRANSLATE_NOOP("grip3d::Bindings", "Nudge closer"), Qt::Key_PageDown},
    {Command::AxisX, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the X axis"), Qt::Key_X},
    {Command::AxisY, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the Y axis"), Qt::Key_Y},
    {Command::AxisZ, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the Z axis"), Qt::Key_Z},
    {Command::PlaneX, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the YZ plane"),
     QKeyCombination(shift, Qt::Key_X)},
    {Command::PlaneY, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the ZX plane"),
     QKeyCombination(shift, Qt::Key_Y)},
    {Command::PlaneZ, QT_TRANSLATE_NOOP("grip3d::Bindings", "Constrain to the XY plane"),
     QKeyCombination(shift, Qt::Key_Z)},
    {Command::NextValue, QT_TRANSLATE_NOOP("grip3d::Bindings", "Type the next value"), Qt::Key_Tab},
    {Command::Erase, QT_TRANSLATE_NOOP("grip3d::Bindings", "Erase what was typed"), Qt::Key_Backspace},
    {Command::Confirm, QT_TRANSLATE_NOOP("grip3d::Bindings", "Confirm"), Qt::Key_Return, Qt::Key_Space},
    {Command::Cancel, QT_TRANSLATE_NOOP("grip3d::Bindings", "Cancel"), Qt::Key_Escape},
    {Command::FlipMate, QT_TRANSLATE_NOOP("grip3d::Bindings", "Flip the mate"), Qt::Key_I},
    {Command::ResetPosition, QT_TRANSLATE_NOOP("grip3d::Bindings", "Reset position"), QKeyCombination(alt, Qt::Key_G)},
    {Command::ResetRotation, QT_TRANSLATE_NOOP("grip3d::Bindings", "Reset rotation"), QKeyCombination(alt, Qt::Key_R)},
    {Command::ResetScale, QT_TRANSLATE_NOOP("grip3d::Bindings", "Reset scale"), QKeyCombination(alt, Qt::Key_S)},
    {Command::SelectAll, QT_TRANSLATE_NOOP("grip3d::Bindings", "Select all"), QKeyCombination(control, Qt::Key_A)},
    {Command::FitAll, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fit all"), Qt::Key_Home},
    {Command::FitSelection, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fit selection"), Qt::Key_F, Qt::Key_Period},
    {Command::ViewFront, QT_TRANSLATE_NOOP("grip3d::Bindings", "Front view"), Qt::Key_1},
    {Command::ViewBack, QT_TRANSLATE_NOOP("grip3d::Bindings", "Back view"), QKeyCombination(control, Qt::Key_1)},
    {Command::ViewLeft, QT_TRANSLATE_NOOP("grip3d::Bindings", "Left view"), QKeyCombination(control, Qt::Key_3)},
    {Command::ViewRight, QT_TRANSLATE_NOOP("grip3d::Bindings", "Right view"), Qt::Key_3},
    {Command::ViewTop, QT_TRANSLATE_NOOP("grip3d::Bindings", "Top view"), Qt::Key_7},
    {Command::ViewBottom, QT_TRANSLATE_NOOP("grip3d::Bindings", "Bottom view"), QKeyCombination(control, Qt::Key_7)},
    {Command::ViewIsometric, QT_TRANSLATE_NOOP("grip3d::Bindings", "Isometric view"), Qt::Key_0},
    {Command::ToggleProjection, QT_TRANSLATE_NOOP("grip3d::Bindings", "Perspective or orthographic"), Qt::Key_5},
    {Command::Fly, QT_TRANSLATE_NOOP("grip3d::Bindings", "Start or stop flying"), QKeyCombination(shift, Qt::Key_F)},
    {Command::FlyForward, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly forward"), Qt::Key_W, Qt::Key_Up},
    {Command::FlyBack, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly back"), Qt::Key_S, Qt::Key_Down},
    {Command::FlyLeft, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly left"), Qt::Key_A, Qt::Key_Left},
    {Command::FlyRight, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly right"), Qt::Key_D, Qt::Key_Right},
    {Command::FlyUp, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly up"), Qt::Key_E},
    {Command::FlyDown, QT_TRANSLATE_NOOP("grip3d::Bindings", "Fly down"), Qt::Key_Q},
};

QList<DragBinding> dragsOf(Navigation navigation) {
    using enum CameraAction;
    constexpr Qt::MouseButton left = Qt::LeftButton, middle = Qt::MiddleButton, right = Qt::RightButton;
    switch (navigation) {
    case BlenderNavigation: return {{Orbit, middle}, {Pan, middle, shift}, {Zoom, middle, control}};
    case MayaNavigation: return {{Orbit, left, alt}, {Pan, middle, alt}, {Pan, middle}, {Zoom, right, alt}};
    case SolidWorksNavigation: return {{Orbit, middle}, {Pan, middle, control}, {Zoom, middle, shift}};
    case FusionNavigation: return {{Orbit, middle, shift}, {Pan, middle}, {Zoom, middle, control | shift}};
    case FreeCadNavigation:
        return {{Orbit, middle | left}, {Orbit, middle | right}, {Orbit, right, shift},
                {Pan, middle},          {Pan, right, control},   {Zoom, right, control | shift}};
    case RhinoNavigation:
        return {{Pan, right, {}, OrthographicProjection}, {Orbit, right}, {Pan, right, shift}, {Zoom, right, control}};
    case MapNavigation:
        return {{GroundPan, left, control}, {GroundOrbit, left, alt}, {GroundPan, middle}, {GroundOrbit, right}};
    case StandardNavigation: break;
    }
    return {{Orbit, right}, {Orbit, left, alt}, {Pan, middle}, {Pan, right, shift}, {Zoom, right, control}};
}

}  // namespace

Bindings Bindings::preset(Navigation navigation) {
    Bindings bindings;
    bindings.drags = dragsOf(navigation);
    if (navigation == MapNavigation)
        bindings.oneFinger = CameraAction::GroundPan;
    if (navigation == SolidWorksNavigation || navigation == FusionNavigation)
        bindings.wheel = WheelDirection::ForwardZoomsOut;
    for (const CommandRow& row : commandRows) {
        bindings.keys.append({row.command, row.key});
        if (row.secondKey != QKeyCombination())
            bindings.keys.append({row.command, row.secondKey});
    }
    return bindings;
}

QString Bindings::describe(Command command) {
    for (const CommandRow& row : commandRows) {
        if (row.command == command)
            return QCoreApplication::translate("grip3d::Bindings", row.description);
    }
    return {};
}

QString Bindings::modifierText(Qt::KeyboardModifiers modifiers) {
    const QString text = QKeySequence(modifiers.toInt()).toString(QKeySequence::NativeText);
    return text.endsWith(u'+') ? text.chopped(1) : text;
}

QList<QKeySequence> Bindings::deleteKeys() {
    if (const Qt::Key first = Platform::current().deleteKey; first != Qt::Key_Delete)
        return {first, Qt::Key_Delete};
    return {Qt::Key_Delete};
}

std::optional<CameraAction> Bindings::actionFor(Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers,
                                                Projection projection) const {
    for (const DragBinding& row : drags) {
        if (row.buttons == buttons && row.modifiers == modifiers && row.projection.value_or(projection) == projection)
            return row.action;
    }
    return std::nullopt;
}

bool operator==(const Bindings& a, const Bindings& b) {
    const auto drag = [](const DragBinding& row) {
        return std::tie(row.action, row.buttons, row.modifiers, row.projection);
    };
    const auto key = [](const KeyBinding& row) { return std::tie(row.command, row.key); };
    return std::ranges::equal(a.drags, b.drags, {}, drag, drag) && a.oneFinger == b.oneFinger && a.wheel == b.wheel &&
           std::ranges::equal(a.keys, b.keys, {}, key, key);
}

QString Bindings::keyText(Command command) const {
    for (const KeyBinding& row : keys) {
        if (row.command == command)
            return QKeySequence(row.key).toString(QKeySequence::NativeText);
    }
    return {};
}

}  // namespace grip3d
