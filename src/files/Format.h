#pragma once

#include <grip3d/Global.h>

#include <QString>
#include <optional>

namespace grip3d {

// Gltf covers both .gltf and .glb.
enum class Format { Stl, Obj, Ply, Gltf, ThreeMf, Step, Iges, Collada, Fbx };

// Whether the program grip3d-convert reads the format for us.
inline bool needsConverter(Format format) {
    return format == Format::Step || format == Format::Iges || format == Format::Collada || format == Format::Fbx;
}

// The lower-case extension of `path`.
QString extensionOf(const QString& path);

GRIP3D_IMPORT_EXPORT std::optional<Format> formatOfName(const QString& path);

// Throws a Refusal if `bytes` are clearly in a different format from the one that the file name claims.
void checkSignature(const QByteArray& bytes, Format claimed);

}  // namespace grip3d
