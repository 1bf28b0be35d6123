#include "manipulation/ObjectsTarget.h"

#include "manipulation/contact/Journey.h"

namespace grip3d {

ObjectsTarget::ObjectsTarget(Scene& scene, EditSelection objects)
    : m_data(SceneData::of(scene)), m_objects(std::move(objects)) {
    for (const Slot slot : m_objects.roots()) {
        const Vec3 scale = m_data->node(slot).transform.scale.cwiseAbs();
        m_smallestScale = std::min(m_smallestScale, scale.minCoeff());
        m_largestScale = std::max(m_largestScale, scale.maxCoeff());
    }
}

bool ObjectsTarget::usesOwnOrigins(const ManipulatorSettings& settings) const {
    return settings.pivot == IndividualOriginsPivot && m_objects.roots().size() > 1 && !m_objects.freedom();
}

bool ObjectsTarget::canStore(const Motion& motion) const {
    return motion.scale.cwiseAbs().minCoeff() * m_smallestScale >= 1 / largestValue &&
           motion.scale.cwiseAbs().maxCoeff() * m_largestScale <= largestValue;
}

void ObjectsTarget::begin(const Displacement& atRest) {
    m_data->beginPreview(m_objects.roots(), atRest);
}

Reach ObjectsTarget::limitedByContact(const Displacement& proposed, const Subspace& free, Collider& collider) {
    Journey journey(*m_data, collider, limiter());
    journey.travelTo(proposed.motion(), free);
    return {journey.motion(), journey.contacts()};
}

void ObjectsTarget::preview(const Displacement& displacement) {
    m_data->setDisplacement(displacement);
}

QList<Change> ObjectsTarget::changes() const {
    if (m_result)
        return *m_result;
    const bool isAtRest = isSame(m_data->preview()->displacement.motion(), Motion());
    QList<Change> list;
    list.reserve(qsizetype(m_objects.roots().size()));
    for (const Slot slot : m_objects.roots()) {
        const Node& node = m_data->node(slot);
        list.append({node.id, node.transform, isAtRest ? node.transform : m_data->shownTransform(slot)});
    }
    return list;
}

bool ObjectsTarget::isChangedBy(const QList<Change>& changes) const {
    return std::ranges::any_of(changes, [](const Change& change) { return change.after != change.before; }) &&
           std::ranges::all_of(changes, [](const Change& change) { return change.after.isValid(); });
}

std::optional<ValueChange> ObjectsTarget::commit(const QList<Change>& changes) {
    m_data->endPreview();
    for (const Change& change : changes) {
        if (change.after != change.before)
            m_data->setTransform(m_data->table().find(change.object), change.after);
    }
    return std::nullopt;
}

void ObjectsTarget::cancel() {
    m_data->endPreview();
}

}  // namespace grip3d
