/// @file
/// Writes GLB and STL files. Part of the target `Grip3D::Import`. All functions are thread-safe.
#pragma once

#include <grip3d/Model.h>

#include <QFuture>
#include <QStringList>

namespace grip3d {

/// The result of saveModelAsync().
struct SaveResult {
    QString error;  ///< Names the file and the cause of a failure; empty on success.
};

/// Writes @p model to @p path and returns true on success. The extension selects the format. GLB records the model's
/// unit and up axis, and is the right size and way up in other programs. loadModel() can open every file that this
/// function writes.
///
/// - `.glb`: loadModel() returns the same parts, with every attribute. Model::Part::data is stored if JSON can
///   represent it: text, numbers, booleans, and lists and maps of those. Vertices are stored in single precision, or in
///   double precision if single precision would distort the mesh. The model may be empty.
/// - `.stl`: a binary file with the triangles of all visible parts as one solid. Transforms are applied to the
///   vertices, and triangles face outwards even in mirrored parts. Saving fails if there are no such triangles, or if a
///   part is so far from the origin that single precision would distort it.
///
/// An existing file is replaced only after the new one has been written completely. Returns false if the format cannot
/// store the model, the extension is not supported, the model exceeds the limits of loadModel(), or a write fails. In
/// that case @p error is set to a translated message that names the file and the cause. On success, @p error is
/// cleared.
GRIP3D_IMPORT_EXPORT bool saveModel(const Model& model, const QString& path, QString* error = nullptr);

/// Runs saveModel() on the global thread pool, with copies of @p model and @p path. The future finishes with one
/// result.
GRIP3D_IMPORT_EXPORT QFuture<SaveResult> saveModelAsync(const Model& model, const QString& path);

/// Returns the name filters for a save dialog: GLB, then STL.
GRIP3D_IMPORT_EXPORT QStringList saveNameFilters();

}  // namespace grip3d
