#pragma once

#include <grip3d/Global.h>

#include <QImage>

namespace grip3d {

/// How the surface of a Mesh looks. The texture, the mesh's own colours and the object's colour are multiplied.
struct Material {
    /// What a texture shows outside the coordinates 0 to 1.
    enum class Wrap { Repeat, Mirror, Clamp };
    /// What the alpha of the texture and of the mesh's own colours means.
    enum class Alpha {
        Blend,  ///< It is the opacity.
        Mask,   ///< The surface is left out where it is below #alphaCutoff, and is opaque elsewhere.
        Ignore  ///< The surface is opaque.
    };

    /// The base colour, in sRGB. Meshes that have copies of one image share it on the GPU.
    QImage texture = {};
    Wrap wrapX = Wrap::Repeat;   ///< Across the texture.
    Wrap wrapY = Wrap::Repeat;   ///< Down the texture.
    Alpha alpha = Alpha::Blend;  ///< What alpha means.
    double alphaCutoff = 0.5;    ///< See Alpha::Mask.
    /// If true, a triangle is drawn and picked only from the side on which its corners run counter-clockwise.
    bool singleSided = false;
};

}  // namespace grip3d
