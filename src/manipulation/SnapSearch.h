#pragma once

#include <grip3d/Camera.h>
#include <grip3d/Snap.h>

#include "scene/SceneData.h"
#include "scene/Sight.h"

namespace grip3d {

struct SnapQuery {
    /// The objects to snap to. In a search among unedited objects, edited ones do not occlude.
    enum class Owner { Unedited, Edited, Any };

    QPointF position;
    double radius;
    SnapTargets targets;
    Owner owner;
    const SlotSet* ignored = nullptr;  // objects that neither are targets nor occlude
};

/// Returns the best visible snap target near a position on screen.
std::optional<Snap> findSnap(SceneData& scene, const Camera& camera, const Sight& sight, const SnapQuery& query);

/// Returns the visible, pickable edge or vertex that is nearest to a position on screen, within `radius`.
std::optional<Element> findElement(SceneData& scene, const Camera& camera, const Sight& sight, QPointF position,
                                   double radius, Element::Kind kind);

/// Returns the priority of a kind of target. Lower is better.
int rankOf(Snap::Kind kind);

}  // namespace grip3d
