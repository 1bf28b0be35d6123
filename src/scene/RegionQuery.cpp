#include "scene/RegionQuery.h"

#include "geometry/Clipping.h"
#include "model/MeshData.h"

namespace grip3d {
namespace {

bool overlaps(const Surface& surface, const AffineMatrix& world, const std::vector<HalfSpace>& region,
              Overlap overlap) {
    QVarLengthArray<ClipPlane, 6> cutting;
    for (const HalfSpace& side : region) {
        const ClipPlane plane{world.linear().transpose() * side.inward,
                              side.inward.dot(world.translation() - side.point)};
        const double height = plane.heightOf(surface.bounds.center());
        const double spread = plane.spreadOver(surface.bounds);
        if (height < -spread)
            return false;
        if (height < spread)
            cutting.append(plane);
    }
    if (overlap == Overlap::Enclosed) {
        return std::all_of(cutting.begin(), cutting.end(), [&](const ClipPlane& plane) {
            return std::all_of(surface.points.begin(), surface.points.end(),
                               [&](const Vec3& point) { return plane.heightOf(point) >= 0; });
        });
    }
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        if (!clipped(surface.triangle(i), cutting).isEmpty())
            return true;
    }
    return false;
}

}  // namespace

QList<ObjectId> objectsIn(const SceneData& scene, const std::vector<HalfSpace>& region, Overlap overlap) {
    QList<ObjectId> found;
    for (Slot slot = 1; slot < scene.table().size(); ++slot) {
        const Node& node = scene.node(slot);
        if (scene.node(node.parent).is(State::InSealed))
            continue;
        bool some = false;
        bool all = true;
        const auto test = [&](Slot part) {
            const MeshData* mesh = MeshData::of(scene.node(part).mesh);
            if (!mesh || scene.node(part).is(State::InHidden))
                return;
            const bool meets = overlaps(mesh->surface(), scene.shownWorld(part), region, overlap);
            some = some || meets;
            all = all && meets;
        };
        node.is(State::Sealed) ? scene.table().forSubtree(slot, test) : test(slot);
        if (some && (all || overlap == Overlap::Touched))
            found.append(node.id);
    }
    return found;
}

}  // namespace grip3d
