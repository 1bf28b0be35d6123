#pragma once

#include <QColor>
#include <QDir>
#include <QHash>

namespace grip3d {

// The key is the raw bytes of the material's name, which may be in any encoding.
using MaterialColors = QHash<QByteArray, QColor>;

// Reads the diffuse colours from the files named by an OBJ's "mtllib" lines. OBJ files are often shared without them,
// so a missing file is ignored; a corrupt one throws a Refusal.
MaterialColors readMaterialColors(const QStringList& libraries, const QDir& folder);

}  // namespace grip3d
