// Model: its unit and up axis, and converting between them.
#include "base/Misuse.h"
#include "model/MeshData.h"
#include "model/ModelData.h"

#include <unordered_map>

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

// Swaps components instead of multiplying by a matrix, because an end of the range may be infinite.
void turnRange(Bounds& range, double sign) {
    const auto turned = [&](const Vec3& end) { return Vec3(end.x(), -sign * end.z(), sign * end.y()); };
    if (!range.isEmpty())
        range = Bounds(turned(range.min())).extend(turned(range.max()));
}

// Rotates by 90° about X, using a matrix of zeros and ones so that a round trip is exact.
void turnPart(Model::Part& part, double sign) {
    const Eigen::Matrix3d turn{{1, 0, 0}, {0, 0, -sign}, {0, sign, 0}};
    const Transform before = part.transform;
    part.transform.position = turn * before.position;
    part.transform.rotation = Eigen::AngleAxisd(sign * pi / 2, Eigen::Vector3d::UnitX()) * before.rotation;
    part.transform.correction = Correction(turn * before.correction.matrix() * turn.transpose());

    Limits& limits = part.limits;
    const Axes locked = limits.lockedMove;
    limits.lockedMove.setFlag(YAxis, locked.testFlag(ZAxis)).setFlag(ZAxis, locked.testFlag(YAxis));
    turnRange(limits.positionRange, sign);
    if (!limits.rotationRange.isEmpty())
        shiftRotationRanges(part, before);
}

double metersIn(LengthUnit unit) {
    switch (unit) {
    case Millimeters: return 0.001;
    case Centimeters: return 0.01;
    case Inches: return 0.0254;
    case Feet: return 0.3048;
    case Meters: break;
    }
    return 1;
}

// All else in a Surface is relative to its size.
Mesh scaledMesh(const MeshData& mesh, double factor) {
    Surface surface = mesh.surface();
    for (Vec3& point : surface.points)
        point *= factor;
    surface.bounds = {surface.bounds.min() * factor, surface.bounds.max() * factor};
    surface.radius *= factor;
    return MeshData::make(mesh.kind(), std::move(surface), mesh.appearance());
}

void scaleLengths(Model::Part& part, double factor) {
    part.transform.position *= factor;
    for (Bounds* range : {&part.limits.positionRange, &part.limits.enclosure}) {
        if (!range->isEmpty())
            *range = {range->min() * factor, range->max() * factor};
    }
    if (part.joint && part.joint->kind == Joint::Kind::Slider) {
        for (double* length : {&part.joint->minimum, &part.joint->maximum, &part.jointValue})
            *length *= factor;
    }
}

bool staysInRange(const Model::Part& part, double factor) {
    const Bounds box = part.mesh.bounds();
    return isInRange(part.transform.position * factor) &&
           (box.isEmpty() || (isInRange(box.min() * factor) && isInRange(box.max() * factor)));
}

}  // namespace

std::optional<double> Model::metersPerUnit() const {
    return m_data->metersPerUnit;
}

void Model::setMetersPerUnit(std::optional<double> meters) {
    if (!meters || require(isPositive(*meters), "Model::setMetersPerUnit", "unusable unit:", *meters))
        m_data->metersPerUnit = meters;
}

void Model::setLengthUnit(LengthUnit unit) {
    if (requireKnown(unit, "Model::setLengthUnit"))
        m_data->metersPerUnit = metersIn(unit);
}

std::optional<UpAxis> Model::upAxis() const {
    return m_data->upAxis;
}

void Model::setUpAxis(std::optional<UpAxis> axis) {
    if (!axis || requireKnown(*axis, "Model::setUpAxis"))
        m_data->upAxis = axis;
}

Model Model::convertedTo(LengthUnit unit, UpAxis upAxis) const {
    const char* function = "Model::convertedTo";
    if (!requireKnown(unit, function) || !requireKnown(upAxis, function))
        return *this;
    const double factor = metersPerUnit().value_or(metersIn(unit)) / metersIn(unit);
    const bool scales =
        metersPerUnit() &&
        require(std::ranges::all_of(parts(), [&](const Part& part) { return staysInRange(part, factor); }), function,
                "the unit stays, since coordinates would exceed 1e15");
    Model result = *this;
    std::unordered_map<const MeshData*, Mesh> meshes;
    for (Part& part : result.m_data->parts) {
        if (const double sign = upAxis == ZUp ? 1 : -1; m_data->upAxis.value_or(upAxis) != upAxis) {
            turnRange(part.limits.enclosure, sign);
            if (part.parent == noParent)
                turnPart(part, sign);
        }
        if (!scales || factor == 1)
            continue;
        scaleLengths(part, factor);
        if (const MeshData* mesh = MeshData::of(part.mesh))
            part.mesh = meshes.contains(mesh) ? meshes[mesh] : meshes[mesh] = scaledMesh(*mesh, factor);
    }
    if (scales)
        result.setLengthUnit(unit);
    if (m_data->upAxis)
        result.setUpAxis(upAxis);
    return result;
}

}  // namespace grip3d
