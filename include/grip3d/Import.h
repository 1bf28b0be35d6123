/// @file
/// Reads STL, OBJ, PLY, glTF and GLB files. Part of the target `Grip3D::Import`. Every function is safe on any thread.
#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Model.h>

#include <QFuture>
#include <QStringList>
#include <optional>

namespace grip3d {

/// What loadModelAsync() delivers: a model, or the reason for none.
struct LoadResult {
    std::optional<Model> model;  ///< Nothing if the file was refused.
    QString error;               ///< Names the file and the cause; empty on success.
};

/// Reads the file at @p path, whose extension, in either case, gives the format. The model keeps the file's parts,
/// hierarchy, shared meshes, names and base colours, in the file's own axes and units. It has at least one triangle,
/// unless saveModel() wrote it without any. A lone top-level part without a name takes the file's base name.
///
/// A file that is missing, empty, cut short, damaged, unsupported or beyond the limits (2 GiB, 1,000,000 parts, 256
/// levels) gives nothing, and a translated message that names the file and the cause in @p error. Success clears it.
GRIP3D_IMPORT_EXPORT std::optional<Model> loadModel(const QString& path, QString* error = nullptr);

/// Runs loadModel() for @p path on the global thread pool. The future reports progress from 0 to 100 and ends with
/// one result. QFuture::cancel() stops the work at its next step; do not ask a canceled future for a result.
GRIP3D_IMPORT_EXPORT QFuture<LoadResult> loadModelAsync(const QString& path);

/// The name filters for a dialog that opens models: one for all formats, then one for each.
GRIP3D_IMPORT_EXPORT QStringList loadNameFilters();

/// The axis that points up in a file named @p path, if its format says: YUp for glTF and GLB, and nothing for the
/// rest. The file need not exist.
GRIP3D_IMPORT_EXPORT std::optional<UpAxis> fileUpAxis(const QString& path);

/// @p model turned about X, so that what pointed along @p from points along @p to and its front stays the front. Only
/// top-level parts change: their transforms, and their limits so as to allow the same. After loading, go from
/// fileUpAxis() to the widget's axis; before saving, go back.
GRIP3D_IMPORT_EXPORT Model turnedUpright(const Model& model, UpAxis from, UpAxis to);

}  // namespace grip3d
