#include "scene/Clearance.h"

#include "model/MeshData.h"

namespace grip3d {
namespace {

// Where only a bounding box is known, the clearance is at least this fraction of the limit, so that it is never zero.
constexpr double smallestGuess = 1e-4;

class ClearanceSearch {
public:
    ClearanceSearch(SceneData& scene, Vec3 point, double limit)
        : m_scene(scene), m_point(std::move(point)), m_radius(limit), m_smallestGuess(smallestGuess * limit) {}

    /// Searches the objects at their committed transforms.
    double run() {
        m_scene.index().bvh().search(
            [this](const Bounds& box) { return box.exteriorDistance(m_point); }, m_radius,
            [this](Slot slot, double boxDistance) { searchObject(m_scene.node(slot), boxDistance); });
        return m_radius;
    }

private:
    void searchObject(const Node& node, double boxDistance) {
        const MeshData& mesh = *MeshData::of(node.mesh);
        const bool isKnown =
            mesh.kind() == MeshData::Kind::Drawn && !mesh.surface().isStrokes() && !node.is(State::InSpinning);
        const TriangleRuns* runs = isKnown && m_trianglesLeft > 0 ? mesh.runs() : nullptr;
        if (!runs)
            return guess(boxDistance);
        const auto costOf = [&](const Bounds& box) { return transformed(box, node.world).exteriorDistance(m_point); };
        runs->search(costOf, m_radius, [&](size_t triangle, double runDistance) {
            if (--m_trianglesLeft < 0)
                return guess(runDistance);
            const auto [a, b, c] = mesh.surface().triangle(triangle);
            m_radius =
                std::min(m_radius, distanceToTriangle(m_point, {node.world * a, node.world * b, node.world * c}));
        });
        // Visiting an object costs about as much as eight triangles, even if none of its triangles is near.
        m_trianglesLeft -= 8;
    }

    // Used when only the bounding box of a surface is known.
    void guess(double boxDistance) { m_radius = std::min(m_radius, std::max(boxDistance, m_smallestGuess)); }

    SceneData& m_scene;
    Vec3 m_point;
    double m_radius;
    double m_smallestGuess;
    int m_trianglesLeft = 20'000;
};

}  // namespace

double distanceToNextObject(SceneData& scene, const Vec3& point) {
    double nearest = infinity;
    scene.index().bvh().search([&](const Bounds& box) { return box.exteriorDistance(point); }, nearest,
                               [&](Slot, double distance) { nearest = distance > 0 ? distance : nearest; });
    return nearest;
}

double clearanceAt(SceneData& scene, const Vec3& point, double limit) {
    const double resting = ClearanceSearch(scene, point, limit).run();
    const Bounds moving = scene.previewBounds();
    if (moving.isEmpty() || moving.exteriorDistance(point) >= resting)
        return resting;
    const Displacement& displacement = scene.preview()->displacement;
    if (!displacement.pivot())
        return std::max(moving.exteriorDistance(point), smallestGuess * resting);
    // Applying the inverse displacement to the point costs the same for any number of edited objects.
    const Vec3 pivot = *displacement.pivot();
    const Vec3 atStart = pivot + displacement.linear().inverse() * (point - displacement.motion().translation - pivot);
    const double shrink = displacement.motion().scale.cwiseAbs().minCoeff();
    return std::max(moving.exteriorDistance(point), shrink * ClearanceSearch(scene, atStart, resting / shrink).run());
}

}  // namespace grip3d
