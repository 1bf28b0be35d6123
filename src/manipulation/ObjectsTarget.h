#pragma once

#include "manipulation/EditSelection.h"
#include "manipulation/EditTarget.h"

namespace grip3d {

/// The transforms of some objects of a scene, as the target of an edit.
class ObjectsTarget : public EditTarget {
public:
    ObjectsTarget(Scene& scene, EditSelection objects);

    /// Makes the edit end with these transforms, whatever its motion is. The objects must be those of changes().
    void setResult(QList<Change> result) { m_result = std::move(result); }

    bool isRigid() const override { return true; }
    Vec3 pivot(const ManipulatorSettings& settings) const override { return m_objects.pivot(settings); }
    bool usesOwnOrigins(const ManipulatorSettings& settings) const override;
    Quat frame(Space space, const ManipulatorSettings& settings, const Camera& camera) const override {
        return m_objects.frame(space, settings, camera);
    }
    Space scaleSpace(Space space) const override { return m_objects.scaleSpace(space); }
    const Limiter& limiter() const override { return m_objects.limiter(); }
    bool canStore(const Motion& motion) const override;

    void begin(const Displacement& atRest) override;
    Reach limitedByContact(const Displacement& proposed, const Subspace& free, Collider& collider) override;
    void preview(const Displacement& displacement) override;
    QList<Change> changes() const override;
    bool isChangedBy(const QList<Change>& changes) const override;
    std::optional<ValueChange> commit(const QList<Change>& changes) override;
    void cancel() override;

protected:
    SceneData& data() const { return *m_data; }

private:
    std::shared_ptr<SceneData> m_data;
    EditSelection m_objects;
    std::optional<QList<Change>> m_result;
    double m_smallestScale = infinity;
    double m_largestScale = 0;
};

}  // namespace grip3d
