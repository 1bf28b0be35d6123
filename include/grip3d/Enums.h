/// @file
/// The enumerations that properties use. Those that Qt Designer shows are plain enums, because Designer 6.4 cannot
/// save an enum class. The first value of each is its default.
#pragma once

#include <grip3d/Global.h>

#include <QObject>

namespace grip3d {
Q_NAMESPACE_EXPORT(GRIP3D_EXPORT)

/// What a drag on the selection does.
enum Tool {
    TranslateTool,  ///< Arrows, planes and a centre handle.
    RotateTool,     ///< Rings and a trackball.
    ScaleTool,      ///< Axes, planes and a uniform handle.
    CombinedTool,   ///< Move, rotate and scale at once.
    BoxTool,        ///< A bounding box whose opposite side stays fixed.
    DirectTool,     ///< No handles: the user drags the objects directly.
    SelectTool      ///< No handles.
};
Q_ENUM_NS(Tool)

/// What hovering, a click and a selection box choose.
enum SelectionMode {
    ObjectSelection,  ///< Whole objects; see Scene::selection().
    FaceSelection,    ///< Faces; see Scene::selectedElements().
    EdgeSelection,    ///< Edges.
    VertexSelection   ///< Vertices.
};
Q_ENUM_NS(SelectionMode)

/// The axes that handles and axis keys follow.
enum Space {
    WorldSpace,   ///< The world axes.
    LocalSpace,   ///< The axes of the active object, which is the last one selected.
    ParentSpace,  ///< The axes of the active object's parent.
    ViewSpace,    ///< X to the right, Y up, Z towards the viewer.
    CustomSpace   ///< ManipulatorSettings::customFrame.
};
Q_ENUM_NS(Space)

/// The point that the selection rotates and scales about.
enum Pivot {
    CenterPivot,             ///< The mean of the centres of the selected objects' own bounding boxes.
    ActiveOriginPivot,       ///< The origin of the last object selected.
    IndividualOriginsPivot,  ///< Each object's own origin.
    CustomPivot              ///< ManipulatorSettings::customPivot.
};
Q_ENUM_NS(Pivot)

/// How a view draws surfaces.
enum DisplayStyle {
    ShadedWithEdgesStyle,  ///< Shaded, with lines along sharp edges, borders and the boundaries between given faces.
    ShadedStyle,           ///< Shaded only.
    WireframeStyle,        ///< Those lines, hidden ones too, and a faint contour on curved faces.
    XRayStyle              ///< Those lines, with all surfaces translucent.
};
Q_ENUM_NS(DisplayStyle)

/// What lies behind the objects in ManipulatorWidget::renderImage().
enum ImageBackground {
    ViewBackground,        ///< The view's background and grid.
    TransparentBackground  ///< Nothing.
};
Q_ENUM_NS(ImageBackground)

/// The camera's type of projection.
enum Projection { PerspectiveProjection, OrthographicProjection };
Q_ENUM_NS(Projection)

/// The world axis that points up. The world is right-handed either way.
enum UpAxis { ZUp, YUp };
Q_ENUM_NS(UpAxis)

/// The length of one world unit, for read-outs and typed values. Changing it does not move or resize anything.
enum LengthUnit { Millimeters, Centimeters, Meters, Inches, Feet };
Q_ENUM_NS(LengthUnit)

/// A preset of the camera's mouse bindings; see Bindings::preset().
enum Navigation {
    StandardNavigation,
    BlenderNavigation,
    MayaNavigation,
    SolidWorksNavigation,
    FusionNavigation,
    FreeCadNavigation,
    RhinoNavigation,
    MapNavigation
};
Q_ENUM_NS(Navigation)

/// What a move can snap to, in addition to the translation step.
enum SnapTarget {
    SnapToVertices = 1,  ///< Vertices, and the centres of round holes.
    SnapToEdges = 2,     ///< Sharp edges and boundary edges, and their midpoints.
    SnapToFaces = 4,     ///< Any visible surface.
    SnapToGrid = 8,      ///< Multiples of the translation step, measured from the world origin.
    SnapToMates = 16     ///< Faces and rims that match the grabbed face. The part turns to fit them.
};
Q_DECLARE_FLAGS(SnapTargets, SnapTarget)
Q_DECLARE_OPERATORS_FOR_FLAGS(SnapTargets)
Q_FLAG_NS(SnapTargets)

/// How a drag orbits the camera.
enum OrbitStyle {
    TurntableOrbit,  ///< The horizon stays level.
    TrackballOrbit   ///< The view rotates freely.
};
Q_ENUM_NS(OrbitStyle)

/// The plane in which DirectTool moves an object.
enum DirectPlane {
    ViewPlane,   ///< The plane that faces the camera.
    GroundPlane  ///< The plane parallel to the ground.
};
Q_ENUM_NS(DirectPlane)

/// What scrolling with two fingers on a trackpad does.
enum TrackpadScroll { ScrollZooms, ScrollPans };
Q_ENUM_NS(TrackpadScroll)

/// The side of a view on which the buttons for fingers appear, once it is touched.
enum TouchControls {
    LeftTouchControls,   ///< For a user who drags with the right hand.
    RightTouchControls,  ///< For a user who drags with the left hand.
    NoTouchControls      ///< No buttons, and no keypad.
};
Q_ENUM_NS(TouchControls)

/// The colours of the three axes.
enum ColorSet {
    StandardColors,   ///< Red, green and blue.
    ColorBlindColors  ///< Colours that remain distinct under the common colour-vision deficiencies.
};
Q_ENUM_NS(ColorSet)

/// The position, rotation or scale of a Transform. Qt Designer needs NoChannel to save an empty set of flags.
enum Channel { NoChannel = 0, MoveChannel = 1, RotateChannel = 2, ScaleChannel = 4 };
Q_DECLARE_FLAGS(Channels, Channel)
Q_DECLARE_OPERATORS_FOR_FLAGS(Channels)
Q_FLAG_NS(Channels)

/// An axis of a coordinate frame.
enum Axis { XAxis = 1, YAxis = 2, ZAxis = 4, AllAxes = 7 };
Q_DECLARE_FLAGS(Axes, Axis)
Q_DECLARE_OPERATORS_FOR_FLAGS(Axes)
Q_FLAG_NS(Axes)

/// A named direction to look from. The front is seen from -Y when Z is up, and from +Z when Y is up.
enum StandardView { FrontView, BackView, LeftView, RightView, TopView, BottomView, IsometricView };
Q_ENUM_NS(StandardView)

/// A part of the gizmo that can be dragged.
enum class GizmoHandle {
    TranslateX,
    TranslateY,
    TranslateZ,
    TranslateXY,
    TranslateYZ,
    TranslateZX,
    TranslateView,
    RotateX,
    RotateY,
    RotateZ,
    RotateView,
    RotateFree,
    ScaleX,
    ScaleY,
    ScaleZ,
    ScaleUniform,
    ScaleXY,
    ScaleYZ,
    ScaleZX,
    BoxFace,
    BoxEdge,
    BoxCorner
};
Q_ENUM_NS(GizmoHandle)

}  // namespace grip3d
