#include "manipulation/ObjectsTarget.h"

namespace grip3d {

ObjectsTarget::ObjectsTarget(Scene& scene, EditSelection objects, std::optional<UndoGroup> group)
    : m_scene(scene), m_data(SceneData::of(scene)), m_objects(std::move(objects)), m_group(group) {
    for (const Slot slot : m_objects.roots()) {
        const Vec3 scale = m_data->node(slot).transform.scale.cwiseAbs();
        m_smallestScale = std::min(m_smallestScale, scale.minCoeff());
        m_largestScale = std::max(m_largestScale, scale.maxCoeff());
    }
}

bool ObjectsTarget::usesOwnOrigins(const ManipulatorSettings& settings) const {
    return settings.pivot == IndividualOriginsPivot && m_objects.roots().size() > 1;
}

bool ObjectsTarget::canStore(const Motion& motion) const {
    return motion.scale.cwiseAbs().minCoeff() * m_smallestScale >= 1 / largestValue &&
           motion.scale.cwiseAbs().maxCoeff() * m_largestScale <= largestValue;
}

void ObjectsTarget::begin(const Displacement& atRest) {
    m_data->beginPreview(m_objects.roots(), atRest);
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

bool ObjectsTarget::isChangedBy(const Edit& edit) const {
    return std::ranges::any_of(edit.changes, [](const Change& change) { return change.after != change.before; }) &&
           std::ranges::all_of(edit.changes, [](const Change& change) { return change.after.isValid(); });
}

std::unique_ptr<QUndoCommand> ObjectsTarget::commit(const Edit& edit) {
    m_data->endPreview();
    for (qsizetype i = 0; i < edit.changes.size(); ++i) {
        if (const Change& change = edit.changes[i]; change.after != change.before)
            m_data->setTransform(m_objects.roots()[i], change.after);
    }
    return std::make_unique<EditCommand>(m_scene, edit, m_group);
}

void ObjectsTarget::cancel() {
    m_data->endPreview();
}

}  // namespace grip3d
