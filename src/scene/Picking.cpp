#include "scene/Picking.h"

#include "geometry/Triple.h"
#include "scene/MeshData.h"

#include <QVarLengthArray>

namespace grip3d {
namespace {

class NearestSearch {
public:
    NearestSearch(const SceneData& scene, const Ray& ray, double reach) : m_scene(scene), m_ray(ray), m_reach(reach) {}

    const double& reach() const { return m_reach; }
    const std::optional<SurfaceHit>& result() const { return m_result; }

    void test(Slot slot) {
        const Node& node = m_scene.node(slot);
        const MeshData* mesh = MeshData::of(node.mesh);
        if (!mesh || node.is(State::InHidden))
            return;
        if (mesh->kind() == MeshData::Kind::Proxy && m_scene.pickHook)
            return askHost(slot);
        if (node.states.testAnyFlags(State::InEdited | State::InSpinning))
            testMesh(slot, *mesh, m_scene.shownWorld(slot));
        else
            testMesh(slot, *mesh, node.world);
    }

private:
    using Vector = Triple<double>;

    void testMesh(Slot slot, const MeshData& mesh, const AffineMatrix& world) {
        const auto column = [&](int index) { return Vector::of(world.matrix().col(index)); };
        // The rows of the inverse, times the determinant.
        const std::array rows{column(1).cross(column(2)), column(2).cross(column(0)), column(0).cross(column(1))};
        const double shrink = 1 / rows[0].dot(column(0));
        const auto inward = [&](const Vector& vector) {
            return Vector{rows[0].dot(vector), rows[1].dot(vector), rows[2].dot(vector)} * shrink;
        };
        const Vector origin = inward(Vector::of(m_ray.origin) - column(3));
        const Vector direction = inward(Vector::of(m_ray.direction));
        const Surface& surface = mesh.surface();
        const Vector center = (Vector::of(surface.bounds.min()) + Vector::of(surface.bounds.max())) * 0.5;
        const Vector miss = (center - origin).cross(direction);
        if (!(miss.dot(miss) <= 1.01 * surface.radius * surface.radius * direction.dot(direction)))
            return;
        if (const std::optional<TriangleHit> hit = mesh.cast({origin.toEigen(), direction.toEigen()}, m_reach)) {
            const auto corner = [&](size_t which) { return Vector::of(surface.corner(hit->triangle, which)); };
            const Vector normal = (corner(1) - corner(0)).cross(corner(2) - corner(0));
            keep(slot, hit->distance, pointAt(m_ray, hit->distance),
                 (rows[0] * normal.x + rows[1] * normal.y + rows[2] * normal.z) * shrink, hit->triangle);
        }
    }

    void askHost(Slot slot) {
        const std::optional<Hit> hit = m_scene.pickHook(m_scene.node(slot).id, m_ray);
        if (!hit || !isInRange(hit->point))
            return;
        if (const double distance = (hit->point - m_ray.origin).dot(m_ray.direction);
            distance >= 0 && distance < m_reach)
            keep(slot, distance, hit->point, Vector::of(hit->normal), std::nullopt);
    }

    void keep(Slot slot, double distance, const Vec3& point, const Vector& normal, std::optional<quint32> triangle) {
        const Vector sight = Vector::of(m_ray.direction);
        const double size = normal.norm();
        const Vector facing =
            size > 0 && size < infinity ? normal * ((normal.dot(sight) > 0 ? -1 : 1) / size) : sight * -1;
        m_reach = distance;
        m_result = {{m_scene.node(slot).id, point, facing.toEigen()}, slot, triangle};
    }

    const SceneData& m_scene;
    Ray m_ray;
    double m_reach;
    std::optional<SurfaceHit> m_result;
};

struct LocalPlane {
    double heightOf(const Vec3& point) const { return normal.dot(point) + offset; }
    Vec3 normal;
    double offset;
};
using LocalPlanes = QVarLengthArray<LocalPlane, 6>;

bool reachesInto(const std::array<Vec3, 3>& triangle, const LocalPlanes& planes) {
    for (const LocalPlane& plane : planes) {
        if (plane.heightOf(triangle[0]) < 0 && plane.heightOf(triangle[1]) < 0 && plane.heightOf(triangle[2]) < 0)
            return false;
    }
    QVarLengthArray<Vec3, 10> polygon(triangle.begin(), triangle.end());
    for (const LocalPlane& plane : planes) {
        QVarLengthArray<Vec3, 10> inside;
        for (qsizetype i = 0; i < polygon.size(); ++i) {
            const Vec3& from = polygon[i];
            const Vec3& to = polygon[(i + 1) % polygon.size()];
            const double fromHeight = plane.heightOf(from);
            const double toHeight = plane.heightOf(to);
            if (fromHeight >= 0)
                inside.append(from);
            if ((fromHeight < 0) != (toHeight < 0))
                inside.append(from + (to - from) * (fromHeight / (fromHeight - toHeight)));
        }
        polygon = inside;
    }
    return !polygon.isEmpty();
}

bool overlaps(const Surface& surface, const AffineMatrix& world, const std::vector<HalfSpace>& region,
              Overlap overlap) {
    LocalPlanes cutting;
    for (const HalfSpace& side : region) {
        const LocalPlane plane{world.linear().transpose() * side.inward,
                               side.inward.dot(world.translation() - side.point)};
        const double height = plane.heightOf(surface.bounds.center());
        const double spread = plane.normal.cwiseAbs().dot(surface.bounds.sizes()) / 2;
        if (height < -spread)
            return false;
        if (height < spread)
            cutting.append(plane);
    }
    if (overlap == Overlap::Enclosed) {
        return std::all_of(cutting.begin(), cutting.end(), [&](const LocalPlane& plane) {
            return std::all_of(surface.points.begin(), surface.points.end(),
                               [&](const Vec3& point) { return plane.heightOf(point) >= 0; });
        });
    }
    for (size_t i = 0; i < surface.triangleCount(); ++i) {
        if (reachesInto(surface.triangle(i), cutting))
            return true;
    }
    return false;
}

}  // namespace

std::optional<SurfaceHit> pickNearest(SceneData& scene, const Ray& ray, Among among, double reach) {
    NearestSearch search(scene, ray, reach);
    // The tree has edited objects where they were, so once they have moved they are tried one by one.
    const Preview* preview = scene.preview();
    const bool skipsEdited = preview && (among == Among::Resting || !preview->displacement.isAtRest());
    scene.tree().cast(ray, search.reach(), [&](Slot slot) {
        if (!skipsEdited || !scene.node(slot).is(State::InEdited))
            search.test(slot);
    });
    if (skipsEdited && among == Among::All) {
        for (const Slot root : preview->roots)
            scene.table().forSubtree(root, [&](Slot slot) { search.test(slot); });
    }
    return search.result();
}

double clearanceAt(SceneData& scene, const Vec3& point) {
    const BoxTree& tree = scene.tree();
    const Bounds all = tree.bounds();
    if (all.isEmpty())
        return infinity;
    if (!all.contains(point))
        return all.exteriorDistance(point);
    // A growing ball meets few boxes, where one search of the whole tree would visit them in no useful order.
    for (double radius = all.sizes().norm() / 4096;; radius *= 4) {
        double nearest = radius;
        tree.query(
            [&](const Bounds& box) { return box.squaredExteriorDistance(point) < nearest * nearest; },
            [&](Slot, const Bounds& box) { nearest = box.contains(point) ? nearest : box.exteriorDistance(point); });
        if (nearest < radius)
            return nearest;
        if (!(radius < all.sizes().norm()))
            return infinity;
    }
}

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
