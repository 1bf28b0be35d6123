#pragma once

#include <grip3d/Types.h>

namespace grip3d {

/// Says how the pointer moves one part of a ValueHandle, and which numbers describe the part's place. These
/// *coordinates* are what the read-out shows, what the user types, and what snaps to steps.
///
/// Points and directions are in the handle's space: that of the followed object, or else world space.
struct GRIP3D_EXPORT HandleTracker {
    /// The kinds of motion.
    enum class Kind {
        Line,     ///< One length. The part is at `origin + first × x`.
        Plane,    ///< Two lengths. The part is at `origin + first × x + second × y`.
        Free,     ///< The part's position. A drag moves it parallel to the screen.
        Surface,  ///< The part's position. A drag moves it over the scene's pickable surfaces.
        Circle,   ///< One angle, in degrees. The part is at `origin + first × cos x + second × sin x`.
        Scale     ///< One factor, which is not zero. A drag along `first` away from `origin` increases it.
    };

    /// Returns a tracker for a part at `origin + direction × distance`. @p direction is not normalised: its length
    /// is one unit of @p distance.
    static HandleTracker line(const Eigen::Vector3d& origin, const Eigen::Vector3d& direction, double distance);
    /// Returns a tracker for a part at `origin + first × x + second × y`.
    static HandleTracker plane(const Eigen::Vector3d& origin, const Eigen::Vector3d& first,
                               const Eigen::Vector3d& second, double x, double y);
    /// Returns a tracker for a part at @p position that can move anywhere.
    static HandleTracker freePoint(const Eigen::Vector3d& position);
    /// Returns a tracker for a part at @p position that moves over the scene's surfaces.
    static HandleTracker surface(const Eigen::Vector3d& position);
    /// Returns a tracker for a part at @p center plus @p arm, rotated by @p degrees about @p axis.
    static HandleTracker circle(const Eigen::Vector3d& center, const Eigen::Vector3d& axis, const Eigen::Vector3d& arm,
                                double degrees);
    /// Returns a tracker for a @p factor that scales along @p direction about @p center.
    static HandleTracker scale(const Eigen::Vector3d& center, const Eigen::Vector3d& direction, double factor);

    /// Returns a copy whose coordinates all stay between @p minimum and @p maximum.
    HandleTracker within(double minimum, double maximum) const;
    /// Returns the number of coordinates, from 1 to 3.
    int count() const;
    /// Returns where the part is when it has the coordinates @p at.
    Eigen::Vector3d pointAt(const Eigen::Vector3d& at) const;
    /// Returns true if all numbers are usable, and the directions are neither zero nor parallel.
    bool isValid() const;

    Kind kind = Kind::Free;                                 ///< The kind of motion.
    Eigen::Vector3d origin = Eigen::Vector3d::Zero();       ///< See Kind.
    Eigen::Vector3d first = Eigen::Vector3d::UnitX();       ///< See Kind.
    Eigen::Vector3d second = Eigen::Vector3d::UnitY();      ///< See Kind.
    Eigen::Vector3d coordinates = Eigen::Vector3d::Zero();  ///< The current coordinates. Those after count() are zero.
    Bounds range = {};                                      ///< The range of each coordinate; empty for no limit.
};

}  // namespace grip3d
