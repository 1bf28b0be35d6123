// Manipulator: its calls for mates.
#include "manipulation/mates/MateCommands.h"

#include "base/Misuse.h"

#include <QPointer>

namespace grip3d {

bool mateParts(EditEngine& engine, const ShapeOnMesh& moving, const ShapeOnMesh& fixed, MateSense sense,
               const Vec3& anchor, const Vec3& goal) {
    const std::shared_ptr<EditEngine> alive = engine.shared_from_this();
    if (!engine.canBegin() || !canMate(moving, fixed))
        return false;
    const SceneData& scene = *engine.sceneData();
    const Slot slot = scene.table().find(moving.object), other = scene.table().find(fixed.object);
    const Slot part = scene.table().selectableAncestor(slot);
    if (slot == rootSlot || scene.node(slot).states.testAnyFlags(State::InLocked | State::InHidden) ||
        (other != rootSlot && scene.table().isWithin(other, part)))
        return false;
    const double size = worldSizeOf(scene.node(slot));
    const Mate mate{moving, fixed, matedDirection(moving, fixed, sense), anchor, goal, size > 0 ? size : 1};
    if (scene.node(slot).is(State::InSelected) && !scene.node(other).is(State::InSelected))
        return engine.mate(mate);
    const QList<ObjectId> before = engine.scene()->selection();
    const QPointer<Scene> owner = engine.scene();
    owner->setSelection({scene.node(part).id});
    const bool isMade = engine.mate(mate);
    if (!isMade && owner)
        owner->setSelection(before);
    return isMade;
}

bool Manipulator::mate(const AnalyticShape& moving, const AnalyticShape& fixed, MateSense sense) {
    const char* function = "Manipulator::mate";
    const SceneData* data = m_engine->sceneData();
    const auto isUsable = [&](const AnalyticShape& shape) {
        return require(
            isInRange(shape.point) && (shape.kind == AnalyticShape::Kind::Point || isPositive(shape.direction.norm())),
            function, "unusable point or direction:", shape.point, shape.direction);
    };
    if (!data || data->require(moving.object, function) == rootSlot ||
        (fixed.object != 0 && data->require(fixed.object, function) == rootSlot) || !isUsable(moving) ||
        !isUsable(fixed))
        return false;
    ShapeOnMesh own{moving}, other{fixed};
    own.direction.normalize();
    other.direction.normalize();
    return mateParts(*m_engine, own, other, sense, moving.point, fixed.point);
}

bool Manipulator::flipMate() {
    return m_engine->flipMate();
}

qsizetype Manipulator::mateCount() const {
    return m_engine->sceneData() ? qsizetype(m_engine->heldMates().count()) : 0;
}

void Manipulator::releaseMates() {
    if (mateCount() > 0)
        m_engine->setHeldMates({});
}

}  // namespace grip3d
