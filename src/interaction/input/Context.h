#pragma once

#include <grip3d/Bindings.h>
#include <grip3d/HostTool.h>
#include <grip3d/Theme.h>

#include "camera/Screen.h"
#include "interaction/input/HostToolPointer.h"
#include "manipulation/EditEngine.h"
#include "scene/Picking.h"

#include <QLocale>

namespace grip3d {

/// What the host has chosen for the tools.
struct ToolSettings {
    Tool tool = TranslateTool;
    LengthUnit lengthUnit = Millimeters;
    Bindings bindings = Bindings::preset(StandardNavigation);
    DirectPlane directPlane = ViewPlane;
    Channels directChannels = MoveChannel | RotateChannel | ScaleChannel;
    double wheelScaleStep = 0.1;
    TrackpadScroll trackpadScroll = ScrollZooms;
    bool viewCubeVisible = true;
    Theme theme;
    QLocale locale;
    HostToolPointer hostTool;
};

/// All that an interaction works with.
struct Context {
    Camera camera() const { return cameraController.camera(); }
    /// A widget always has one.
    SceneData& scene() const { return *engine.sceneData(); }
    const Theme& theme() const { return settings.theme; }
    PickQuery queryAt(QPointF position) const {
        const Camera view = camera();
        return {view.rayAt(position), Among::All, infinity,
                PickView{beamOf(view, 1), view.pixelSizeAt(view.distance())}};
    }
    std::optional<SurfaceHit> pickAt(QPointF position) const { return pickNearest(scene(), queryAt(position)); }
    /// The first of the commands from `first` to `last` that the key is bound to.
    std::optional<Command> commandFor(Qt::Key key, Qt::KeyboardModifiers modifiers, Command first, Command last) const {
        for (const KeyBinding& row : settings.bindings.keys) {
            if (row.key == QKeyCombination(modifiers, key) && row.command >= first && row.command <= last)
                return row.command;
        }
        return std::nullopt;
    }
    /// Likewise, where Ctrl and Shift may be down for another reason: to snap, for precision or for speed.
    std::optional<Command> commandWhileBusy(const KeyInput& input, Command first, Command last) const {
        const Qt::KeyboardModifiers withoutControl = input.modifiers & ~Qt::ControlModifier;
        for (const Qt::KeyboardModifiers modifiers :
             {input.modifiers, withoutControl, withoutControl & ~Qt::ShiftModifier}) {
            if (const std::optional<Command> command = commandFor(input.key, modifiers, first, last))
                return command;
        }
        return std::nullopt;
    }

    EditEngine& engine;
    Manipulator& manipulator;
    CameraController& cameraController;
    ToolSettings settings;
    /// What the last input came from, which sets the size of handles.
    Device device = Device::Mouse;
    std::optional<Vec3> lastOrbitPivot;
    std::function<void(const QString&)> report;
    std::function<void(QPointF)> raiseContextMenu;
};

/// How far a press may stray and still be a click.
constexpr double dragThreshold(Device device) {
    return device == Device::Finger ? 10 : device == Device::Pen ? 7 : 3.5;
}
/// How far from a handle a press may land.
constexpr double pickTolerance(Device device) {
    return device == Device::Finger ? 22 : device == Device::Pen ? 9 : 7;
}

}  // namespace grip3d
