#include "scene/Picking.h"

#include "geometry/Triple.h"
#include "model/MeshData.h"
#include "scene/FlushOrder.h"
#include "scene/MeshCast.h"

namespace grip3d {
namespace {

using Vector = Triple<double>;

// Returns false if a line misses the surface's own box. For a long diagonal object, that is far tighter than the BVH's.
bool mayCross(const Surface& surface, const Vector& origin, const Vector& direction) {
    const Vector low = Vector::of(surface.bounds.min()), high = Vector::of(surface.bounds.max());
    const Vector offset = (low + high) * 0.5 - origin;
    const double rounding =
        1e-5 * surface.radius + 1e-12 * (std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z));
    const Vector half = (high - low) * 0.5 + Vector{rounding, rounding, rounding};
    const Vector miss = offset.cross(direction),
                 speed{std::abs(direction.x), std::abs(direction.y), std::abs(direction.z)};
    return std::abs(miss.x) <= half.y * speed.z + half.z * speed.y &&
           std::abs(miss.y) <= half.z * speed.x + half.x * speed.z &&
           std::abs(miss.z) <= half.x * speed.y + half.y * speed.x;
}

// A hit, with the values that order it by depth.
struct RankedHit {
    bool isBefore(const RankedHit& other) const {
        if (std::abs(biasedDistance - other.biasedDistance) > std::min(tolerance, other.tolerance))
            return biasedDistance < other.biasedDistance;
        // Of two faces at the same depth, the one that is drawn later shows.
        return std::pair(rank, hit.slot) > std::pair(other.rank, other.hit.slot);
    }

    SurfaceHit hit;
    double biasedDistance;
    double tolerance;  // within which another face is flush with this one
    int rank;          // in the steps of FlushOrder
};

class RayCaster {
public:
    RayCaster(SceneData& scene, const PickQuery& query)
        : m_scene(scene),
          m_query(query),
          m_kept(query.sections ? query.sections->along(query.ray) : Sections::Stretch()),
          m_maxDistance(std::min(query.maxDistance, m_kept.to * (1 + 1e-9))) {}

    /// Calls `take` with the first hit on each object, roughly nearest first.
    template <typename Take>
    void run(Take take) {
        const auto test = [&](Slot slot) {
            if (const std::optional<RankedHit> hit = m_maxDistance < 0 ? std::nullopt : castAt(slot))
                take(*hit);
        };
        // The BVH has edited objects at their old positions, so once they have moved they are tested one by one.
        const Preview* preview = m_scene.preview();
        const bool skipsEdited = preview && (m_query.filter == PickFilter::Unedited || !preview->isAtRest());
        const auto visit = [&](Slot slot) {
            if (!skipsEdited || !m_scene.node(slot).is(State::InEdited))
                test(slot);
        };
        if (m_query.view && m_query.strokes == PickQuery::Strokes::Hit && m_scene.census().hasStrokes())
            m_scene.index().bvh().sweep(m_query.ray, beamOf(Model::maxPixelSize), m_maxDistance, visit);
        else
            m_scene.index().bvh().cast(m_query.ray, m_maxDistance, visit);
        if (skipsEdited && m_query.filter == PickFilter::All) {
            for (const Slot root : preview->roots)
                m_scene.table().forSubtree(root, test);
        }
    }

    void stop() { m_maxDistance = -1; }

    /// Shortens the ray, to skip what cannot be in front of `hit`.
    void shortenRayTo(const RankedHit& hit) {
        const double strokeLead =
            m_query.view && m_scene.census().hasStrokes() ? 3 * (Model::maxPixelSize / 2 + m_query.view->tolerance) : 0;
        const double mostBias = FlushOrder::biasInPixels(FlushOrder::classesInView, FlushOrder::selectedBonus + 1);
        m_maxDistance = std::min(m_maxDistance, hit.biasedDistance + hit.tolerance +
                                                    (mostBias + strokeLead) * pixelSizeAt(hit.biasedDistance));
    }

private:
    double pixelSizeAt(double distance) const {
        return m_query.view ? m_query.view->pixel.radius + m_query.view->pixel.spread * distance : 0;
    }

