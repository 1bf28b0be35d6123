#include "manipulation/SnapSearch.h"

#include "camera/Screen.h"
#include "model/CrossSection.h"
#include "scene/SceneShapes.h"

namespace grip3d {
namespace {

// A snap target, with the index of the vertex or edge that it lies on.
struct FeatureSnap : Snap {
    qsizetype index = -1;
};

class SnapSearch {
public:
    // Selecting has no use for centres and midpoints, and passes through what is not pickable.
    enum class Purpose { Snapping, Selecting };

    SnapSearch(SceneData& scene, const Camera& camera, const Sight& sight, const SnapQuery& query, Purpose purpose)
        : m_purpose(purpose),
          m_scene(scene),
          m_camera(camera),
          m_sight(sight),
          m_query(query),
          m_ray(camera.rayAt(query.position)),
          m_filter(query.owner == SnapQuery::Owner::Unedited ? PickFilter::Unedited : PickFilter::All) {}

    std::optional<FeatureSnap> run() {
        if (m_query.targets.testAnyFlags(SnapToVertices | SnapToEdges))
            m_scene.index().bvh().sweep(m_ray, m_beam, infinity, [this](Slot slot) { searchObject(slot); });
        if (m_point.snap || m_edge.snap)
            return m_point.snap ? m_point.snap : m_edge.snap;
        // What clicks pass through, such as translucent stock around a part, is a target only where nothing else is.
        std::optional<SurfaceHit> hit = cast(m_ray, infinity, [](const Node& node) {
            return !isShown(node) || (node.shownOpacity < 1 && node.is(State::InUnpickable));
        });
        if (!hit)
            hit = cast(m_ray, infinity, [](const Node& node) { return !isShown(node); });
        if (!hit || !counts(hit->slot))
            return std::nullopt;
        // A smooth surface has so many vertices that they would hide its edges, so try them last.
        if (const MeshData& mesh = *MeshData::of(m_scene.node(hit->slot).mesh);
            m_query.targets.testFlag(SnapToVertices) && hasFeatures(mesh) && hit->triangle >= 0) {
            m_visibilityTestsLeft = 3;
            const Surface& surface = mesh.surface();
            for (const quint32 corner : std::span(surface.indices).subspan(3 * hit->triangle, 3))
                consider(m_point,
                         {Snap::Kind::Vertex, m_scene.shownWorld(hit->slot) * surface.points[corner], hit->object},
                         surface.welded(corner));
        }
        if (m_point.snap || !m_query.targets.testFlag(SnapToFaces))
            return m_point.snap;
        return FeatureSnap{withAxis({Snap::Kind::Face, hit->point, hit->object, hit->normal},
                                    faceShapeAt(m_scene, *hit, MeshData::Patience::DoesNotWait))};
    }

private:
    struct Best {
        std::optional<FeatureSnap> snap;
        double score = infinity;
    };

    States skipped() const { return m_purpose == Purpose::Selecting ? notPickable : State::InHidden; }
    std::optional<SurfaceHit> cast(const Ray& ray, double reach, PickQuery::NodeTest isPassed) const {
        return pickNearest(m_scene, queryOf(ray, reach, isPassed));
    }
    PickQuery queryOf(const Ray& ray, double reach, PickQuery::NodeTest isPassed) const {
        return {ray,
                m_filter,
                reach,
                std::nullopt,
                skipped(),
                m_query.ignored,
                &m_sight.sections,
                PickQuery::Strokes::Missed,
                isPassed};
    }
    static bool isShown(const Node& node) { return node.shownOpacity > 0; }
    // Without a pick hook, a proxy snaps as its box.
    bool hasFeatures(const MeshData& mesh) const {
        return mesh.kind() != MeshData::Kind::Proxy || (!m_scene.pickHook && m_purpose == Purpose::Snapping);
    }

    Snap withAxis(Snap snap, const std::optional<AnalyticShape>& shape) const {
        if (shape && shape->isRound()) {
            snap.axis = shape->direction * (shape->direction.dot(m_ray.direction) > 0 ? -1 : 1);
            snap.radius = shape->radius;
        }
        return snap;
    }

