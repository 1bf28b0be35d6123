#pragma once

#include "files/ModelBuilder.h"

#include <QDir>
#include <QHash>

namespace grip3d {

struct ObjMaterial {
    QColor color;
    double opacity = 1;
    QString textureName;
    Eigen::Vector2f textureScale{1, 1}, textureOffset{0, 0};
};

// The key is the raw bytes of the material's name, which may be in any encoding.
using ObjMaterials = QHash<QByteArray, ObjMaterial>;

// Reads the files named by an OBJ's "mtllib" lines. They do not change the shape, so one that is missing or damaged
// gives only a warning.
ObjMaterials readObjMaterials(const QStringList& libraries, const QDir& folder, ModelBuilder& builder);

}  // namespace grip3d