    Beam beamOf(double strokeWidth) const {
        const double pixels = strokeWidth / 2 + m_query.view->tolerance;
        return {m_query.view->pixel.radius * pixels, m_query.view->pixel.spread * pixels};
    }

    std::optional<RankedHit> castAt(Slot slot) const {
        const Node& node = m_scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (!mesh || node.states.testAnyFlags(m_query.skipped) ||
            (m_query.ignored && m_query.ignored->contains(slot)) || (m_query.isPassed && m_query.isPassed(node)))
            return std::nullopt;
        if (mesh->kind() == MeshData::Kind::Proxy && m_scene.pickHook)
            return castWithPickHook(slot);
        if (mesh->surface().isStrokes())
            return m_query.strokes == PickQuery::Strokes::Hit ? castAtStrokes(slot, *mesh) : std::nullopt;
        if (node.states.testAnyFlags(State::InEdited | State::InSpinning))
            return castAtMesh(slot, *mesh, m_scene.shownWorld(slot));
        return castAtMesh(slot, *mesh, node.world);
    }

    std::optional<RankedHit> castAtMesh(Slot slot, const MeshData& mesh, const AffineMatrix& world) const {
        const auto column = [&](int index) { return Vector::of(world.matrix().col(index)); };
        // The rows of the inverse, times the determinant.
        const std::array rows{column(1).cross(column(2)), column(2).cross(column(0)), column(0).cross(column(1))};
        const double shrink = 1 / rows[0].dot(column(0));
        const auto inward = [&](const Vector& vector) {
            return Vector{rows[0].dot(vector), rows[1].dot(vector), rows[2].dot(vector)} * shrink;
        };
        const Vector origin = inward(Vector::of(m_query.ray.origin) - column(3));
        const Vector direction = inward(Vector::of(m_query.ray.direction));
        const Surface& surface = mesh.surface();
        if (!mayCross(surface, origin, direction))
            return std::nullopt;
        const std::optional<MeshHit> hit =
            castAsDrawn(mesh, {origin.toEigen(), direction.toEigen()}, m_kept.from, m_maxDistance);
        if (!hit)
            return std::nullopt;
        const Vector normal = Vector::of(hit->triangle < 0 ? Vec3::Zero() : surface.triangleNormal(hit->triangle));
        const Vector inWorld = hit->triangle < 0
                                   ? Vector::of(m_kept.entry->normal)
                                   : (rows[0] * normal.x + rows[1] * normal.y + rows[2] * normal.z) * shrink;
        const double squaredSize = column(0).dot(column(0)) + column(1).dot(column(1)) + column(2).dot(column(2));
        return ranked(
            {{m_scene.node(slot).id, pointAt(m_query.ray, hit->distance), facingRay(inWorld), hit->triangle}, slot},
            hit->distance, squaredSize * surface.radius * surface.radius);
    }

    std::optional<RankedHit> castAtStrokes(Slot slot, const MeshData& mesh) const {
        const AffineMatrix world = m_scene.shownWorld(slot);
        const Beam beam = m_query.view ? beamOf(m_scene.node(slot).extra().pixelSize)
                                       : Beam{1e-3 * mesh.surface().radius * largestStretch(world.linear()), 0};
        const StrokeIndex* index =
            mesh.strokeIndex(m_query.view ? MeshData::Patience::DoesNotWait : MeshData::Patience::Waits);
        const std::optional<StrokeHit> hit =
            index ? nearestStroke(mesh.surface(), *index, world, m_query.ray, beam, m_query.sections) : std::nullopt;
        if (!hit || hit->distance >= m_query.maxDistance)
            return std::nullopt;
        // A line that lies on a surface is in front of it, although the ray passes beside the line.
        const double lead = 3 * (beam.radius + beam.spread * hit->distance);
        return RankedHit{{{m_scene.node(slot).id, hit->point, -m_query.ray.direction, hit->piece}, slot},
                         hit->distance - lead + 2 * hit->miss,
                         0,
                         0};
    }

