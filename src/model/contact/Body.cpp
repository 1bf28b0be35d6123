#include "model/contact/Body.h"

#include <algorithm>

namespace grip3d {
namespace {

double smallestStretch(const AffineMatrix& world) {
    return 1 / largestStretch(Mat3(world.linear()).inverse());
}

// Returns, for each hole of `holed`, whether a pin of `pinned` fits its cylinder or cone, and not its flat sides.
std::vector<char> snugHoles(const ContactTree& holed, const AffineMatrix& holedWorld, const ContactTree& pinned,
                            const AffineMatrix& pinnedWorld, double tolerance) {
    if (holed.holes.empty())
        return {};
    std::vector<AnalyticShape> pins;
    for (const AnalyticShape& pin : pinned.pins) {
        if (const std::optional<AnalyticShape> placed = pin.transformed(pinnedWorld))
            pins.push_back(*placed);
    }
    std::vector<char> isSnug;
    for (const auto& [local, apothem] : pins.empty() ? std::span<const ContactTree::Hole>() : holed.holes) {
        const std::optional<AnalyticShape> hole = local.transformed(holedWorld);
        const auto fits = [&](const AnalyticShape& pin) {
            return pin.kind == hole->kind &&
                   (pin.kind == AnalyticShape::Kind::Cone
                        ? std::abs(pin.halfAngle - hole->halfAngle) < 0.01
                        : pin.radius > hole->radius * apothem && pin.radius < hole->radius + tolerance);
        };
        isSnug.push_back(char(hole && std::ranges::any_of(pins, fits)));
    }
    return std::ranges::contains(isSnug, 1) ? isSnug : std::vector<char>();
}

}  // namespace

double usualInset(const Bounds& meshBounds, const AffineMatrix& world) {
    return ContactTree::relativeInset * meshBounds.diagonal().norm() * smallestStretch(world);
}

BodyPair::BodyPair(const ContactTree& moving, const AffineMatrix& movingWorld, const ContactTree& obstacle,
                   const AffineMatrix& obstacleWorld) {
    const Vec3 half = moving.nodes.front().volume.half.toEigen();
    const double usual = usualInset({-half, half}, movingWorld);
    const double obstacleStretch = largestStretch(obstacleWorld.linear());
    // The obstacle's inset is the smaller, so a thin wall that it turns inside out stays clear of the moving part.
    first = {&moving, moving.largestInset, snugHoles(moving, movingWorld, obstacle, obstacleWorld, usual)};
    second = {&obstacle, std::min(usual / obstacleStretch, obstacle.largestInset) / 2,
              snugHoles(obstacle, obstacleWorld, moving, movingWorld, usual)};
    skin = first.inset * smallestStretch(movingWorld) / 50;
    slack = ContactTree::longestInward *
            (first.inset * largestStretch(movingWorld.linear()) + second.inset * obstacleStretch);
}

}  // namespace grip3d
