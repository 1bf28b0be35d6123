#include <grip3d/Import.h>

#include "files/Format.h"

#include <numbers>

namespace grip3d {
namespace {

// Shifts a part's rotation ranges so that they allow the same motion after its rotation has changed from `before`.
void shiftRotationRanges(Model::Part& part, const Transform& before) {
    Bounds& range = part.limits.rotationRange;
    const Eigen::Vector3d oldTwist = part.limits.twistOf(before);
    const Eigen::Vector3d newTwist = part.limits.twistOf(part.transform);
    for (int i = 0; i < 3; ++i) {
        // Rounded, so that converting and converting back gives the original range.
        const double shift = std::round(std::remainder(newTwist[i] - oldTwist[i], 360) * 1e9) / 1e9;
        if (shift == 0 || part.limits.lockedRotation.testFlag(Axis(1 << i)))
            continue;
        range.min()[i] += shift;
        range.max()[i] += shift;
        if (before.winding[i] != 0 || std::abs(part.limits.twistOf(part.transform)[i] - oldTwist[i] - shift) > 1)
            part.transform.winding[i] = oldTwist[i] + shift;
    }
}

// Rotates by 90° about X, using a matrix of zeros and ones so that a round trip is exact.
void turnPart(Model::Part& part, double sign) {
    const Eigen::Matrix3d turn{{1, 0, 0}, {0, 0, -sign}, {0, sign, 0}};
    const Transform before = part.transform;
    part.transform.position = turn * before.position;
    part.transform.rotation =
        Eigen::AngleAxisd(sign * std::numbers::pi / 2, Eigen::Vector3d::UnitX()) * before.rotation;
    part.transform.correction = Correction(turn * before.correction.matrix() * turn.transpose());

    Limits& limits = part.limits;
    const Axes locked = limits.lockedMove;
    limits.lockedMove.setFlag(YAxis, locked.testFlag(ZAxis)).setFlag(ZAxis, locked.testFlag(YAxis));
    // Swap components instead of multiplying by the matrix, because an end of the range may be infinite.
    const auto turned = [&](const Eigen::Vector3d& end) {
        return Eigen::Vector3d(end.x(), -sign * end.z(), sign * end.y());
    };
    if (!limits.positionRange.isEmpty())
        limits.positionRange = Bounds(turned(limits.positionRange.min())).extend(turned(limits.positionRange.max()));
    if (!limits.rotationRange.isEmpty())
        shiftRotationRanges(part, before);
}

}  // namespace

std::optional<UpAxis> fileUpAxis(const QString& path) {
    return formatOfName(path) == Format::Gltf ? std::optional(YUp) : std::nullopt;
}

Model turnedUpright(const Model& model, UpAxis from, UpAxis to) {
    if (from == to)
        return model;
    Model turned;
    for (Model::Part part : model.parts()) {
        if (part.parent == Model::noParent)
            turnPart(part, to == ZUp ? 1 : -1);
        turned.add(part);
    }
    for (const QString& warning : model.warnings())
        turned.addWarning(warning);
    return turned;
}

}  // namespace grip3d
