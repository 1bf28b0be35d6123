#pragma once

#include "geometry/Math.h"

#include <grip3d/Plane.h>

#include <QVarLengthArray>

namespace grip3d {

/// The section planes of a view. Each has a unit normal, and removes the side that this points to.
class Sections {
public:
    static constexpr qsizetype maxPlanes = 6;

    static double heightOver(const Plane& plane, const Vec3& point) { return plane.normal.dot(point - plane.point); }
    /// How far `point` lies in what is removed. It is negative for a point that stays.
    double depthOf(const Vec3& point) const {
        double most = -infinity;
        for (const Plane& plane : planes)
            most = std::max(most, heightOver(plane, point));
        return most;
    }

    /// The distances between which a ray runs through what stays.
    struct Stretch {
        double from = 0, to = infinity;
        const Plane* entry = nullptr;  // the plane at `from`, if the ray starts in what is removed
    };
    Stretch along(const Ray& ray) const {
        Stretch stretch;
        for (const Plane& plane : planes) {
            const double height = heightOver(plane, ray.origin);
            const double rate = plane.normal.dot(ray.direction);
            if (rate < 0 && height / -rate > stretch.from)
                std::tie(stretch.from, stretch.entry) = std::pair(height / -rate, &plane);
            else if (rate > 0 || (rate == 0 && height > 0))
                stretch.to = std::min(stretch.to, -height / std::abs(rate));
        }
        return stretch;
    }

    bool operator==(const Sections&) const = default;

    QVarLengthArray<Plane, maxPlanes> planes;
};

}  // namespace grip3d
