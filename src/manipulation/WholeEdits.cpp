// EditEngine: edits that begin and end in one call.
#include "manipulation/EditEngine.h"
#include "manipulation/ObjectsTarget.h"

namespace grip3d {
namespace {

// Returns the motion that follows `first` to give `total`. Both must rotate about the same axis, if at all.
Motion remainderOf(const Motion& total, const Motion& first) {
    const Vec3& axis = total.rotation.axis();
    return {total.translation - first.translation,
            {total.rotation.angle() - first.rotation.angle() * (first.rotation.axis().dot(axis) < 0 ? -1 : 1), axis},
            total.scale.cwiseQuotient(first.scale)};
}

}  // namespace

bool EditEngine::perform(const EditPlan& plan, const Motion& motion, const Previewed& previewed) {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    const quint64 serial = begin(plan);
    const bool isAllowed = isRunning(serial) && update(motion, {AllAxes, Snapping::Off, {}, {}, {}});
    if (isAllowed && isRunning(serial) && previewed)
        previewed(Motion(m_session->displacement.motion()));
    if (!isRunning(serial))
        return false;
    commit();
    return isAllowed;
}

void EditEngine::lower(const QString& text, const Vec3& pivot, const Eigen::AngleAxisd& turn, double lift,
                       double drop) {
    const std::shared_ptr<EditEngine> alive = shared_from_this();
    const int up = upIndex(m_camera.upAxis());
    const Constraint upright{axisAt(up), Snapping::Off, Quat::Identity(), {}, {}};
    const quint64 serial = begin({{text, MoveChannel, std::nullopt, pivot, {}, {}}});
    if (isRunning(serial) && settings.collisionsEnabled && turn.angle() != 0) {
        m_session->travel = Travel::JumpsIfClear;
        update({Vec3::Unit(up) * lift, turn}, upright);
    }
    if (isRunning(serial)) {
        m_session->travel = Travel::Swept;
        update({Vec3::Unit(up) * -drop, turn}, upright);
    }
    if (isRunning(serial))
        commit();
}

// To the host's slots this is a new edit that starts where the last one ended, so hosts that add up motions stay right.
bool EditEngine::amend(const FinishedEdit& done, const Motion& total, const Previewed& previewed) {
    const Displacement& first = done.displacement;
    const Motion rest = remainderOf(total, first.motion());
    QList<ObjectId> objects;
    for (const Change& change : done.edit.changes)
        objects.append(change.object);
    const std::shared_ptr<ObjectsTarget> target = objectsTarget(objects);
    if (!target)
        return false;
    // The result is computed from the first edit's start, so that it has the rounding of one motion and not of two.
    const auto storeExactResult = [&] {
        QList<Change> changes = target->changes();
        if (changes.size() != objects.size())
            return;
        const SceneData& data = *m_session->scene;
        const Displacement whole(total, first.pivot(), first.frame());
        for (qsizetype i = 0; i < changes.size(); ++i) {
            Node start = data.node(data.table().find(objects[i]));
            start.transform = done.edit.changes[i].before;
            start.world = data.node(start.parent).world * start.transform.matrix();
            changes[i].after = whole.applyTo(start, data.node(start.parent));
        }
        target->setResult(changes);
    };
    const std::optional<Vec3> pivot =
        first.pivot().transform([&](const Vec3& point) { return Vec3(point + first.motion().translation); });
    const EditPlan plan{{done.edit.text, MoveChannel, {}, pivot, first.frame(), {}}, target, {}, done.group};
    return perform(plan, rest, [&](const Motion& allowed) {
        const Motion& before = first.motion();
        if (!isSame(allowed, rest))
            return previewed({before.translation + allowed.translation,
                              {before.rotation.angle() + allowed.rotation.angle(), total.rotation.axis()},
                              before.scale.cwiseProduct(allowed.scale)});
        storeExactResult();
        previewed(total);
    });
}

}  // namespace grip3d
