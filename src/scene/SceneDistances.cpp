// Scene: distances and intersections between objects.
#include "model/MeshData.h"
#include "model/contact/PairQueries.h"
#include "scene/SceneData.h"

#include "geometry/Stretch.h"

#include <set>

namespace grip3d {
namespace {

struct PlacedMesh {
    const ContactTree* tree() const { return mesh->contactTree(MeshData::Patience::Waits); }
    double size() const { return sizeInWorld(mesh->surface().bounds, world); }

    ObjectId object;
    const MeshData* mesh;
    AffineMatrix world;
    Bounds box;
};

std::optional<PlacedMesh> placedMesh(const SceneData& scene, Slot slot) {
    const Node& node = scene.node(slot);
    const MeshData* mesh = MeshData::of(node.mesh);
    if (!mesh || mesh->surface().triangleCount() == 0 || scene.index().boundsOf(slot).isEmpty())
        return std::nullopt;
    const AffineMatrix world = scene.shownWorld(slot);
    return PlacedMesh{node.id, mesh, world, transformed(mesh->surface().bounds, world)};
}

std::vector<PlacedMesh> meshesBelow(const SceneData& scene, Slot top) {
    std::vector<PlacedMesh> meshes;
    if (top != rootSlot) {
        scene.table().forSubtree(top, [&](Slot slot) {
            if (const std::optional<PlacedMesh> mesh = placedMesh(scene, slot))
                meshes.push_back(*mesh);
        });
    }
    return meshes;
}

AffineMatrix seenFrom(const PlacedMesh& mesh, const PlacedMesh& origin) {
    return Eigen::Translation3d(-origin.box.center()) * mesh.world;
}

bool cutsInto(const PlacedMesh& a, const PlacedMesh& b) {
    if (a.size() > b.size())
        return cutsInto(b, a);
    WorkBudget unlimited;
    const auto overlapsAs = [&](const BodyPair& pair) {
        return overlaps(pair, seenFrom(a, a), seenFrom(b, a), unlimited);
    };
    // Either may have been pushed against the other. But the tolerance of a vast floor would swallow a small part.
    return a.box.intersects(b.box) && a.tree() && b.tree() && overlapsAs({*a.tree(), a.world, *b.tree(), b.world}) &&
           (b.size() > 10 * a.size() || overlapsAs(BodyPair::withRolesSwapped(*a.tree(), a.world, *b.tree(), b.world)));
}

std::optional<Gap> gapBetween(const PlacedMesh& a, const PlacedMesh& b, double limit) {
    const std::optional<NearestPoints> nearest =
        a.tree() && b.tree() ? nearestPoints(*a.tree(), seenFrom(a, a), *b.tree(), seenFrom(b, a), limit)
                             : std::nullopt;
    if ((!nearest || nearest->distance > 0) && cutsInto(a, b)) {
        const PlacedMesh& inner = a.size() < b.size() ? a : b;
        const Vec3 point = inner.world * inner.mesh->surface().points.front();
        return Gap{a.object, b.object, point, point, 0};
    }
    return nearest.transform([&](const NearestPoints& points) {
        return Gap{a.object, b.object, points.first.toEigen() + a.box.center(),
                   points.second.toEigen() + a.box.center(), points.distance};
    });
}

// Visits the pairs of meshes below two objects whose boxes are less than `bound` apart. `visit` may lower `bound`.
template <typename Visit>
void forEachNearMesh(const SceneData& scene, ObjectId first, ObjectId second, const char* function, const double& bound,
                     Visit visit) {
    const std::optional<std::vector<Slot>> tops = scene.requireAll({first, second}, function);
    if (!tops)
        return;
    const std::vector<PlacedMesh> others = meshesBelow(scene, tops->back());
    std::vector<Bvh::Entry> entries;
    entries.reserve(others.size());
    for (const PlacedMesh& other : others)
        entries.push_back({quint32(entries.size()), other.box});
    Bvh tree;
    tree.build(entries);
    for (const PlacedMesh& own : meshesBelow(scene, tops->front())) {
        tree.search([&](const Bounds& box) { return box.exteriorDistance(own.box); }, bound,
                    [&](quint32 index, double /*cost*/) { visit(own, others[index]); });
    }
}

}  // namespace

std::optional<Gap> Scene::distanceBetween(ObjectId first, ObjectId second) const {
    std::optional<Gap> shortest;
    double bound = infinity;
    forEachNearMesh(*m_data, first, second, "Scene::distanceBetween", bound,
                    [&](const PlacedMesh& a, const PlacedMesh& b) {
                        if (const std::optional<Gap> gap = gapBetween(a, b, bound))
                            bound = shortest.emplace(*gap).distance;
                    });
    return shortest;
}

bool Scene::intersects(ObjectId first, ObjectId second) const {
    double bound = std::numeric_limits<double>::min();
    forEachNearMesh(*m_data, first, second, "Scene::intersects", bound,
                    [&](const PlacedMesh& a, const PlacedMesh& b) { bound = cutsInto(a, b) ? 0 : bound; });
    return bound == 0;
}

QList<ObjectId> Scene::objectsTouching(ObjectId object) const {
    constexpr double nearness = 1e-4;
    const Slot top = m_data->require(object, "Scene::objectsTouching");
    std::set<ObjectId> touching;
    for (const PlacedMesh& own : meshesBelow(*m_data, top)) {
        const double reach = nearness * own.size();
        const auto test = [&](Slot slot) {
            const std::optional<PlacedMesh> other =
                m_data->table().isWithin(slot, top) ? std::nullopt : placedMesh(*m_data, slot);
            if (other && !touching.contains(other->object) && own.box.exteriorDistance(other->box) < reach &&
                gapBetween(own, *other, std::min(reach, nearness * other->size())))
                touching.insert(other->object);
        };
        m_data->index().bvh().search([&](const Bounds& box) { return box.exteriorDistance(own.box); }, reach,
                                     [&](Slot slot, double /*cost*/) { test(slot); });
        // The BVH has edited objects where they were.
        for (const Slot root : m_data->preview() ? std::span(m_data->preview()->roots) : std::span<const Slot>())
            m_data->table().forSubtree(root, test);
    }
    return {touching.begin(), touching.end()};
}

}  // namespace grip3d
