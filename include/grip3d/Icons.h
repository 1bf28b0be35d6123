/// @file
/// The icons of Actions, and matching ones for a host's own commands.
#pragma once

#include <grip3d/Global.h>

#include <QIcon>

namespace grip3d {

/// The subject of an icon.
enum class Icon {
    Select,        ///< SelectTool.
    Move,          ///< TranslateTool.
    Rotate,        ///< RotateTool.
    Scale,         ///< ScaleTool.
    Combined,      ///< CombinedTool.
    Resize,        ///< BoxTool.
    Drag,          ///< DirectTool.
    WorldAxes,     ///< WorldSpace.
    LocalAxes,     ///< LocalSpace.
    ParentAxes,    ///< ParentSpace.
    ViewAxes,      ///< ViewSpace.
    CustomAxes,    ///< CustomSpace.
    Center,        ///< CenterPivot.
    ActiveOrigin,  ///< ActiveOriginPivot.
    OwnOrigins,    ///< IndividualOriginsPivot.
    CustomPoint,   ///< CustomPivot.
    PickPoint,     ///< Picking the pivot.
    Magnet,        ///< Snapping.
    Vertex,        ///< SnapToVertices.
    Edge,          ///< SnapToEdges.
    Face,          ///< SnapToFaces.
    Grid,          ///< SnapToGrid.
    AlignToFace,   ///< Turning onto a face.
    Perspective,   ///< PerspectiveProjection.
    Orthographic,  ///< OrthographicProjection.
    Mouse,         ///< A Navigation preset.
    Front,         ///< FrontView.
    Back,          ///< BackView.
    Left,          ///< LeftView.
    Right,         ///< RightView.
    Top,           ///< TopView.
    Bottom,        ///< BottomView.
    Isometric,     ///< IsometricView.
    FitAll,        ///< Framing everything.
    FitSelection,  ///< Framing the selection.
    Fly,           ///< Flying.
    SelectAll,     ///< Selecting everything.
    DropToGround,  ///< Dropping to the ground.
    LayFlat,       ///< Laying a face on the ground.
    Duplicate,     ///< Copying objects.
    Delete,        ///< Removing objects.
    Group,         ///< A group, or making one.
    Ungroup,       ///< Dissolving a group.
    Visible,       ///< An open eye.
    Hidden,        ///< A closed eye.
    Locked,        ///< A closed padlock.
    Unlocked,      ///< An open padlock.
    Box,           ///< Mesh::box(), or any part.
    Sphere,        ///< Mesh::sphere().
    Cylinder,      ///< Mesh::cylinder().
    Cone,          ///< Mesh::cone().
    Torus,         ///< Mesh::torus().
    Open,          ///< Opening a file.
    Import,        ///< Adding a file.
    Save,          ///< Saving a file.
    Undo,          ///< Undo.
    Redo           ///< Redo.
};

/// The icon for @p subject. It is drawn at whatever size is asked for, in the colours that the application's palette
/// has at that time. A valid @p accent replaces the palette's highlight.
GRIP3D_WIDGET_EXPORT QIcon icon(Icon subject, const QColor& accent = {});

}  // namespace grip3d
