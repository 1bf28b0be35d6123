#pragma once

#include <grip3d/MeshSource.h>

#include "scene/ObjectTable.h"

#include <compare>

namespace grip3d {

/// The vertex attributes of the mesh shader.
enum Attribute : quint32 { PositionAttribute, NormalAttribute, SlotAttribute, TextureAttribute, ColorAttribute };

/// Which faces a draw call culls.
enum class CullFace : quint8 { Back, Front, Neither };

/// What objects must have in common to share a draw call.
struct DrawState {
    static constexpr quint8 opaque = 255;
    static constexpr double stepsPerPixel = 4;
    auto operator<=>(const DrawState&) const = default;

    Primitive primitive = Primitive::Triangles;
    CullFace cullFace = CullFace::Neither;
    bool isSingleSided = false;  // its faces are culled even where they would be seen
    bool isCut = false;          // a section plane may cross it
    quint8 opacity = opaque;
    quint8 width = 0;  // of lines and points, in steps of a logical pixel
};

/// How one object is to be drawn.
struct DrawItem {
    static constexpr int asDot = -1;
    Slot slot;
    DrawState state;
    qint8 level;
    /// The size of a pixel at the object's nearest point, in radii of the object.
    float pixelSize;
};

}  // namespace grip3d
