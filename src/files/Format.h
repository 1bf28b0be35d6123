#pragma once

#include <QString>
#include <optional>

namespace grip3d {

// Gltf covers both .gltf and .glb.
enum class Format { Stl, Obj, Ply, Gltf };

// The lower-case extension of `path`.
QString extensionOf(const QString& path);

std::optional<Format> formatOfName(const QString& path);

// Throws a Refusal if `bytes` are clearly in a different format from the one that the file name claims.
void checkSignature(const QByteArray& bytes, Format claimed);

}  // namespace grip3d
