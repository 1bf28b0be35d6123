#pragma once

#include <grip3d/Enums.h>

#include <QKeySequence>
#include <QList>
#include <optional>

namespace grip3d {

/// What a drag does to the camera.
enum class CameraAction {
    Orbit,        ///< Orbits about the surface under the pointer.
    Pan,          ///< Pans parallel to the view plane.
    Zoom,         ///< Zooms towards the pressed point; dragging up zooms in.
    GroundOrbit,  ///< Orbits about CameraController::groundPivot().
    GroundPan     ///< Pans along the ground, at a constant height.
};

/// Which way the wheel zooms.
enum class WheelDirection { ForwardZoomsIn, ForwardZoomsOut };

/// What a key does. A key can be bound to several commands if they apply at different times.
enum class Command {
    // Start a modal edit, or change the one in progress.
    Move,
    Rotate,
    Scale,
    PickBase,
    // Nudge the edit in progress by one step or, if there is none, move the selection by one step.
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
    FlyDown,
    // While a part is mated, during its drag or after it.
    FlipMate
};

/// Binds a drag with a combination of mouse buttons and modifiers to a camera action.
struct DragBinding {
    CameraAction action;                        ///< What the drag does.
    Qt::MouseButtons buttons;                   ///< The buttons that must be held, and no others.
    Qt::KeyboardModifiers modifiers = {};       ///< The modifiers that must be held, and no others.
    std::optional<Projection> projection = {};  ///< If set, the binding applies only in this projection.
};

/// Binds a key to a command. Keys on the keypad are treated like their counterparts on the main keyboard.
struct KeyBinding {
    Command command;      ///< What the key does.
    QKeyCombination key;  ///< The key, with its modifiers.
};

/// The table of mouse and key bindings. The first binding that matches is used. Remove a binding to disable it.
struct GRIP3D_EXPORT Bindings {
    /// Returns the mouse bindings of the preset @p navigation, with the default key bindings.
    static Bindings preset(Navigation navigation);
    /// Returns a short, translated description of @p command, for use in a list of keyboard shortcuts.
    static QString describe(Command command);
    /// Returns @p modifiers in the platform's native notation, such as "Ctrl+Shift", or "⇧⌘" on macOS.
    static QString modifierText(Qt::KeyboardModifiers modifiers);
    /// Returns the platform's keys for deleting a selection: Delete, and before it Backspace on macOS.
    static QList<QKeySequence> deleteKeys();

    /// Returns the action bound to a drag with @p buttons and @p modifiers in @p projection, or `std::nullopt` if there
    /// is none.
    std::optional<CameraAction> actionFor(Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers,
                                          Projection projection) const;
    /// Returns the first key bound to @p command in the platform's native notation, or an empty string if there is
    /// none.
    QString keyText(Command command) const;

    /// The bindings for the mouse and the pen.
    QList<DragBinding> drags;
    /// The action of a one-finger drag that does not start on a handle or a draggable object.
    CameraAction oneFinger = CameraAction::Orbit;
    /// The direction in which the wheel zooms.
    WheelDirection wheel = WheelDirection::ForwardZoomsIn;
    /// The bindings for the keyboard.
    QList<KeyBinding> keys;

    /// Returns true if @p a and @p b have the same bindings in the same order.
    friend GRIP3D_EXPORT bool operator==(const Bindings& a, const Bindings& b);
    /// Returns true if @p a and @p b differ.
    friend bool operator!=(const Bindings& a, const Bindings& b) { return !(a == b); }
};

}  // namespace grip3d
