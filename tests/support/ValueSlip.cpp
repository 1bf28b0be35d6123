#include "support/ValueSlip.h"

#include "support/Arm.h"
#include "support/HostView.h"

#include <grip3d/AngleHandle.h>
#include <grip3d/FrameHandle.h>
#include <grip3d/LengthHandle.h>
#include <grip3d/PlaneHandle.h>
#include <grip3d/PointHandle.h>

namespace grip3d::test {
namespace {

// In the handle's coordinates.
struct ValueTrial {
    std::unique_ptr<ValueHandle> handle;
    std::function<Vec(double)> path;  // from 0 to 1
    std::function<Vec()> held;
    std::optional<Vec> normal = {};  // of the plane that it keeps to
};

ValueTrial trialOf(Dragged kind, Dice& dice, const std::function<double(const Vec&)>& pixelsAlong) {
    const Vec direction = dice.direction();
    const Vec across = direction.cross(dice.direction()).normalized();
    const double amount = dice.between(1, 2) * dice.pick({-1, 1});
    const auto along = [=](const Vec& way) { return [=](double t) { return Vec(way * amount * t); }; };
    if (kind == Dragged::Length) {
        auto* handle = new LengthHandle(-direction, direction);
        handle->setValue(1);
        return {std::unique_ptr<ValueHandle>(handle), along(direction),
                [=] { return Vec(direction * (handle->value() - 1)); }};
    }
    if (kind == Dragged::Angle) {
        auto* handle = new AngleHandle(-2 * across, direction, 2 * across);
        const auto at = [=](double angle) { return Vec(turn(angle, direction) * Vec(2 * across) - 2 * across); };
        return {std::unique_ptr<ValueHandle>(handle), [=](double t) { return at(amount * t); },
                [=] { return at(handle->value() * degree); }};
    }
    if (kind == Dragged::Plane) {
        auto* handle = new PlaneHandle({Vec::Zero(), direction});
        return {std::unique_ptr<ValueHandle>(handle), along(direction), [=] { return handle->value().point; }};
    }
    if (kind == Dragged::FrameArrow) {
        auto* handle = new FrameHandle({Vec::Zero(), dice.rotation()});
        handle->setChannels(MoveChannel);
        const Vec axis = handle->value().rotation * Vec::UnitY();
        const Vec grabbed = axis * (90 / pixelsAlong(axis));
        return {std::unique_ptr<ValueHandle>(handle), [=](double t) { return Vec(grabbed + axis * amount * t); },
                [=] { return Vec(handle->value().position + grabbed); }};
    }
    auto* handle = new PointHandle;
    const std::optional<Vec> normal = kind == Dragged::PointInPlane ? std::optional(direction) : std::nullopt;
    if (normal)
        handle->keepOnPlane({Vec::Zero(), *normal});
    return {std::unique_ptr<ValueHandle>(handle), along(across), [=] { return handle->value(); }, normal};
}

// Returns nothing if the drag would be too short to be one.
std::optional<double> slipOver(Stage& stage, const std::function<Vec(double)>& path, const std::function<Vec()>& held) {
    // A press beside the view would go to its window.
    if (distance(stage.onScreen(path(0)), stage.onScreen(path(1))) < 10 ||
        !stage.widget.rect().contains(stage.onScreen(path(0)).toPoint()))
        return std::nullopt;
    stage.pressAt(stage.onScreen(path(0)));
    for (int step = 1; step <= 12; ++step)
        stage.moveTo(stage.onScreen(path(step / 12.0)));
    stage.release();
    return distance(stage.onScreen(held()), stage.pointer());
}

std::optional<double> slipOfHandle(Stage& stage, Dice& dice, Dragged kind, const Vec& origin) {
    const ObjectId object = stage.scene.add(Mesh(), {origin, dice.rotation(), {dice.pick({1.0, -1.0}), 1.5, 0.8}});
    const AffineMatrix world = stage.scene.worldMatrix(object);
    const double pixel = stage.camera().pixelSizeAt(stage.camera().depthOf(origin));
    const ValueTrial trial = trialOf(kind, dice, [&](const Vec& way) { return (world.linear() * way).norm() / pixel; });
    trial.handle->setFollowedObject(object);
    stage.widget.addHandle(trial.handle.get());
    const Vec sight = stage.camera().rayAt(stage.onScreen(origin)).direction;
    if (trial.normal && std::abs((world.linear().inverse().transpose() * *trial.normal).normalized().dot(sight)) < 0.01)
        return std::nullopt;
    // An arrow that points at the viewer has faded, or lies over the handle's other parts.
    const Vec start = world * trial.path(0);
    if (kind == Dragged::FrameArrow) {
        stage.pressAt(stage.onScreen(start));
        stage.moveTo(stage.pointer() + QPointF(5, 5));
        const bool isArrow =
            trial.handle->isActive() && stage.log.status.startsWith(u"Y ") && !stage.log.status.contains(u'Z');
        stage.manipulator.cancel();
        stage.release();
        if (!isArrow)
            return std::nullopt;
    }
    return slipOver(
        stage, [&](double t) { return Vec(world * trial.path(t)); }, [&] { return Vec(world * trial.held()); });
}

std::optional<double> slipOfChain(Stage& stage, Dice& dice, const Vec& origin) {
    const Arm arm(stage.scene, 7, origin - Vec(0, 0, 2));
    QList<double> from, to;
    for (qsizetype i = 0; i < arm.joints.size(); ++i) {
        from.append(dice.between(-100, 100));
        to.append(from.last() + dice.between(-40, 40));
    }
    const auto pose = [&](double t) {
        for (qsizetype i = 0; i < arm.joints.size(); ++i)
            stage.scene.setJointValue(arm.joints[i], from[i] + (to[i] - from[i]) * t);
    };
    pose(0);
    const std::optional<Hit> hit =
        stage.scene.pick(stage.camera().rayAt(stage.onScreen(stage.scene.worldMatrix(arm.tip).translation())));
    if (!hit || hit->object != arm.tip)
        return std::nullopt;
    const Vec local = stage.scene.worldMatrix(arm.tip).inverse() * hit->point;
    const auto held = [&] { return Vec(stage.scene.worldMatrix(arm.tip) * local); };
    std::array<Vec, 13> path;
    for (int step = 12; step >= 0; --step) {
        pose(step / 12.0);
        path[step] = held();
    }
    return slipOver(stage, [&](double t) { return path[std::lround(t * 12)]; }, held);
}

}  // namespace

double worstValueSlip(Dragged kind, Projection projection, const Vec& origin, int views, CameraSource source) {
    Stage stage;
    stage.widget.setViewCubeVisible(false);
    stage.widget.setProjection(projection);
    stage.widget.setTool(DirectTool);
    Dice dice(11);
    double worst = 0;
    for (int attempt = 0, drags = 0; drags < views; ++attempt) {
        stage.scene.clear();
        const Vec eye = origin + dice.direction() * dice.between(14, 30);
        if (source == CameraSource::Host)
            stage.controller.setCamera(HostView::random(dice, projection, eye, origin, stage.widget.size()).camera());
        else
            stage.lookFrom(eye, origin + dice.vector(1));
        const std::optional<double> slip =
            kind == Dragged::Chain ? slipOfChain(stage, dice, origin) : slipOfHandle(stage, dice, kind, origin);
        if (attempt > 10 * views || std::isnan(slip.value_or(0)))
            return qInf();
        worst = std::max(worst, slip.value_or(0));
        drags += slip ? 1 : 0;
    }
    return worst;
}

}  // namespace grip3d::test
