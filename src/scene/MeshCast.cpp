#include "scene/MeshCast.h"

namespace grip3d {
namespace {

// Whether a triangle that faces `ray` lies within `hair` of its origin.
bool hasFrontAt(const MeshData& mesh, const Ray& ray, double hair) {
    const TriangleRuns* runs = mesh.runs();
    TriangleCast cast(mesh.surface(), {pointAt(ray, -hair), ray.direction}, 2 * hair);
    if (runs) {
        runs->search([&](const Bounds& box) { return box.exteriorDistance(ray.origin); }, hair * ray.direction.norm(),
                     [&](size_t triangle, double) {
                         if (mesh.surface().triangleNormal(triangle).dot(ray.direction) < 0)
                             cast.test(triangle);
                     });
    }
    return cast.nearest().has_value();
}

}  // namespace

std::optional<MeshHit> castAsDrawn(const MeshData& mesh, const Ray& ray, double from, double reach) {
    const Surface& surface = mesh.surface();
    const bool isSingleSided = mesh.appearance().material.singleSided;
    if (from == 0 && !isSingleSided)
        return mesh.cast(ray, reach).transform([](const TriangleHit& hit) {
            return MeshHit{hit.distance, hit.triangle};
        });
    // A face that lies in the section's plane is kept.
    const double hair = 1e-9 * (surface.radius / ray.direction.norm() + from);
    double start = std::max(from - hair, 0.0);
    // A ray that first meets the inside of a closed mesh has come in through its cap.
    bool mayBeInside = from > 0 && mesh.kind() == MeshData::Kind::Drawn && mesh.solidity();
    for (int layers = 0; layers < 256 && start < reach; ++layers, mayBeInside = false) {
        const std::optional<TriangleHit> hit =
            mesh.cast({pointAt(ray, start), ray.direction}, mayBeInside ? infinity : reach - start);
        if (!hit)
            break;
        const double distance = start + hit->distance;
        const bool isBack = surface.triangleNormal(hit->triangle).dot(ray.direction) > 0;
        if (mayBeInside && isBack != (mesh.solidity()->facing == Facing::Inward))
            return MeshHit{from, -1};
        if (distance < reach && (!isBack || !isSingleSided))
            return MeshHit{distance, hit->triangle};
        // A sheet that is made two-sided by a second layer of triangles has a front at the same distance.
        if (distance < reach && hasFrontAt(mesh, {pointAt(ray, distance), ray.direction}, hair))
            return MeshHit{distance, hit->triangle};
        start = distance + hair;
    }
    return std::nullopt;
}

std::optional<StrokeHit> nearestStroke(const Surface& surface, const StrokeIndex& index, const AffineMatrix& world,
                                       const Ray& ray, const Beam& beam, const Sections* sections) {
    const Mat3 inverse = Mat3(world.linear()).inverse();
    const double stretch = largestStretch(inverse);
    const auto across = [&](const Vec3& vector) { return Vec3(vector - ray.direction * ray.direction.dot(vector)); };
    std::optional<StrokeHit> best;
    double score = infinity;
    index.sweep(
        {inverse * (ray.origin - world.translation()), inverse * ray.direction},
        {beam.radius * stretch, beam.spread * stretch}, score, [&](quint32 piece) {
            const std::array<Vec3, 3> ends = surface.piece(piece);
            const Vec3 start = world * ends[0];
            const Vec3 step = world.linear() * (ends[1] - ends[0]);
            const double squared = across(step).squaredNorm();
            const Vec3 point =
                squared > 0 ? Vec3(start + step * std::clamp(-across(start - ray.origin).dot(step) / squared, 0.0, 1.0))
                            : start;
            const StrokeHit hit{point, ray.direction.dot(point - ray.origin), across(point - ray.origin).norm(), piece};
            // Among strokes at about the same depth, the one under the pointer wins.
            const double own = hit.distance + 4 * hit.miss;
            if (hit.distance > 0 && hit.miss <= beam.radius + beam.spread * hit.distance && own < score &&
                (!sections || sections->depthOf(point) <= 1e-9 * hit.distance))
                std::tie(best, score) = std::pair(hit, own);
        });
    return best;
}

}  // namespace grip3d
