#pragma once

#include <grip3d/Camera.h>

#include "manipulation/mates/Mate.h"
#include "scene/Sight.h"

namespace grip3d {

/// The face by which a part is held, as it was at the start of the edit.
struct MateSource {
    ShapeOnMesh shape;
    Vec3 point;
    double size;  // of the part
};

/// The size of an object's mesh in the world.
double worldSizeOf(const Node& node);

/// Finds the mate that a drag points at.
struct MateSearch {
    /// Returns the flat or round face of an edited object that `point` lay on at the start of the edit.
    std::optional<MateSource> sourceAt(const Vec3& point) const;
    /// `current` is the mate of the last update, which is kept a little further than a new one is found.
    std::optional<Mate> find(const MateSource& source, QPointF position, const std::optional<Mate>& current,
                             MateSense sense) const;

    SceneData& scene;
    const Camera& camera;
    const Sight& sight;
    const SlotSet& ignored;
    double radius;  // in pixels
    MeshData::Patience patience;

private:
    struct Target {
        ShapeOnMesh shape;
        Vec3 point;
    };

    std::optional<SurfaceHit> hitAlong(const Ray& ray) const;
    std::optional<Target> rimAlong(const Ray& ray, double hitDistance) const;
    std::optional<Target> flatTarget(const Ray& ray, const std::optional<Mate>& current) const;
    std::optional<Target> roundTargetAlong(const Ray& ray) const;
    std::optional<Target> roundTarget(const MateSource& source, QPointF position,
                                      const std::optional<Mate>& current) const;
    /// The point of the axis of `fixed` that is nearest on screen to `position`, within reach of the part.
    Vec3 onAxisNear(const AnalyticShape& fixed, const Vec3& offset, double reach, QPointF position) const;
};

}  // namespace grip3d
