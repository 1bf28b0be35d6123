#pragma once

#include "model/Surface.h"

namespace grip3d {

/// A sphere and a cone of normals for each run of consecutive triangles, so that a renderer can skip a whole run. They
/// are tight only if neighbours in the list are neighbours in space, as they are in most files.
struct RunBounds {
    static constexpr size_t trianglesPerRun = 128;
    /// In the coordinates of SurfaceVertex.
    struct Run {
        /// With a `side` of 1, returns whether all its triangles face away from `eye`; with -1, towards it.
        bool facesAwayFrom(const Eigen::Vector3f& eye, float side) const {
            // The margin keeps triangles that are so nearly edge-on that rounding could turn them over.
            return side * axis.dot(center - eye) >= (cutoff + 0.05F) * (center - eye).norm() + radius;
        }

        Eigen::Vector3f center, axis;
        float radius, cutoff;
    };

    explicit RunBounds(const Surface& surface);

    std::vector<Run> runs;
};

}  // namespace grip3d
