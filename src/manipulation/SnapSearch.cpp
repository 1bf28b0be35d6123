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
          m_filter(query.owner == SnapQuery::Owner::Unedited ? PickFilter::Unedited : PickFilter::All) {}

    std::optional<Snap> run() {
        if (m_query.targets.testAnyFlags(SnapToVertices | SnapToEdges))
            m_scene.index().bvh().sweep(m_ray, m_beam, infinity, [this](Slot slot) { searchObject(slot); });
        if (m_point.snap || m_edge.snap)
            return m_point.snap ? m_point.snap : m_edge.snap;
        const std::optional<SurfaceHit> hit = pickNearest(m_scene, {m_ray, m_filter});
        if (!hit || !counts(m_scene.node(hit->slot)))
            return std::nullopt;
        // A smooth surface has so many vertices that they would hide its edges, so try them last.
        if (m_query.targets.testFlag(SnapToVertices) && hit->triangle) {
            m_visibilityTestsLeft = 3;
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

    // Returns the beam that contains any better candidate, in coordinates that scale world lengths by at most
    // `stretch`.
    Beam beam(double stretch) const { return beamOf(m_camera, std::min(m_query.radius, m_point.score) * stretch); }

    void searchObject(Slot slot) {
        const Node& node = m_scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (m_visibilityTestsLeft <= 0 || !counts(node) || (mesh->kind() == MeshData::Kind::Proxy && m_scene.pickHook))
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
            reach = m_visibilityTestsLeft > 0 ? infinity : -1;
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
        --m_visibilityTestsLeft;
        const Ray sight = m_camera.rayAt(position);
        const double reach = (point - sight.origin).dot(sight.direction) - pixelSizeAt(m_camera, point) / 2;
        return !pickNearest(m_scene, {sight, m_filter, reach});
    }

    SceneData& m_scene;
    const Camera& m_camera;
    SnapQuery m_query;
    Ray m_ray;
    PickFilter m_filter;
    Best m_point, m_edge;
    Beam m_beam = beam(1);
    // The search runs from front to back, so after this many hidden candidates it assumes that the rest are hidden too.
    int m_visibilityTestsLeft = 300;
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
