#include "scene/RegionQuery.h"

#include "geometry/Clipping.h"
#include "model/MeshData.h"
#include "scene/Picking.h"

#include <map>

namespace grip3d {
namespace {

using Cuts = QVarLengthArray<ClipPlane, 12>;

// Whether something that consists of pieces counts as inside the region.
struct Tally {
    void operator+=(const Tally& other) {
        some = some || other.some;
        all = all && other.all;
    }
    bool counts(Overlap overlap) const { return some && (all || overlap == Overlap::Touched); }

    bool some = false;  // of what the sections leave
    bool all = true;
};

// A region in the coordinates of one surface, with only the planes that cut its bounding box.
class LocalRegion {
public:
    LocalRegion(const Region& region, const Surface& surface, const AffineMatrix& world)
        : m_bounds(surface.bounds), m_world(world) {
        // What lies in a section's plane stays.
        for (const Plane& plane : region.sections.planes)
            m_isRemoved = !add({plane.point + plane.normal * (1e-9 * surface.radius * largestStretch(world.linear())),
                                -plane.normal}) ||
                          m_isRemoved;
        m_sectionCount = m_cuts.size();
        m_isOutside = !std::ranges::all_of(region.sides, [this](const HalfSpace& side) { return add(side); });
    }

    // The result for the whole surface, if its bounding box decides it.
    std::optional<Tally> whole() const {
        if (m_isRemoved)
            return Tally();
        return m_isOutside        ? std::optional(Tally{false, false})
               : m_cuts.isEmpty() ? std::optional(Tally{true, true})
                                  : std::nullopt;
    }
    Tally of(const std::array<Vec3, 3>& piece) const {
        const std::span<const ClipPlane> cuts(m_cuts);
        const auto kept = clipped(piece, cuts.first(m_sectionCount));
        const bool isInside = std::ranges::all_of(cuts.subspan(m_sectionCount), [&](const ClipPlane& side) {
            return std::ranges::all_of(kept, [&](const Vec3& point) { return side.heightOf(point) >= 0; });
        });
        return {!kept.isEmpty() && (isInside || !clipped(piece, cuts).isEmpty()), isInside};
    }

private:
    // Returns false if the whole box is outside.
    bool add(const HalfSpace& side) {
        const ClipPlane plane{m_world.linear().transpose() * side.inward,
                              side.inward.dot(m_world.translation() - side.point)};
        const double height = plane.heightOf(m_bounds.center());
        if (height < plane.spreadOver(m_bounds))
            m_cuts.append(plane);
        return height >= -plane.spreadOver(m_bounds);
    }

    const Bounds& m_bounds;
    AffineMatrix m_world;
    Cuts m_cuts;
    qsizetype m_sectionCount = 0;
    bool m_isRemoved = false, m_isOutside = false;
};

Tally tallyOf(const Surface& surface, const AffineMatrix& world, const Region& region) {
    const LocalRegion local(region, surface, world);
    Tally tally;
    if (const std::optional<Tally> whole = local.whole())
        return *whole;
    for (size_t i = 0; i < surface.pieceCount() && (region.overlap == Overlap::Enclosed ? tally.all : !tally.some); ++i)
        tally += local.of(surface.piece(i));
    return tally;
}

std::map<qsizetype, Tally> talliesOf(const MeshData& mesh, const LocalRegion& region, Element::Kind kind) {
    const Surface& surface = mesh.surface();
    std::map<qsizetype, Tally> tallies;
    const auto add = [&](qsizetype element, const Tally& tally) {
        tallies.try_emplace(tallies.end(), element)->second += tally;
    };
    if (const Faces* faces = kind == Element::Kind::Face ? mesh.faces() : nullptr) {
        for (size_t i = 0; i < surface.triangleCount(); ++i)
            add(faces->of(i), region.of(surface.triangle(i)));
    } else if (const Features* features = kind == Element::Kind::Edge ? mesh.awaitFeatures() : nullptr) {
        for (const Features::Feature& piece : std::span(features->all).first(features->edgeStarts.back()))
            add(piece.edge, region.of({piece.from, piece.to, piece.to}));
    } else if (kind == Element::Kind::Vertex && mesh.kind() == MeshData::Kind::Drawn) {
        for (quint32 i = 0; i < surface.weldedCount; ++i) {
            if (const Tally tally = region.of({surface.points[i], surface.points[i], surface.points[i]}); tally.some)
                add(i, tally);
        }
    }
    return tallies;
}

}  // namespace

QList<Element> elementsIn(const SceneData& scene, const Region& region, Element::Kind kind) {
    QList<Element> found;
    for (Slot slot = 1; slot < scene.table().size(); ++slot) {
        const Node& node = scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (!mesh || node.states.testAnyFlags(notPickable))
            continue;
        const LocalRegion local(region, mesh->surface(), scene.shownWorld(slot));
        if (!local.whole().value_or(Tally{true, true}).some)
            continue;
        for (const auto& [index, tally] : talliesOf(*mesh, local, kind)) {
            if (tally.counts(region.overlap))
                found.append({node.id, kind, index});
        }
    }
    return found;
}

QList<ObjectId> objectsIn(const SceneData& scene, const Region& region) {
    struct Unit {
        Slot top = rootSlot;  // the ObjectTable::selectableAncestor(), found here from the top down
        Tally tally;
    };
    std::vector<Unit> units(scene.table().size());
    scene.table().forSubtree(rootSlot, [&](Slot slot) {
        const Node& node = scene.node(slot);
        const Slot above = units[node.parent].top;
        const bool belongsAbove =
            scene.node(node.parent).is(State::InSealed) || (scene.node(above).extra().joint && !node.extra().joint);
        Unit& unit = units[units[slot].top = belongsAbove ? above : slot];
        if (const MeshData* mesh = MeshData::of(node.mesh); mesh && !node.states.testAnyFlags(notPickable))
            unit.tally += tallyOf(mesh->surface(), scene.shownWorld(slot), region);
    });
    QList<ObjectId> found;
    for (Slot slot = 1; slot < units.size(); ++slot) {
        if (units[slot].tally.counts(region.overlap))
            found.append(scene.node(slot).id);
    }
    return found;
}

}  // namespace grip3d
