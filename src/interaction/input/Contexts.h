// What interactions work with. Each takes the smallest of these that it needs.
#pragma once

#include "camera/Screen.h"
#include "hostvalues/ValueHandleData.h"
#include "interaction/input/ClickOrDrag.h"
#include "interaction/input/HostToolPointer.h"
#include "manipulation/EditEngine.h"
#include "scene/Picking.h"

#include <grip3d/Bindings.h>
#include <grip3d/Theme.h>

#include <QFont>
#include <QLocale>
#include <map>

namespace grip3d {

class LastValue;

/// What the touch controls have switched on, in place of a held key.
struct TouchModes {
    bool isTouched = false;  // since the mouse was last used
    bool addsToSelection = false;
    bool isPrecise = false;
    bool operator==(const TouchModes&) const = default;
};

/// The settings of a view that its camera and its Manipulator do not hold.
struct ToolSettings {
    bool showsTouchControls() const { return touchModes.isTouched && touchControls != NoTouchControls; }

    Tool tool = TranslateTool;
    SelectionMode selectionMode = ObjectSelection;
    LengthUnit lengthUnit = Millimeters;
    Bindings bindings = Bindings::preset(StandardNavigation);
    DirectPlane directPlane = ViewPlane;
    Channels directChannels = MoveChannel | RotateChannel | ScaleChannel;
    double wheelScaleStep = 0.1;
    TrackpadScroll trackpadScroll = ScrollZooms;
    TouchControls touchControls = LeftTouchControls;
    TouchModes touchModes;
    bool undoTapsEnabled = true;
    bool viewCubeVisible = true;
    bool navigationEnabled = true;
    Theme theme;
    QLocale locale;
    QFont font;  // of the last frame, with which labels are measured
    int correctionTime = 3000;
    HostToolPointer hostTool;
    std::map<quint64, std::shared_ptr<ValueHandleData>> valueHandles;  // by serial
};

/// For picking, selecting and drawing. It can neither move the camera nor edit.
class ViewContext {
public:
    ViewContext(EditEngine& engine, const ToolSettings& toolSettings, const Device& lastDevice)
        : settings(toolSettings), device(lastDevice), m_engine(engine) {}

    Camera camera() const { return m_engine.cameraController().camera(); }
    UpAxis upAxis() const { return m_engine.cameraController().upAxis(); }
    const Sight& sight() const { return m_engine.sight; }
    const Sections& sections() const { return sight().sections; }
    const Theme& theme() const { return settings.theme; }
    /// A view always has a scene.
    Scene& publicScene() const { return *m_engine.scene(); }
    SceneData& scene() const { return *m_engine.sceneData(); }
    /// The selected objects that can be edited.
    const EditSelection& editable() const { return m_engine.selection(); }

    PickQuery queryAt(QPointF position, States skipped = notPickable) const {
        const Camera view = camera();
        return {view.rayAt(position),
                PickFilter::All,
                infinity,
                PickView{beamOf(view, 1), view.pixelSizeAt(view.distance()), pickTolerance(device) / 2},
                skipped,
                nullptr,
                &sections(),
                PickQuery::Strokes::Hit};
    }
    /// The surface at `position`, pickable or not.
    std::optional<SurfaceHit> surfaceAt(QPointF position) const {
        return pickNearest(scene(), queryAt(position, State::InHidden));
    }
    std::optional<SurfaceHit> pickAt(QPointF position) const { return pickNearest(scene(), queryAt(position)); }

    const ToolSettings& settings;
    /// What the last input came from, which sets the size of handles.
    const Device& device;

private:
    EditEngine& m_engine;
};

/// For tools that edit.
struct EditContext : ViewContext {
    EditEngine& engine;
    Manipulator& manipulator;
    /// Sets the view's status text.
    std::function<void(const QString&)> report;
    std::function<InputTime()> now;
    LastValue& lastValue;
};

/// How far from `device` a point may be to be picked.
inline double snapRadiusFor(const EditContext& context, Device device) {
    return std::max(context.engine.settings.snapRadius, pickTolerance(device));
}

/// For interactions that move the camera.
struct NavigationContext : ViewContext {
    CameraController& cameraController;
    std::optional<Vec3> lastOrbitPivot = {};
};

/// For the code that decides which kind of interaction an input starts.
struct InputContext {
    EditContext edit;
    NavigationContext navigation;
    std::function<void(QPointF)> requestContextMenu;
    /// If a click at the position lets the user type a value, it begins that and returns true.
    std::function<bool(QPointF, Device)> openField;
};

}  // namespace grip3d