    bool counts(Slot slot) const {
        if (!isShown(m_scene.node(slot)) || m_scene.node(slot).states.testAnyFlags(skipped()) ||
            (m_query.ignored && m_query.ignored->contains(slot)))
            return false;
        return m_query.owner == SnapQuery::Owner::Any ||
               m_scene.node(slot).is(State::InEdited) == (m_query.owner == SnapQuery::Owner::Edited);
    }

    // Returns the beam that contains any better candidate, in coordinates that scale world lengths by at most
    // `stretch`.
    Beam beam(double stretch) const { return beamOf(m_camera, std::min(m_query.radius, m_point.score) * stretch); }

    void searchObject(Slot slot) {
        const Node& node = m_scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (m_visibilityTestsLeft <= 0 || !counts(slot) || !hasFeatures(*mesh))
            return;
        const AffineMatrix world = m_scene.shownWorld(slot);
        const Mat3 inverse = Mat3(world.linear()).inverse();
        const double stretch = largestStretch(inverse);
        const Ray local{inverse * (m_ray.origin - world.translation()), inverse * m_ray.direction};
        Beam localBeam = beam(stretch);
        double reach = infinity;
        const auto search = [&](const Features::Feature& feature) {
            const bool isOnCircle = feature.circle != Features::noCircle && m_purpose == Purpose::Snapping;
            searchFeature(feature, world, node.id,
                          isOnCircle ? mesh->features()->circles[feature.circle].transformed(world) : std::nullopt);
            localBeam = beam(stretch);
            reach = m_visibilityTestsLeft > 0 ? infinity : -1;
        };
        const Surface& surface = mesh->surface();
        if (surface.primitive != Primitive::Points) {
            if (const Features* features = mesh->features())
                features->tree.sweep(local, localBeam, reach, [&](quint32 index) { search(features->all[index]); });
        } else if (const StrokeIndex* cloud = mesh->strokeIndex(MeshData::Patience::DoesNotWait)) {
            cloud->sweep(local, localBeam, reach, [&](quint32 piece) {
                const quint32 vertex = surface.indices[piece];
                search({Features::Kind::Tip, surface.points[vertex], surface.points[vertex], {vertex, vertex}});
            });
        }
        if (m_purpose == Purpose::Snapping && m_query.targets.testFlag(SnapToEdges) && !surface.isStrokes())
            searchOutlines(*mesh, world, node.id);
        m_beam = beam(1);
    }

    void searchOutlines(const MeshData& mesh, const AffineMatrix& world, ObjectId object) {
        for (const Plane& plane : m_sight.sections.planes) {
            const double rate = plane.normal.dot(m_ray.direction);
            const Vec3 center = pointAt(m_ray, -Sections::heightOver(plane, m_ray.origin) / rate);
            if (std::abs(rate) < 0.01 || !isInFront(m_camera, center))
                continue;
            const double reach =
                m_query.radius * longPixelSide(m_camera) * pixelSizeAt(m_camera, center) / std::abs(rate);
            const std::vector<Vec3> outline = outlineNear(mesh, world, {center, plane.normal}, reach);
            for (size_t i = 0; i < outline.size(); i += 2)
                consider(
                    m_edge,
                    {Snap::Kind::Edge, nearestOnScreen(m_camera, outline[i], outline[i + 1], m_query.position), object},
                    -1);
        }
    }

