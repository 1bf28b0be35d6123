#include "scene/RegionQuery.h"

#include "geometry/Clipping.h"
#include "model/MeshData.h"
#include "scene/Picking.h"

#include <map>

namespace grip3d {
namespace {

using Cuts = QVarLengthArray<ClipPlane, 6>;

// Returns the sides of the region that cut the surface's box, in its coordinates, or nothing if the box is outside.
std::optional<Cuts> cutsThrough(const Surface& surface, const AffineMatrix& world,
                                const std::vector<HalfSpace>& region) {
    Cuts cuts;
    for (const HalfSpace& side : region) {
        const ClipPlane plane{world.linear().transpose() * side.inward,
                              side.inward.dot(world.translation() - side.point)};
        const double height = plane.heightOf(surface.bounds.center());
        const double spread = plane.spreadOver(surface.bounds);
        if (height < -spread)
            return std::nullopt;
        if (height < spread)
            cuts.append(plane);
    }
    return cuts;
}

bool encloses(const Cuts& cuts, std::span<const Vec3> points) {
    return std::ranges::all_of(cuts, [&](const ClipPlane& plane) {
        return std::ranges::all_of(points, [&](const Vec3& point) { return plane.heightOf(point) >= 0; });
    });
}

bool overlaps(const Surface& surface, const AffineMatrix& world, const std::vector<HalfSpace>& region,
              Overlap overlap) {
    const std::optional<Cuts> cuts = cutsThrough(surface, world, region);
    if (!cuts || overlap == Overlap::Enclosed)
        return cuts && encloses(*cuts, surface.points);
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        if (!clipped(surface.triangle(i), *cuts).isEmpty())
            return true;
    }
    return false;
}

// Returns for each element whether the region holds it: all of its pieces, or one if a touch is enough.
std::map<qsizetype, bool> testElements(const MeshData& mesh, const Cuts& cuts, Overlap overlap, Element::Kind kind) {
    const Surface& surface = mesh.surface();
    std::map<qsizetype, bool> held;
    const auto test = [&](qsizetype element, const std::array<Vec3, 3>& piece) {
        bool& result = held.try_emplace(held.end(), element, overlap == Overlap::Enclosed)->second;
        result =
            overlap == Overlap::Enclosed ? result && encloses(cuts, piece) : result || !clipped(piece, cuts).isEmpty();
    };
    if (const Faces* faces = kind == Element::Kind::Face ? mesh.faces() : nullptr) {
        for (size_t i = 0; i < surface.triangleCount(); ++i)
            test(faces->of(i), surface.triangle(i));
    } else if (const Features* features = kind == Element::Kind::Edge ? mesh.awaitFeatures() : nullptr) {
        for (const Features::Feature& piece : std::span(features->all).first(features->edgeStarts.back()))
            test(piece.edge, {piece.from, piece.to, piece.to});
    } else if (kind == Element::Kind::Vertex && mesh.kind() == MeshData::Kind::Drawn) {
        for (quint32 i = 0; i < surface.weldedCount; ++i) {
            if (encloses(cuts, {&surface.points[i], 1}))
                held.emplace_hint(held.end(), i, true);
        }
    }
    return held;
}

}  // namespace

QList<Element> elementsIn(const SceneData& scene, const std::vector<HalfSpace>& region, Overlap overlap,
                          Element::Kind kind) {
    QList<Element> found;
    for (Slot slot = 1; slot < scene.table().size(); ++slot) {
        const Node& node = scene.node(slot);
        const MeshData* mesh = node.states.testAnyFlags(notPickable) ? nullptr : MeshData::of(node.mesh);
        const std::optional<Cuts> cuts =
            mesh ? cutsThrough(mesh->surface(), scene.shownWorld(slot), region) : std::nullopt;
        if (!cuts)
            continue;
        for (const auto& [index, isHeld] : testElements(*mesh, *cuts, overlap, kind)) {
            if (isHeld)
                found.append({node.id, kind, index});
        }
    }
    return found;
}

QList<ObjectId> objectsIn(const SceneData& scene, const std::vector<HalfSpace>& region, Overlap overlap) {
    struct Unit {
        Slot top = rootSlot;  // the ObjectTable::selectableAncestor(), found here from the top down
        bool some = false, all = true;
    };
    std::vector<Unit> units(scene.table().size());
    scene.table().forSubtree(rootSlot, [&](Slot slot) {
        const Node& node = scene.node(slot);
        const Slot above = units[node.parent].top;
        const bool belongsAbove =
            scene.node(node.parent).is(State::InSealed) || (scene.node(above).extra().joint && !node.extra().joint);
        Unit& unit = units[units[slot].top = belongsAbove ? above : slot];
        if (const MeshData* mesh = MeshData::of(node.mesh); mesh && !node.states.testAnyFlags(notPickable)) {
            const bool meets = overlaps(mesh->surface(), scene.shownWorld(slot), region, overlap);
            unit.some = unit.some || meets;
            unit.all = unit.all && meets;
        }
    });
    QList<ObjectId> found;
    for (Slot slot = 1; slot < units.size(); ++slot) {
        if (units[slot].some && (units[slot].all || overlap == Overlap::Touched))
            found.append(scene.node(slot).id);
    }
    return found;
}

}  // namespace grip3d
