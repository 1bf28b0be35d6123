/// @file
/// Writes GLB and STL files. Part of the target `Grip3D::Import`. Every function is safe on any thread.
#pragma once

#include <grip3d/Model.h>

#include <QStringList>

namespace grip3d {

/// Writes @p model to @p path in the format that the extension gives, in the model's own axes and units; see
/// turnedUpright(). Vertices are stored in single precision.
///
/// - `.glb`: loadModel() gives back the same order, hierarchy, names, colours, shared meshes and transforms. A proxy
///   mesh becomes a group.
/// - `.stl`: binary; all triangles as one solid, each in its final place, and facing outwards under a mirror too.
///
/// The file is replaced only once all of it is written. Another extension, a model without triangles or beyond the
/// limits of loadModel(), or a failed write gives false, and a translated message that names the file and the cause
/// in @p error. Success clears it.
GRIP3D_IMPORT_EXPORT bool saveModel(const Model& model, const QString& path, QString* error = nullptr);

/// The name filters for a dialog that saves models: GLB, then STL.
GRIP3D_IMPORT_EXPORT QStringList saveNameFilters();

}  // namespace grip3d
