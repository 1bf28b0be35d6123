// Carries a selection between a scene and an item view, through any proxy models.
#pragma once

#include <grip3d/SceneModel.h>

#include <QItemSelectionModel>

namespace grip3d {

/// Selects the rows of the scene's selection, and makes that of the active object current.
void showSelection(const SceneModel& model, QItemSelectionModel& rows);
/// The objects of the selected `rows`: those that `scene` has selected keep their order, and the current one is last.
QList<ObjectId> selectionFrom(const QItemSelectionModel& rows, const Scene& scene);

}  // namespace grip3d
