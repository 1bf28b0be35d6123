#include "render/Culling.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

// Only small objects are drawn as dots, since a dot is a sphere impostor without any of the object's faces.
constexpr double largestDotRadiusInPixels = 5;

DrawItem drawItemFor(const InstanceTable& table, Slot slot, const Camera& camera, double pixelHeight) {
    const Instance& instance = table[slot];
    const StoredMesh& mesh = table.meshes()[instance.mesh];
    const Facing facing = mesh.data->surface().facing;
    const CullFace cullFace = facing == Facing::Both                             ? CullFace::Neither
                              : (facing == Facing::Outward) != instance.mirrored ? CullFace::Back
                                                                                 : CullFace::Front;
    if (pixelHeight <= 0)
        return {slot, 0, cullFace};
    const double pixelSize = pixelHeight * shortPixelSide(camera);
    const double pixelInRadii = pixelSize / double(instance.radius);
    // A dot is as many pixels wide as it is high, which a sphere is not if pixels are not square.
    const double dotError =
        double(instance.ballError) + double(instance.radius) * std::abs(camera.pixelAspectRatio() - 1);
    const bool isDot = dotError <= pixelSize && pixelInRadii * largestDotRadiusInPixels >= 1;
    return {slot, qint8(isDot ? DrawItem::asDot : mesh.levelWithin(pixelInRadii)), cullFace};
}

}  // namespace

std::vector<DrawItem> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                    const QRectF& window, Detail detail) {
    const Mat3 toView = camera.orientation().conjugate().toRotationMatrix();
    const Vec3 eye = camera.eye();
    const double pixelAtEye = camera.pixelSizeAt(0);
    const double pixelGrowth = camera.pixelSizeAt(1) - pixelAtEye;
    // The frustum is half a pixel wider, since the smallest dot is a pixel wide.
    const std::array<ClipPlane, 4> sides = frustumSides(camera, window.adjusted(-0.5, -0.5, 0.5, 0.5));

    std::vector<DrawItem> items;
    items.reserve(members.size());
    for (const Slot slot : members) {
        const Instance& instance = table[slot];
        const Vec3 seen = toView * (instance.center - eye);
        const double depth = -seen.z();
        const auto reach = double(instance.reach);
        const double pixel = pixelAtEye + pixelGrowth * depth;
        if (depth + reach < camera.nearPlane() || depth - reach > camera.farPlane() ||
            std::ranges::any_of(sides, [&](const ClipPlane& side) { return side.heightOf(seen) < -reach; }))
            continue;
        DrawItem& item = items.emplace_back(
            drawItemFor(table, slot, camera, detail == Detail::Reduced ? pixel - pixelGrowth * reach : 0));
        // No back-face culling where the eye may be inside the object, since it sees only back faces there.
        if (pixelGrowth > 0 && seen.squaredNorm() < reach * reach)
            item.cullFace = CullFace::Neither;
    }
    return items;
}

std::vector<DrawItem> chooseAll(const InstanceTable& table, std::span<const Slot> members, const Camera& camera,
                                const Displacement& displacement, Detail detail) {
    const double growth = displacement.motion().scale.cwiseAbs().maxCoeff();
    // A dot could not show a non-uniform scale.
    const bool reduces = detail == Detail::Reduced && !displacement.scalesUnevenly();
    std::vector<DrawItem> items;
    items.reserve(members.size());
    for (const Slot slot : members) {
        const Vec3& center = table[slot].center;
        const double depth =
            reduces ? camera.depthOf(center + displacement.offsetAt(center)) - double(table[slot].reach) * growth : 0;
        items.push_back(drawItemFor(table, slot, camera, reduces ? camera.pixelSizeAt(depth) / growth : 0));
    }
    return items;
}

bool isHeavy(const InstanceTable& table, std::span<const Slot> members) {
    size_t triangles = 0;
    return std::any_of(members.begin(), members.end(), [&](Slot slot) {
        return (triangles += table.meshes()[table[slot].mesh].data->surface().triangleCount()) > table.triangleBudget();
    });
}

}  // namespace grip3d