    std::optional<RankedHit> castWithPickHook(Slot slot) const {
        const Node& node = m_scene.node(slot);
        // A copy, since the hook may replace itself.
        const std::optional<Hit> hit = Scene::PickHook(m_scene.pickHook)(node.id, m_query.ray);
        if (!hit || !isInRange(hit->point))
            return std::nullopt;
        const double distance = (hit->point - m_query.ray.origin).dot(m_query.ray.direction);
        if (distance < m_kept.from || distance >= m_maxDistance)
            return std::nullopt;
        // The host draws without our depth bias, so its objects get the lowest rank.
        return RankedHit{{{node.id, hit->point, facingRay(Vector::of(hit->normal)), hit->triangle, hit->face}, slot},
                         distance,
                         0,
                         std::numeric_limits<int>::min()};
    }

    Vec3 facingRay(const Vector& normal) const {
        const Vector sight = Vector::of(m_query.ray.direction);
        const double size = normal.norm();
        return (size > 0 && size < infinity ? normal * ((normal.dot(sight) > 0 ? -1 : 1) / size) : sight * -1)
            .toEigen();
    }

    RankedHit ranked(const SurfaceHit& hit, double distance, double squaredSize) const {
        const int sizeClass = FlushOrder::sizeClass(squaredSize);
        const int bonus = FlushOrder::bonus(m_scene.node(hit.slot));
        RankedHit result{hit, distance, 0.2 * floatRounding * std::sqrt(squaredSize) + 1e-14 * distance,
                         bonus - FlushOrder::stepsPerClass * sizeClass};
        if (m_query.view) {
            const int below = FlushOrder::largestClass(m_query.view->pixelSizeAtTarget) - sizeClass;
            result.biasedDistance -= FlushOrder::biasInPixels(below, bonus) * pixelSizeAt(distance);
        }
        return result;
    }

    SceneData& m_scene;
    const PickQuery& m_query;
    Sections::Stretch m_kept;
    double m_maxDistance;
};

}  // namespace

Hit withFace(const SceneData& scene, const SurfaceHit& hit) {
    Hit named = hit;
    if (const Mesh& mesh = scene.node(hit.slot).mesh; mesh.isDrawn())
        named.face = mesh.faceOf(hit.triangle);
    else if (!scene.pickHook)
        named.triangle = -1;
    return named;
}

std::optional<SurfaceHit> pickNearest(SceneData& scene, const PickQuery& query) {
    RayCaster caster(scene, query);
    std::optional<RankedHit> nearest;
    caster.run([&](const RankedHit& hit) {
        if (!nearest || hit.isBefore(*nearest))
            caster.shortenRayTo(nearest.emplace(hit));
    });
    return nearest ? std::optional(nearest->hit) : std::nullopt;
}

bool hitsAnything(SceneData& scene, const PickQuery& query) {
    RayCaster caster(scene, query);
    bool isHit = false;
    caster.run([&](const RankedHit&) {
        isHit = true;
        caster.stop();
    });
    return isHit;
}

std::vector<SurfaceHit> pickAll(SceneData& scene, const PickQuery& query) {
    std::vector<RankedHit> ranked;
    RayCaster(scene, query).run([&](const RankedHit& hit) { ranked.push_back(hit); });
    // Unlike std::sort, a merge sort is safe with a comparison that has a tolerance.
    std::stable_sort(ranked.begin(), ranked.end(), std::mem_fn(&RankedHit::isBefore));
    std::vector<SurfaceHit> hits;
    hits.reserve(ranked.size());
    for (const RankedHit& each : ranked)
        hits.push_back(each.hit);
    return hits;
}

}  // namespace grip3d