    void searchFeature(const Features::Feature& feature, const AffineMatrix& world, ObjectId object,
                       const std::optional<AnalyticShape>& circle) {
        const auto offer = [&](Best& best, Snap::Kind kind, const Vec3& point, qsizetype index) {
            // The vertices of a circle are an accident of its mesh, so they give way to any other point in reach.
            const bool givesWay = circle && (kind == Snap::Kind::Vertex || kind == Snap::Kind::Midpoint);
            consider(best, withAxis({kind, point, object}, circle), index, givesWay ? m_query.radius : 0);
        };
        const Vec3 from = world * feature.from;
        const bool vertices = m_query.targets.testFlag(SnapToVertices);
        if (vertices && feature.kind != Features::Kind::Center)
            offer(m_point, Snap::Kind::Vertex, from, feature.vertices[0]);
        else if (vertices && m_purpose == Purpose::Snapping)
            offer(m_point, Snap::Kind::Center, from, -1);
        if (feature.kind != Features::Kind::Edge)
            return;
        const Vec3 to = world * feature.to;
        if (vertices)
            offer(m_point, Snap::Kind::Vertex, to, feature.vertices[1]);
        // Where a plane cuts an edge, its section has a corner.
        for (const Plane& plane : m_sight.sections.planes) {
            const double start = Sections::heightOver(plane, from), end = Sections::heightOver(plane, to);
            if (vertices && m_purpose == Purpose::Snapping && start * end < 0)
                consider(m_point, {Snap::Kind::Vertex, from + (to - from) * (start / (start - end)), object}, -1);
        }
        if (m_query.targets.testFlag(SnapToEdges)) {
            if (m_purpose == Purpose::Snapping)
                offer(m_point, Snap::Kind::Midpoint, (from + to) / 2, feature.edge);
            if (!m_point.snap)
                offer(m_edge, Snap::Kind::Edge, nearestOnScreen(m_camera, from, to, m_query.position), feature.edge);
        }
    }

    void consider(Best& best, const Snap& candidate, qsizetype index, double penalty = 0) {
        if (!isInFront(m_camera, candidate.point) ||
            m_sight.sections.depthOf(candidate.point) > 1e-3 * pixelSizeAt(m_camera, candidate.point))
            return;
        const QPointF position = screenPosition(m_camera, candidate.point);
        const double distance = length(position - m_query.position);
        // Of two points at one place on screen, the nearer wins, and of two circles about one point, the smaller.
        const double score = distance + penalty +
                             1e-4 * (2 + std::atan(m_camera.depthOf(candidate.point) / m_camera.distance())) +
                             1e-2 * std::atan(candidate.radius / m_camera.distance());
        if (distance <= m_query.radius && score < best.score && isVisible(candidate.point, position))
            best = {FeatureSnap{candidate, index}, score};
    }

    bool isVisible(const Vec3& point, QPointF position) {
        if (m_sight.seesThroughFaces())
            return true;
        --m_visibilityTestsLeft;
        const Ray sight = m_camera.rayAt(position);
        const double reach = (point - sight.origin).dot(sight.direction) - pixelSizeAt(m_camera, point) / 2;
        return !hitsAnything(m_scene, queryOf(sight, reach, [](const Node& node) { return node.shownOpacity < 1; }));
    }

    Purpose m_purpose;
    SceneData& m_scene;
    const Camera& m_camera;
    const Sight& m_sight;
    SnapQuery m_query;
    Ray m_ray;
    PickFilter m_filter;
    Best m_point, m_edge;
    Beam m_beam = beam(1);
    // The search runs from front to back, so after this many hidden candidates it assumes that the rest are hidden too.
    int m_visibilityTestsLeft = 300;
};

}  // namespace

std::optional<Snap> findSnap(SceneData& scene, const Camera& camera, const Sight& sight, const SnapQuery& query) {
    return SnapSearch(scene, camera, sight, query, SnapSearch::Purpose::Snapping).run();
}

std::optional<Element> findElement(SceneData& scene, const Camera& camera, const Sight& sight, QPointF position,
                                   double radius, Element::Kind kind) {
    const SnapQuery query{position, radius, kind == Element::Kind::Edge ? SnapToEdges : SnapToVertices,
                          SnapQuery::Owner::Any};
    return SnapSearch(scene, camera, sight, query, SnapSearch::Purpose::Selecting)
        .run()
        .transform([&](const FeatureSnap& found) { return Element{found.object, kind, found.index}; });
}

int rankOf(Snap::Kind kind) {
    switch (kind) {
    case Snap::Kind::Flush:
    case Snap::Kind::Coaxial:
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
