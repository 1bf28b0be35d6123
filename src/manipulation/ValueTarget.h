#pragma once

#include "hostvalues/ValueHandleData.h"
#include "manipulation/EditSignals.h"
#include "manipulation/EditTarget.h"
#include "manipulation/Gauge.h"

namespace grip3d {

class EditEngine;

/// The value of a ValueHandle, as the target of an edit of one of its parts.
class ValueTarget : public EditTarget {
public:
    /// `gauge` is that of the part.
    ValueTarget(EditEngine& engine, std::shared_ptr<ValueHandleData> handle, qsizetype part,
                std::shared_ptr<Gauge> gauge);

    /// The name of the edit in the undo menu.
    QString text() const;

    bool isRigid() const override { return false; }
    Vec3 pivot(const ManipulatorSettings& /*settings*/) const override { return m_gauge->pivot(); }
    Quat frame(Space /*space*/, const ManipulatorSettings& /*settings*/, const Camera& /*camera*/) const override {
        return m_gauge->frame();
    }
    const Limiter& limiter() const override { return m_noLimits; }
    bool canStore(const Motion& motion) const override { return isInRange(m_gauge->valuesAt(motion)); }

    void begin(const Displacement& atRest) override;
    Motion limited(const Displacement& proposed, const Subspace& /*free*/) override {
        return m_gauge->limited(proposed.motion());
    }
    void preview(const Displacement& displacement) override;
    QList<Change> changes() const override { return {}; }
    bool isChangedBy(const QList<Change>& changes) const override;
    std::optional<ValueChange> commit(const QList<Change>& changes) override;
    void cancel() override;
    void reportCanceled() override { post(&ValueHandle::canceled); }

private:
    void show(const QVariant& value);
    void post(void (ValueHandle::*signal)());

    EditEngine& m_engine;
    std::shared_ptr<ValueHandleData> m_handle;
    qsizetype m_part;
    std::shared_ptr<Gauge> m_gauge;
    std::function<QVariant(const Vec3&)> m_valueAt;
    QVariant m_before;
    Limiter m_noLimits;
};

}  // namespace grip3d
