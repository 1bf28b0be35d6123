// Copies a selection between a scene and an item view, through any proxy models.
#pragma once

#include <grip3d/SceneModel.h>

#include <QItemSelectionModel>

namespace grip3d {

/// Selects the rows of the scene's selection, and makes the active object's row current.
void showSelection(const SceneModel& model, QItemSelectionModel& rows);
/// Returns the objects of the selected `rows`. Those already selected in `scene` keep their order, and the current one
/// is last.
QList<ObjectId> selectionFrom(const QItemSelectionModel& rows, const Scene& scene);

}  // namespace grip3d
