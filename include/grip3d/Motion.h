#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// All that an edit has done since its start: scale, then rotation, both about the pivot, then translation.
struct Motion {
    Eigen::Vector3d translation = Eigen::Vector3d::Zero();      ///< In world space.
    Eigen::AngleAxisd rotation{0.0, Eigen::Vector3d::UnitZ()};  ///< About a world axis; may pass a full turn.
    Eigen::Vector3d scale = Eigen::Vector3d::Ones();            ///< Along the axes of Edit::frame.
};

}  // namespace grip3d
