#pragma once

#include "geometry/Sections.h"
#include "scene/SceneData.h"

#include <grip3d/Hit.h>

namespace grip3d {

/// Whether the objects that are being edited count.
enum class PickFilter { All, Unedited };

/// The properties of a view that a pick needs to apply the same depth bias as the renderer.
struct PickView {
    Beam pixel;  // the size of a pixel along the ray
    double pixelSizeAtTarget;
    double tolerance;  // how many pixels beside a line or a point count as a hit
};

/// The states of the objects that the user cannot click.
constexpr States notPickable = State::InHidden | State::InUnpickable;

struct PickQuery {
    Ray ray;  // its direction has unit length
    PickFilter filter = PickFilter::All;
    double maxDistance = infinity;
    std::optional<PickView> view = {};
    States skipped = State::InHidden;  // the ray passes through objects in any of these states
    const SlotSet* ignored = nullptr;  // and through these
    const Sections* sections = nullptr;
    enum class Strokes { Missed, Hit };
    Strokes strokes = Strokes::Missed;
    using NodeTest = bool (*)(const Node&);
    NodeTest isPassed = nullptr;  // the ray also passes through objects for which this is true
};

struct SurfaceHit : Hit {
    Slot slot;
};

/// Returns `hit` with its face. Picking leaves that out, since a mesh finds its faces only when asked.
Hit withFace(const SceneData& scene, const SurfaceHit& hit);

/// Returns the frontmost surface within the query's maximum distance.
std::optional<SurfaceHit> pickNearest(SceneData& scene, const PickQuery& query);
/// Returns whether pickNearest() would find anything.
bool hitsAnything(SceneData& scene, const PickQuery& query);
/// Returns the first hit on each object, from front to back.
std::vector<SurfaceHit> pickAll(SceneData& scene, const PickQuery& query);

}  // namespace grip3d
