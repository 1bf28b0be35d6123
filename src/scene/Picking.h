#pragma once

#include "scene/SceneData.h"

#include <grip3d/Hit.h>

namespace grip3d {

/// Whether the objects that are being edited count.
enum class Among { All, Unedited };

/// What a pick must know of a view to apply the depth bias that the view draws with.
struct PickView {
    Beam pixel;  // the size of one, along the ray
    double pixelSizeAtTarget;
};

struct PickQuery {
    Ray ray;  // its direction has unit length
    Among among = Among::All;
    double reach = infinity;
    std::optional<PickView> view = {};
};

struct SurfaceHit : Hit {
    Slot slot;
    std::optional<quint32> triangle;  // none where the host's hook answered
};

/// The surface that is in front, of those within the query's reach.
std::optional<SurfaceHit> pickNearest(SceneData& scene, const PickQuery& query);
/// The first hit on each object, from front to back.
std::vector<SurfaceHit> pickAll(SceneData& scene, const PickQuery& query);

}  // namespace grip3d
