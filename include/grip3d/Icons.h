/// @file
/// The icons of Actions, and matching ones for a host's own commands.
#pragma once

#include <grip3d/Global.h>

#include <QIcon>

namespace grip3d {

/// The subject of an icon.
enum class Icon {
    Select,           ///< SelectTool.
    Move,             ///< TranslateTool.
    Rotate,           ///< RotateTool.
    Scale,            ///< ScaleTool.
    Combined,         ///< CombinedTool.
    Resize,           ///< BoxTool.
    Drag,             ///< DirectTool.
    WorldAxes,        ///< WorldSpace.
    LocalAxes,        ///< LocalSpace.
    ParentAxes,       ///< ParentSpace.
    ViewAxes,         ///< ViewSpace.
    CustomAxes,       ///< CustomSpace.
    Center,           ///< CenterPivot.
    ActiveOrigin,     ///< ActiveOriginPivot.
    OwnOrigins,       ///< IndividualOriginsPivot.
    CustomPoint,      ///< CustomPivot.
    PickPoint,        ///< Picking the pivot.
    Magnet,           ///< Snapping.
    Vertex,           ///< SnapToVertices.
    Edge,             ///< SnapToEdges.
    Face,             ///< SnapToFaces.
    Grid,             ///< SnapToGrid.
    AlignToFace,      ///< Aligning an object to a face.
    Perspective,      ///< PerspectiveProjection.
    Orthographic,     ///< OrthographicProjection.
    Mouse,            ///< A Navigation preset.
    Front,            ///< FrontView.
    Back,             ///< BackView.
    Left,             ///< LeftView.
    Right,            ///< RightView.
    Top,              ///< TopView.
    Bottom,           ///< BottomView.
    Isometric,        ///< IsometricView.
    FitAll,           ///< Framing everything.
    FitSelection,     ///< Framing the selection.
    Fly,              ///< Flying.
    SelectAll,        ///< Selecting everything.
    DropToGround,     ///< Dropping to the ground.
    LayFlat,          ///< Laying a face on the ground.
    Duplicate,        ///< Copying objects.
    Delete,           ///< Removing objects.
    Group,            ///< A group, or making one.
    Ungroup,          ///< Ungrouping.
    Visible,          ///< An open eye.
    Hidden,           ///< A closed eye.
    Locked,           ///< A closed padlock.
    Unlocked,         ///< An open padlock.
    Box,              ///< Mesh::box(), or any part.
    Sphere,           ///< Mesh::sphere().
    Cylinder,         ///< Mesh::cylinder().
    Cone,             ///< Mesh::cone().
    Torus,            ///< Mesh::torus().
    Open,             ///< Opening a file.
    Import,           ///< Adding a file.
    Save,             ///< Saving a file.
    Undo,             ///< Undo.
    Redo,             ///< Redo.
    ShadedWithEdges,  ///< ShadedWithEdgesStyle.
    Shaded,           ///< ShadedStyle.
    Wireframe,        ///< WireframeStyle.
    XRay,             ///< XRayStyle.
    Section,          ///< A section plane.
    SnapToMate,       ///< SnapToMates.
    Mate,             ///< Mating two parts by picking them.
    Contact,          ///< Stopping at contact.
    Gap,              ///< The gap in front of a moved part.
    Measure           ///< Measuring.
};

/// Returns the icon for @p subject. It is drawn on demand at the requested size, in the colours of the application's
/// current palette. If @p accent is valid, it replaces the palette's highlight colour.
GRIP3D_WIDGET_EXPORT QIcon icon(Icon subject, const QColor& accent = {});

}  // namespace grip3d
