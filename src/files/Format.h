#pragma once

#include <QString>
#include <optional>

namespace grip3d {

// Gltf is both the text and the binary form.
enum class Format { Stl, Obj, Ply, Gltf };

// The lower-case extension of `path`.
QString extensionOf(const QString& path);

std::optional<Format> formatOfName(const QString& path);

// Refuses `bytes` that are plainly of another format than their file's name claims.
void checkSignature(const QByteArray& bytes, Format claimed);

}  // namespace grip3d
