#pragma once

#include <QColor>
#include <QDir>
#include <QHash>

namespace grip3d {

// By the bytes of each name, which may be in any encoding.
using MaterialColors = QHash<QByteArray, QColor>;

// The diffuse colours in the files that an OBJ's "mtllib" lines name. OBJ files often travel without them, so one
// that is missing adds nothing; one that is damaged is refused.
MaterialColors readMaterialColors(const QStringList& libraries, const QDir& folder);

}  // namespace grip3d
