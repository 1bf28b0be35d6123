#include "manipulation/mates/MateSearch.h"

#include "camera/Screen.h"
#include "geometry/Fitting.h"
#include "geometry/Stretch.h"

namespace grip3d {
namespace {

// A fillet would catch a pin that is only passing over it.
bool holdsAPin(const AnalyticShape& shape) {
    return shape.isRound() && shape.sweep > 170;
}

double distanceToPlane(const Ray& ray, const AnalyticShape& plane) {
    return plane.direction.dot(plane.point - ray.origin) / plane.direction.dot(ray.direction);
}

double reachAlongAxis(const MateSource& source, const AnalyticShape& fixed) {
    return fixed.length / 2 + 1.5 * source.size;
}

}  // namespace

double worldSizeOf(const Node& node) {
    return node.mesh.bounds().isEmpty() ? 0 : sizeInWorld(node.mesh.bounds(), node.world);
}

std::optional<MateSource> MateSearch::sourceAt(const Vec3& point) const {
    double nearest = 0.01 * scene.previewLayout().start().diagonal().norm();
    std::pair<Slot, size_t> found{rootSlot, 0};
    scene.index().bvh().search(
        [&](const Bounds& box) { return box.exteriorDistance(point); }, nearest,
        [&](Slot slot, double) {
            const Node& node = scene.node(slot);
            if (!node.is(State::InEdited) || node.is(State::InSpinning) || node.mesh.triangleCount() == 0)
                return;
            const MeshData& mesh = *MeshData::of(node.mesh);
            const auto costOf = [&](const Bounds& box) { return transformed(box, node.world).exteriorDistance(point); };
            const auto test = [&](size_t triangle, double /*cost*/) {
                const auto [a, b, c] = mesh.surface().triangle(triangle);
                if (const double distance = distanceToTriangle(point, {node.world * a, node.world * b, node.world * c});
                    distance < nearest)
                    std::tie(nearest, found) = std::pair(distance, std::pair(slot, triangle));
            };
            if (const TriangleRuns* runs = mesh.runs())
                runs->search(costOf, nearest, test);
        });
    const Node& node = scene.node(found.first);
    const Patches* patches = found.first != rootSlot ? MeshData::of(node.mesh)->patches(patience) : nullptr;
    const quint32 patch = patches ? patches->ofTriangle[found.second] : Patches::none;
    std::optional<AnalyticShape> shape =
        patch != Patches::none ? patches->all[patch].shape.transformed(node.world) : std::nullopt;
    if (!shape)
        return std::nullopt;
    shape->object = node.id;
    // An open surface has no outside, other than the one that is seen.
    if (!shape->isRound() && !MeshData::of(node.mesh)->solidity() &&
        shape->direction.dot(viewDirectionTo(camera, point)) > 0)
        shape->direction *= -1;
    return MateSource{{*shape, patch}, point, worldSizeOf(node)};
}

std::optional<SurfaceHit> MateSearch::hitAlong(const Ray& ray) const {
    const auto isPassed = [](const Node& node) { return node.shownOpacity < 1 && node.is(State::InUnpickable); };
    return pickNearest(scene, {ray, PickFilter::Unedited, infinity, std::nullopt, State::InHidden, &ignored,
                               &sight.sections, PickQuery::Strokes::Missed, isPassed});
}

// A rim is pointed at near its line, and anywhere in its opening.
std::optional<MateSearch::Target> MateSearch::rimAlong(const Ray& ray, double hitDistance) const {
    std::optional<Target> best;
    std::pair<double, double> bestRank{infinity, infinity};
    const auto consider = [&](const AnalyticShape& rim) {
        const double distance = distanceToPlane(ray, rim);
        if (!holdsAPin(rim) || !isPositive(distance))
            return;
        const double pixel = pixelSizeAt(camera, pointAt(ray, distance));
        const double outside = (pointAt(ray, distance) - rim.point).norm() - rim.radius;
        const bool isOpen = outside < 0 && hitDistance > distance + pixel;
        const std::pair rank(isOpen ? 0 : std::abs(outside), distance);
        if (rank.first <= radius * pixel && distance < hitDistance + radius * pixel && rank < bestRank &&
            sight.sections.depthOf(rim.point) < pixel + rim.radius) {
            std::tie(best, bestRank) = std::pair(Target{{rim}, rim.point}, rank);
            best->shape.isHole = isOpen;
        }
    };
    const double reach = hitDistance * (1 + 2 * beamOf(camera, radius).spread) + 2 * beamOf(camera, radius).radius;
    scene.index().bvh().sweep(ray, beamOf(camera, radius), reach, [&](Slot slot) {
        const Node& node = scene.node(slot);
        if (node.is(State::InEdited) || ignored.contains(slot) || node.mesh.triangleCount() == 0)
            return;
        const MeshData& mesh = *MeshData::of(node.mesh);
        const Features* features = patience == MeshData::Patience::Waits ? mesh.awaitFeatures() : mesh.features();
        if (!features || features->circles.empty())
            return;
        const AffineMatrix inverse = scene.shownWorld(slot).inverse();
        const Ray local{inverse * ray.origin, inverse.linear() * ray.direction};
        features->tree.sweep(local, beamOf(camera, radius * largestStretch(inverse.linear())), reach,
                             [&](quint32 index) {
                                 const Features::Feature& feature = features->all[index];
                                 if (feature.kind != Features::Kind::Center)
                                     return;
                                 if (const std::optional<AnalyticShape> rim =
                                         shapeInWorld(scene, slot, features->circles[feature.circle]))
                                     consider(*rim);
                             });
    });
    return best;
}

std::optional<MateSearch::Target> MateSearch::flatTarget(const Ray& ray, const std::optional<Mate>& current) const {
    const std::optional<SurfaceHit> hit = hitAlong(ray);
    const std::optional<ShapeOnMesh> face = hit ? faceShapeAt(scene, *hit, patience) : std::nullopt;
    if (face && !face->isRound())
        return Target{*face, hit->point};
    // The mate lasts while the pointer crosses a hole in the face.
    const double distance = current ? distanceToPlane(ray, current->fixed) : 0;
    const Bounds box = current ? scene.index().boundsOf(scene.table().find(current->fixed.object)) : Bounds();
    if (isPositive(distance) && inflated(box, 1e-6 * current->size).contains(pointAt(ray, distance)))
        return Target{current->fixed, pointAt(ray, distance)};
    return std::nullopt;
}

Vec3 MateSearch::onAxisNear(const AnalyticShape& fixed, const Vec3& offset, double reach, QPointF position) const {
    // Seen end-on, the pointer says nothing about the place along the axis.
    const Vec3 middle = fixed.point + offset;
    if (fixed.direction.cross(viewDirectionTo(camera, middle)).norm() < 0.25 || !isInFront(camera, middle))
        return fixed.point;
    const auto endTowards = [&](double sign) {
        const Vec3 end = middle + fixed.direction * sign * reach;
        const double share = camera.depthOf(middle) / (camera.depthOf(middle) - camera.depthOf(end));
        return isPerspective(camera) && share > 0 && share < 2 ? Vec3(middle + (end - middle) * share / 2) : end;
    };
    return nearestOnScreen(camera, endTowards(-1), endTowards(1), position) - offset;
}

std::optional<MateSearch::Target> MateSearch::roundTargetAlong(const Ray& ray) const {
    const std::optional<SurfaceHit> hit = hitAlong(ray);
    const std::optional<ShapeOnMesh> face = hit ? faceShapeAt(scene, *hit, patience) : std::nullopt;
    std::optional<Target> rim = rimAlong(ray, hit ? (hit->point - ray.origin).norm() : infinity);
    if (face && holdsAPin(*face) && (!rim || areMated(rim->shape, *face, face->radius))) {
        // The wall lights up, and the rim is where the part goes.
        if (!rim)
            return Target{*face, hit->point};
        rim->shape.patch = rim->shape.object == face->object ? face->patch : Patches::none;
        rim->shape.isHole = face->isHole;
    }
    return rim;
}

std::optional<MateSearch::Target> MateSearch::roundTarget(const MateSource& source, QPointF position,
                                                          const std::optional<Mate>& current) const {
    std::optional<Target> pointed = roundTargetAlong(camera.rayAt(position));
    if (!current || scene.table().find(current->fixed.object) == rootSlot)
        return pointed;
    const ShapeOnMesh& held = current->fixed;
    const Vec3 point = onAxisNear(held, Vec3::Zero(), reachAlongAxis(source, held), position);
    if (!isInFront(camera, point))
        return pointed;
    const double pixelsBeside = length(screenPosition(camera, point) - position) -
                                std::max(held.radius, source.shape.radius) / pixelSizeAt(camera, point);
    // A pin prefers a hole to another pin, and a hole prefers a pin.
    const auto fits = [&](const AnalyticShape& shape) { return shape.isHole != source.shape.isHole; };
    const bool isBetter = pointed && fits(pointed->shape) &&
                          (!fits(held) || (pixelsBeside > 0 && !areMated(pointed->shape, held, source.size)));
    return isBetter || pixelsBeside > 3 * radius ? pointed : Target{held, point};
}

std::optional<Mate> MateSearch::find(const MateSource& source, QPointF position, const std::optional<Mate>& current,
                                     MateSense sense) const {
    const std::optional<Target> target =
        source.shape.isRound() ? roundTarget(source, position, current) : flatTarget(camera.rayAt(position), current);
    if (!target)
        return std::nullopt;
    Mate mate{source.shape, target->shape, matedDirection(source.shape, target->shape, sense),
              source.point, target->point, source.size};
    if (!mate.isFlush()) {
        // The grabbed point runs beside the axis.
        const Vec3 offset =
            rotationBetween(source.shape.direction, mate.direction) * offsetFromAxis(source.shape, source.point);
        mate.goal = onAxisNear(mate.fixed, offset, reachAlongAxis(source, mate.fixed), position);
    }
    return mate;
}

}  // namespace grip3d
