/// Writes GLB and STL files. Part of the target `Grip3D::Import`. Every function is safe on any thread.
#pragma once

#include <grip3d/Model.h>

#include <QFuture>
#include <QStringList>

namespace grip3d {

/// What saveModelAsync() delivers.
struct SaveResult {
    QString error;  ///< Names the file and the cause of a failure; empty on success.
};

/// Writes @p model to @p path in the format that the extension gives, in the model's own axes and units; see
/// turnedUpright(). Whatever it writes, loadModel() opens.
///
/// - `.glb`: loadModel() gives back the same parts, with every attribute. Model::Part::data is stored if JSON can hold
///   it: text, numbers, booleans, and lists and maps of those. Vertices are stored in single precision, or in double
///   precision where that would distort the mesh. The model may be empty.
/// - `.stl`: binary; the triangles of all visible parts as one solid, each in its final place, and facing outwards
///   under a mirror too. It is refused if there are none, or if a part is so far from the origin that single precision
///   would distort it.
///
/// The file is replaced only once all of it is written. A refusal, another extension, a model beyond the limits of
/// loadModel() or a failed write gives false, and a translated message that names the file and the cause in @p error.
/// Success clears it.
GRIP3D_IMPORT_EXPORT bool saveModel(const Model& model, const QString& path, QString* error = nullptr);

/// Runs saveModel() for a copy of @p model and @p path on the global thread pool. The future ends with one result.
GRIP3D_IMPORT_EXPORT QFuture<SaveResult> saveModelAsync(const Model& model, const QString& path);

/// The name filters for a dialog that saves models: GLB, then STL.
GRIP3D_IMPORT_EXPORT QStringList saveNameFilters();

}  // namespace grip3d
