#include "support/Slip.h"

namespace grip3d::test {
namespace {

struct Trial {
    Vec grabbed;
    std::vector<QPointF> path;
    QPointF best;
};

QPointF unit(QPointF vector) {
    return vector / distance(vector, {});
}

// 200 pixels along the axis, ending up to 40 pixels off it.
Trial alongAxis(const Stage& stage, Dice& dice, const Vec& axis, double sense) {
    const Vec grabbed = stage.fromPivot(axis, dice.between(60, 98));
    const QPointF along = unit(stage.onScreen(stage.fromPivot(axis, 110)) - stage.onScreen(grabbed)) * sense;
    const QPointF best = stage.onScreen(grabbed) + along * 200;
    return {grabbed, {best - along * 120, best + QPointF(along.y(), -along.x()) * dice.between(-40, 40)}, best};
}

Trial inPlane(const Stage& stage, Dice& dice, const Vec& grabbed) {
    const QPointF goal = stage.onScreen(grabbed) + polar(200, dice.between(0, 2 * pi));
    return {grabbed, {(stage.onScreen(grabbed) + goal) / 2, goal}, goal};
}

// 15° to 180° round the ring, ending up to 40 pixels outside it.
Trial roundRing(const Stage& stage, Dice& dice, const Vec& axis, const Vec& spoke) {
    const auto at = [&](double angle) { return stage.onScreen(stage.fromPivot(turn(angle, axis) * spoke, 90)); };
    const double angle = dice.between(15, 180) * degree * dice.pick({-1, 1});
    Trial trial{stage.fromPivot(spoke, 90), {at(angle / 4), at(angle / 2), at(3 * angle / 4)}, at(angle)};
    const QPointF tangent = unit(at(angle + 1e-3) - at(angle - 1e-3));
    const QPointF normal(tangent.y(), -tangent.x());
    trial.path.push_back(trial.best + normal * std::copysign(dice.between(0, 40),
                                                             QPointF::dotProduct(normal, trial.best - at(angle + pi))));
    return trial;
}

}  // namespace

double handleSlip(GizmoHandle kind, Projection projection, const Vec& origin, int views) {
    using enum GizmoHandle;
    Stage stage;
    stage.widget.setViewCubeVisible(false);
    stage.widget.setProjection(projection);
    stage.widget.setSpace(LocalSpace);
    stage.widget.setTool(kind == RotateX ? RotateTool : kind == ScaleX ? ScaleTool : TranslateTool);
    const ObjectId box = stage.addBox(origin);
    stage.scene.setSelection({box});
    Dice dice(10);
    std::vector<double> slips;
    for (int attempt = 0; int(slips.size()) < views; ++attempt) {
        if (attempt > 10 * views)
            return qInf();
        const Transform start{origin, dice.rotation()};
        stage.scene.setTransform(box, start);
        const Vec eye = origin + dice.direction() * dice.between(8, 30);
        stage.lookFrom(eye, origin + dice.vector(1));
        const Vec sight =
            projection == PerspectiveProjection ? Vec((origin - eye).normalized()) : stage.camera().forward();
        const int index = kind == TranslateView ? 0 : dice.below(3);
        const auto axis = [&](int next) { return Vec(start.rotation * Vec::Unit((index + next) % 3)); };
        const auto near = [&](int next) { return Vec(axis(next) * (axis(next).dot(sight) > 0 ? -1 : 1)); };
        // Within 10° of edge-on, a ring is dragged along a line by design.
        if (kind == RotateX && std::abs(axis(0).dot(sight)) < std::sin(10 * degree))
            continue;
        Trial trial =
            kind == RotateX         ? roundRing(stage, dice, axis(0),
                                                (near(1) * dice.between(0.3, 1) + near(2) * dice.between(0.3, 1)).normalized())
            : kind == TranslateXY   ? inPlane(stage, dice, stage.fromPivot(near(0) + near(1), 40))
            : kind == TranslateView ? inPlane(stage, dice, stage.fromPivot(stage.camera().right(), 3))
                                    : alongAxis(stage, dice, axis(0), kind == ScaleX ? 1 : dice.pick({-1, 1}));
        if (stage.widget.handleAt(stage.onScreen(trial.grabbed)) != GizmoHandle(int(kind) + index))
            continue;
        // Beyond the horizon or the vanishing point, no place is best.
        const Ray ray = stage.camera().rayAt(trial.best);
        const Vec normal = kind == TranslateXY ? axis(2) : Vec(axis(0).cross(sight).cross(axis(0)));
        if (projection == PerspectiveProjection && kind != RotateX && kind != TranslateView &&
            normal.dot(ray.direction) * normal.dot(sight) <= 0)
            continue;
        stage.pressAt(stage.onScreen(trial.grabbed));
        for (const QPointF& position : trial.path)
            stage.moveTo(position);
        stage.release();
        const Transform end = stage.scene.transform(box);
        const Vec own = start.rotation.conjugate() * (trial.grabbed - origin);
        slips.push_back(
            distance(stage.onScreen(end.position + end.rotation * Vec(own.cwiseProduct(end.scale))), trial.best));
    }
    std::sort(slips.begin(), slips.end());
    return slips[slips.size() * 95 / 100];
}

}  // namespace grip3d::test
