// Questions about two bodies. Their matrices lead to one space, which has the world's lengths and should have its
// origin near them.
#pragma once

#include "model/contact/PairWalk.h"

namespace grip3d {

/// Where a moving body first hits another.
struct Impact {
    double time;   // at which the inset surfaces meet
    Vec3 point;    // on the obstacle
    Vec3 normal;   // from the obstacle to the moving body
    double depth;  // by which the real surfaces overlap then, along the normal; always positive
    double speed;  // of the approach along the normal, for one unit of time
};

/// Moves each vertex of the first body in a straight line from `start` to `end`, and returns its first impact before
/// the time `limit`. The bodies must not overlap at the start. The result is not valid if the budget runs out.
std::optional<Impact> firstImpact(const BodyPair& pair, const AffineMatrix& start, const AffineMatrix& end,
                                  const AffineMatrix& place, double limit, WorkBudget& budget);

/// Whether the inset surfaces cross, or one body is inside the other.
bool overlaps(const BodyPair& pair, const AffineMatrix& first, const AffineMatrix& second, WorkBudget& budget);

/// The nearest points of the real surfaces, if they are less than `limit` apart.
std::optional<NearestPoints> nearestPoints(const ContactTree& first, const AffineMatrix& firstPlace,
                                           const ContactTree& second, const AffineMatrix& secondPlace, double limit);

}  // namespace grip3d
