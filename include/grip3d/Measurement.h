#pragma once

#include <grip3d/AnalyticShape.h>

namespace grip3d {

/// How two shapes lie to each other. A circle counts as its centre, and a cylinder or a cone as its axis. Lines and
/// planes that are not parallel have an angle, and all other pairs a distance.
struct GRIP3D_EXPORT Measurement {
    /// Measures from @p first to @p second.
    static Measurement between(const AnalyticShape& first, const AnalyticShape& second);

    std::optional<double> distance;  ///< The distance, with lines and planes taken as unbounded.
    /// The angle in degrees. Between two faces it is the one that their outsides enclose, up to 180; otherwise it is at
    /// most 90.
    std::optional<double> angle;
    Eigen::Vector3d from;  ///< The point on the first shape at which a dimension line starts.
    Eigen::Vector3d to;    ///< The point on the second shape at which it ends.
};

}  // namespace grip3d
