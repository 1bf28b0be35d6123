#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Snap.h>

#include "scene/SceneData.h"

namespace grip3d {

struct SnapQuery {
    /// Whose features count. What is being edited hides nothing from a search among the resting.
    enum class Owner { Resting, Edited, Any };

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
