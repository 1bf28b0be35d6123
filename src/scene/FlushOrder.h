#pragma once

#include "scene/ObjectTable.h"

namespace grip3d {

/// Decides which of two flush faces is on top, for both drawing and picking. The smaller object wins, except that a
/// selected one also wins over those of half its size. Within a size class the odd id wins, so that an object and its
/// copy do not z-fight. A view applies the order as a depth bias of under half a pixel. The mesh shader repeats this
/// arithmetic.
struct FlushOrder {
    static constexpr double pixelsPerStep = 0.007;
    static constexpr int stepsPerClass = 3;
    static constexpr int selectedBonus = 2 * stepsPerClass + 2;
    /// A view distinguishes radii from 8 to 8,192 pixels.
    static constexpr double largestRadiusInPixels = 8192;
    static constexpr int classesInView = 20;
    /// Keeps round numbers away from the class boundaries, where floats and doubles would disagree.
    static constexpr double classOffset = 1.2345;

    /// Rises by one whenever the size grows by a factor of √2. `squaredSize` is the sum, over the object's own axes,
    /// of the squares of its radius in the world.
    static int sizeClass(double squaredSize) { return std::ilogb(std::max(squaredSize * classOffset, 1e-300)); }
    /// Returns the highest class that a view distinguishes, given the size of a pixel at its target.
    static int largestClass(double pixelSize) { return sizeClass(3 * std::pow(largestRadiusInPixels * pixelSize, 2)); }
    /// Returns the steps added for selection or an odd id. They are chosen so that two classes never tie.
    static int bonus(const Node& node) { return node.is(State::InSelected) ? selectedBonus : int(node.id % 2); }

    static double biasInPixels(int classesBelowLargest, int steps) {
        return pixelsPerStep * (stepsPerClass * std::clamp(classesBelowLargest, 0, classesInView) + steps);
    }
};

}  // namespace grip3d
