#include "manipulation/SnapSearch.h"

#include "camera/Screen.h"
#include "model/MeshData.h"
#include "scene/Picking.h"

namespace grip3d {
namespace {

class SnapSearch {
public:
    SnapSearch(SceneData& scene, const Camera& camera, const SnapQuery& query)
        : m_scene(scene),
          m_camera(camera),
          m_query(query),
          m_ray(camera.rayAt(query.position)),
          m_among(query.owner == SnapQuery::Owner::Unedited ? Among::Unedited : Among::All) {}

    std::optional<Snap> run() {
        if (m_query.targets.testAnyFlags(SnapToVertices | SnapToEdges))
            m_scene.index().bvh().sweep(m_ray, m_beam, infinity, [this](Slot slot) { searchObject(slot); });
        if (m_point.snap || m_edge.snap)
            return m_point.snap ? m_point.snap : m_edge.snap;
        const std::optional<SurfaceHit> hit = pickNearest(m_scene, {m_ray, m_among});
        if (!hit || !counts(m_scene.node(hit->slot)))
            return std::nullopt;
        // The vertices of a smooth surface are too many to compete with its edges, so they come last.
        if (m_query.targets.testFlag(SnapToVertices) && hit->triangle) {
            m_sightTestsLeft = 3;
            for (const Vec3& corner : MeshData::of(m_scene.node(hit->slot).mesh)->surface().triangle(*hit->triangle))
                consider(m_point, {Snap::Kind::Vertex, m_scene.shownWorld(hit->slot) * corner, hit->object});
        }
        if (m_point.snap || !m_query.targets.testFlag(SnapToFaces))
            return m_point.snap;
        return Snap{Snap::Kind::Face, hit->point, hit->object, hit->normal};
    }

private:
    struct Best {
        std::optional<Snap> snap;
        double score = infinity;
    };

    bool counts(const Node& node) const {
        return m_query.owner == SnapQuery::Owner::Any ||
               node.is(State::InEdited) == (m_query.owner == SnapQuery::Owner::Edited);
    }

    // What can still beat the best so far, in coordinates whose lengths are at most `stretch` times the world's.
    Beam beam(double stretch) const { return beamOf(m_camera, std::min(m_query.radius, m_point.score) * stretch); }

    void searchObject(Slot slot) {
        const Node& node = m_scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (m_sightTestsLeft <= 0 || !counts(node) || (mesh->kind() == MeshData::Kind::Proxy && m_scene.pickHook))
            return;
        const Features* features = mesh->features();
        if (!features)
            return;
        const AffineMatrix world = m_scene.shownWorld(slot);
        const Mat3 inverse = Mat3(world.linear()).inverse();
        const double stretch = largestStretch(inverse);
        const Ray local{inverse * (m_ray.origin - world.translation()), inverse * m_ray.direction};
        Beam localBeam = beam(stretch);
        double reach = infinity;
        features->tree.sweep(local, localBeam, reach, [&](quint32 index) {
            searchFeature(features->all[index], world, node.id);
            localBeam = beam(stretch);
            reach = m_sightTestsLeft > 0 ? infinity : -1;
        });
        m_beam = beam(1);
    }

    void searchFeature(const Features::Feature& feature, const AffineMatrix& world, ObjectId object) {
        const Vec3 from = world * feature.from;
        const bool vertices = m_query.targets.testFlag(SnapToVertices);
        if (vertices)
            consider(m_point,
                     {feature.kind == Features::Kind::Center ? Snap::Kind::Center : Snap::Kind::Vertex, from, object});
        if (feature.kind != Features::Kind::Edge)
            return;
        const Vec3 to = world * feature.to;
        if (vertices)
            consider(m_point, {Snap::Kind::Vertex, to, object});
        if (m_query.targets.testFlag(SnapToEdges)) {
            consider(m_point, {Snap::Kind::Midpoint, (from + to) / 2, object});
            if (!m_point.snap)
                consider(m_edge, {Snap::Kind::Edge, nearestOnScreen(m_camera, from, to, m_query.position), object});
        }
    }

    void consider(Best& best, const Snap& candidate) {
        if (!isInFront(m_camera, candidate.point))
            return;
        const QPointF position = screenPosition(m_camera, candidate.point);
        const double distance = length(position - m_query.position);
        // Of two points at one place on screen, the nearer wins.
        const double score = distance + 1e-4 * (2 + std::atan(m_camera.depthOf(candidate.point) / m_camera.distance()));
        if (distance <= m_query.radius && score < best.score && isVisible(candidate.point, position))
            best = {candidate, score};
    }

    bool isVisible(const Vec3& point, QPointF position) {
        --m_sightTestsLeft;
        const Ray sight = m_camera.rayAt(position);
        const double reach = (point - sight.origin).dot(sight.direction) - pixelSizeAt(m_camera, point) / 2;
        return !pickNearest(m_scene, {sight, m_among, reach});
    }

    SceneData& m_scene;
    const Camera& m_camera;
    SnapQuery m_query;
    Ray m_ray;
    Among m_among;
    Best m_point, m_edge;
    Beam m_beam = beam(1);
    // The search runs from front to back, so what is left when these are spent is hidden too.
    int m_sightTestsLeft = 300;
};

}  // namespace

std::optional<Snap> findSnap(SceneData& scene, const Camera& camera, const SnapQuery& query) {
    return SnapSearch(scene, camera, query).run();
}

int rankOf(Snap::Kind kind) {
    switch (kind) {
    case Snap::Kind::Vertex:
    case Snap::Kind::Center:
    case Snap::Kind::Midpoint: return 0;
    case Snap::Kind::Edge: return 1;
    case Snap::Kind::Face: return 2;
    case Snap::Kind::Grid: break;
    }
    return 3;
}

}  // namespace grip3d
