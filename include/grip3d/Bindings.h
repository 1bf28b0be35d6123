#pragma once

#include <grip3d/Enums.h>

#include <QList>
#include <optional>

namespace grip3d {

/// What a drag does to the camera.
enum class CameraAction {
    Orbit,        ///< About the surface under the pointer.
    Pan,          ///< Across the view.
    Zoom,         ///< Towards the point pressed; up is in.
    GroundOrbit,  ///< About CameraController::groundPivot().
    GroundPan     ///< Along the ground, at a constant height.
};

/// Which way the wheel zooms.
enum class WheelDirection { ForwardZoomsIn, ForwardZoomsOut };

/// What a key does. One key may serve several commands that apply at different times.
enum class Command {
    // Start a modal edit, or change the one in progress.
    Move,
    Rotate,
    Scale,
    PickBase,
    // Step the edit in progress; without one, move the selection by one step.
    NudgeLeft,
    NudgeRight,
    NudgeUp,
    NudgeDown,
    NudgeAway,
    NudgeCloser,
    // During an edit.
    AxisX,
    AxisY,
    AxisZ,
    PlaneX,
    PlaneY,
    PlaneZ,
    NextValue,
    Erase,
    Confirm,
    Cancel,
    // At other times.
    ResetPosition,
    ResetRotation,
    ResetScale,
    SelectAll,
    FitAll,
    FitSelection,
    ViewFront,
    ViewBack,
    ViewLeft,
    ViewRight,
    ViewTop,
    ViewBottom,
    ViewIsometric,
    ToggleProjection,
    Fly,
    // While flying.
    FlyForward,
    FlyBack,
    FlyLeft,
    FlyRight,
    FlyUp,
    FlyDown
};

/// One row of the table: a chord of buttons, with modifiers, that moves the camera.
struct DragBinding {
    CameraAction action;                        ///< What the drag does.
    Qt::MouseButtons buttons;                   ///< Exactly these are down...
    Qt::KeyboardModifiers modifiers = {};       ///< ...and exactly these.
    std::optional<Projection> projection = {};  ///< If set, the row applies only in this one.
};

/// One row of the table: a key. The keypad's keys count as the others.
struct KeyBinding {
    Command command;      ///< What the key does.
    QKeyCombination key;  ///< With its modifiers.
};

/// The table of what buttons and keys do. The first row that matches wins; removing a row switches it off.
struct GRIP3D_EXPORT Bindings {
    /// The rows of @p navigation, with the default keys.
    static Bindings preset(Navigation navigation);
    /// A short, translated description of @p command, for a sheet of the keys.
    static QString describe(Command command);

    /// What dragging with @p buttons and @p modifiers does in @p projection, if anything.
    std::optional<CameraAction> actionFor(Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers,
                                          Projection projection) const;
    /// The first key of @p command as the platform writes it; empty if it has none.
    QString keyText(Command command) const;

    QList<DragBinding> drags;                               ///< The mouse and the pen.
    CameraAction oneFinger = CameraAction::Orbit;           ///< A finger that is on no handle or draggable object.
    WheelDirection wheel = WheelDirection::ForwardZoomsIn;  ///< The wheel.
    QList<KeyBinding> keys;                                 ///< The keyboard.

    /// Returns true if both have the same rows in the same order.
    friend GRIP3D_EXPORT bool operator==(const Bindings& a, const Bindings& b);
    /// Returns true if they differ.
    friend bool operator!=(const Bindings& a, const Bindings& b) { return !(a == b); }
};

}  // namespace grip3d
