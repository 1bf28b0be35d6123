#include "support/Slip.h"

#include "support/HostView.h"

#include <array>
#include <functional>

namespace grip3d::test {
namespace {

// A drag takes a point to at most this many times its depth at the start.
constexpr double depthLimit = 1000;

struct Trial {
    Vec grabbed;
    std::vector<QPointF> path;
    /// The allowed place that is nearest on screen to the end of the path.
    QPointF best;
};

QPointF unit(QPointF vector) {
    return vector / distance(vector, {});
}

// Where `point + offset` is on screen. Subtracting the eye first keeps the offset's digits far from the origin.
QPointF project(const Camera& camera, const Vec& point, const Vec& offset) {
    const Vec fromEye = (point - camera.eye()) + offset;
    Mat4 rotation = camera.viewMatrix();
    rotation.topRightCorner<3, 1>().setZero();
    return HostView{rotation, camera.projectionMatrix(), camera.viewport()}.project(fromEye);
}

// The offset along `direction` that takes `point` to the depth limit, if it goes away from the eye.
std::optional<Vec> offsetToDepthLimit(const Camera& camera, const Vec& point, const Vec& direction) {
    const double recession = camera.forward().dot(direction);
    if (camera.projection() != PerspectiveProjection || recession <= 0)
        return std::nullopt;
    return direction * ((depthLimit - 1) * camera.depthOf(point) / recession);
}

// 200 pixels along the axis, ending up to 40 pixels off it.
Trial alongAxis(const Stage& stage, Dice& dice, const Vec& axis, double sense) {
    const Camera camera = stage.camera();
    const Vec grabbed = stage.fromPivot(axis, dice.between(60, 98));
    const QPointF start = project(camera, grabbed, Vec::Zero());
    const QPointF along = unit(project(camera, grabbed, axis / 10) - start) * sense;
    const QPointF goal = start + along * 200;
    Trial trial{grabbed, {goal - along * 120, goal + QPointF(along.y(), -along.x()) * dice.between(-40, 40)}, goal};
    // The axis ends on screen at the depth limit, just short of its vanishing point.
    if (const std::optional<Vec> offset = offsetToDepthLimit(camera, grabbed, axis * sense)) {
        if (const QPointF end = project(camera, grabbed, *offset); distance(start, end) < 200)
            trial.best = end;
    }
    return trial;
}

// 200 pixels in any direction.
Trial inPlane(const Stage& stage, Dice& dice, const Vec& grabbed, const Vec& normal) {
    const Camera camera = stage.camera();
    const QPointF start = project(camera, grabbed, Vec::Zero());
    const QPointF goal = start + polar(200, dice.between(0, 2 * pi));
    Trial trial{grabbed, {(start + goal) / 2, goal}, goal};
    // The plane ends on screen in the line of its points at the depth limit, just short of its horizon.
    const Vec level = normal.cross(camera.forward());
    if (const std::optional<Vec> offset = offsetToDepthLimit(camera, grabbed, level.cross(normal))) {
        const QPointF end = project(camera, grabbed, *offset);
        const QPointF along = unit(project(camera, grabbed, *offset + level.normalized() * offset->norm()) - end);
        const QPointF across(along.y(), -along.x());
        if (const double beyond = QPointF::dotProduct(goal - end, across);
            beyond * QPointF::dotProduct(start - end, across) < 0)
            trial.best = goal - across * beyond;
    }
    return trial;
}

// Searches the whole of a closed curve, since an ellipse can have two places that are nearer than their neighbours.
QPointF nearestOnLoop(const std::function<QPointF(double)>& at, QPointF pointer) {
    constexpr int samples = 720;
    constexpr double step = 2 * pi / samples;
    const auto distanceAt = [&](double angle) { return distance(at(angle), pointer); };
    std::array<double, samples> distances{};
    for (int i = 0; i < samples; ++i)
        distances[i] = distanceAt(i * step);
    QPointF nearest = at(0);
    for (int i = 1; i <= samples; ++i) {
        if (distances[i % samples] > std::min(distances[i - 1], distances[(i + 1) % samples]))
            continue;
        double low = (i - 1) * step;
        double high = (i + 1) * step;
        while (high - low > 1e-12) {
            const double middle = (low + high) / 2;
            (distanceAt(middle + 1e-5) < distanceAt(middle - 1e-5) ? low : high) = middle;
        }
        if (distanceAt(low) < distance(nearest, pointer))
            nearest = at(low);
    }
    return nearest;
}

// 15° to 180° round the ring, ending up to 40 pixels inside or outside it.
Trial roundRing(const Stage& stage, Dice& dice, const Vec& axis, const Vec& spoke) {
    const Camera camera = stage.camera();
    const Vec pivot = stage.fromPivot(spoke, 0);
    const Vec grabbed = stage.fromPivot(spoke, 90);
    const Vec arm = grabbed - pivot;
    const Vec across = axis.cross(arm);
    const auto at = [&](double angle) {
        return project(camera, pivot, arm * std::cos(angle) + across * std::sin(angle));
    };
    const double angle = dice.between(15, 180) * degree * dice.pick({-1, 1});
    const QPointF tangent = unit(at(angle + 1e-3) - at(angle - 1e-3));
    const QPointF goal = at(angle) + QPointF(tangent.y(), -tangent.x()) * dice.between(-40, 40);
    return {grabbed, {at(angle / 4), at(angle / 2), at(3 * angle / 4), goal}, nearestOnLoop(at, goal)};
}

}  // namespace

double worstHandleSlip(GizmoHandle kind, Projection projection, const Vec& origin, int views, CameraSource source) {
    using enum GizmoHandle;
    Stage stage;
    stage.widget.setViewCubeVisible(false);
    stage.widget.setProjection(projection);
    stage.widget.setSpace(LocalSpace);
    stage.widget.setTool(kind == RotateX ? RotateTool : kind == ScaleX ? ScaleTool : TranslateTool);
    const ObjectId box = stage.addBox(origin);
    stage.scene.setSelection({box});
    Dice dice(10);
    double worst = 0;
    for (int attempt = 0, drags = 0; drags < views; ++attempt) {
        if (attempt > 10 * views)
            return qInf();
        const Transform start{origin, dice.rotation()};
        stage.scene.setTransform(box, start);
        const Vec eye = origin + dice.direction() * dice.between(8, 30);
        const Vec target = origin + dice.vector(1);
        if (source == CameraSource::Host)
            stage.controller.setCamera(HostView::random(dice, projection, eye, target, stage.widget.size()).camera());
        else
            stage.lookFrom(eye, target);
        const Vec sight =
            projection == PerspectiveProjection ? Vec((origin - eye).normalized()) : stage.camera().forward();
        const int index = kind == TranslateView ? 0 : dice.below(3);
        const auto axis = [&](int next) { return Vec(start.rotation * Vec::Unit((index + next) % 3)); };
        const auto nearby = [&](int next) { return Vec(axis(next) * (axis(next).dot(sight) > 0 ? -1 : 1)); };
        // Within 10° of edge-on, a ring is dragged along a line by design.
        if (kind == RotateX && std::abs(axis(0).dot(sight)) < std::sin(10 * degree))
            continue;
        const Trial trial =
            kind == RotateX
                ? roundRing(stage, dice, axis(0),
                            (nearby(1) * dice.between(0.3, 1) + nearby(2) * dice.between(0.3, 1)).normalized())
            : kind == TranslateXY ? inPlane(stage, dice, stage.fromPivot(nearby(0) + nearby(1), 40), axis(2))
            : kind == TranslateView
                ? inPlane(stage, dice, stage.fromPivot(stage.camera().right(), 3), stage.camera().forward())
                : alongAxis(stage, dice, axis(0), kind == ScaleX ? 1 : dice.pick({-1, 1}));
        if (stage.widget.handleAt(stage.onScreen(trial.grabbed)) != GizmoHandle(int(kind) + index))
            continue;
        stage.pressAt(stage.onScreen(trial.grabbed));
        for (const QPointF& position : trial.path)
            stage.moveTo(position);
        stage.release();
        const Transform end = stage.scene.transform(box);
        const Vec own = start.rotation.conjugate() * (trial.grabbed - origin);
        const Vec held = end.rotation * Vec(own.cwiseProduct(end.scale));
        const double slip = distance(project(stage.camera(), end.position, held), trial.best);
        // std::max would drop a NaN, and a point behind the eye has no place on screen.
        if (std::isnan(slip) ||
            (projection == PerspectiveProjection && stage.camera().depthOf(end.position + held) <= 0))
            return qInf();
        worst = std::max(worst, slip);
        ++drags;
    }
    return worst;
}

}  // namespace grip3d::test
