#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Snap.h>

#include "scene/SceneData.h"

namespace grip3d {

struct SnapQuery {
    /// The objects whose features count. Edited objects do not hide anything from a search among the others.
    enum class Owner { Unedited, Edited, Any };

    QPointF position;
    double radius;
    SnapTargets targets;
    Owner owner;
};

/// The best visible target near a position on screen.
std::optional<Snap> findSnap(SceneData& scene, const Camera& camera, const SnapQuery& query);

/// Lower is better.
int rankOf(Snap::Kind kind);

}  // namespace grip3d
