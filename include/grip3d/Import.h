/// @file
/// Reads STL, OBJ, PLY, glTF, 3MF, STEP, IGES, Collada and FBX files. Part of the target `Grip3D::Import`. All
/// functions are thread-safe.
#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Model.h>

#include <QFuture>
#include <QStringList>
#include <optional>

namespace grip3d {

/// The result of loadModelAsync(): a model or an error message.
struct LoadResult {
    std::optional<Model> model;  ///< The model, or `std::nullopt` if loading failed.
    QString error;               ///< Names the file and the cause; empty on success.
};

/// Reads the file at @p path and returns its model. The extension selects the format, and is case-insensitive. The
/// model keeps the file's parts, hierarchy, shared meshes, names and materials, in the file's own axes and units; see
/// Model::convertedTo(). It has something to draw, unless saveModel() wrote it empty. See also Model::warnings(). If
/// there is only one top-level part and it has no name, it gets the file's base name.
///
/// Returns `std::nullopt` if the file is missing, empty, truncated, corrupt or unsupported, or exceeds the limits (2
/// GiB, 1,000,000 parts, 256 levels of nesting). In that case @p error is set to a translated message that names the
/// file and the cause. On success, @p error is cleared.
GRIP3D_IMPORT_EXPORT std::optional<Model> loadModel(const QString& path, QString* error = nullptr);

/// Runs loadModel() for @p path on the global thread pool. The future reports progress from 0 to 100 and finishes with
/// one result. QFuture::cancel() stops the work at its next step; do not ask a cancelled future for a result.
GRIP3D_IMPORT_EXPORT QFuture<LoadResult> loadModelAsync(const QString& path);

/// Returns the name filters for an open dialog: one for all supported formats, then one for each format.
GRIP3D_IMPORT_EXPORT QStringList loadNameFilters();

/// Returns the up axis that the format of @p path specifies: YUp for glTF and GLB, and `std::nullopt` for the other
/// formats. The file need not exist. Prefer Model::upAxis(), which has what the file itself states.
GRIP3D_IMPORT_EXPORT std::optional<UpAxis> fileUpAxis(const QString& path);

/// Returns @p model rotated about the X axis, so that its up axis changes from @p from to @p to and its front remains
/// the front. Only top-level parts change: their transforms are rotated, and their limits are adjusted to allow the
/// same motion. A model that records ZUp is turned from there. Model::convertedTo() does this for any file, and
/// converts the unit too.
GRIP3D_IMPORT_EXPORT Model turnedUpright(const Model& model, UpAxis from, UpAxis to);

}  // namespace grip3d
