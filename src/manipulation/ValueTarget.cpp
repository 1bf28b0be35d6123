#include "manipulation/ValueTarget.h"

#include "manipulation/EditEngine.h"
#include "scene/Attributes.h"

namespace grip3d {

ValueTarget::ValueTarget(EditEngine& engine, std::shared_ptr<ValueHandleData> handle, qsizetype part,
                         std::shared_ptr<Gauge> gauge)
    : m_engine(engine),
      m_handle(std::move(handle)),
      m_part(part),
      m_gauge(std::move(gauge)),
      m_valueAt(m_handle->parts()[part].valueAt),
      m_before(m_handle->value()) {}

QString ValueTarget::text() const {
    return m_handle->label.isEmpty() ? Manipulator::tr("Change value")
                                     : Manipulator::tr("Change %1").arg(m_handle->label.simplified());
}

void ValueTarget::post(void (ValueHandle::*signal)()) {
    m_engine.pendingSignals().post([handle = m_handle, signal] {
        if (handle->owner)
            Q_EMIT(handle->owner->*signal)();
    });
}

void ValueTarget::begin(const Displacement& /*atRest*/) {
    m_handle->edit = {m_part, [engine = &m_engine] { engine->cancel(); }};
    post(&ValueHandle::started);
}

void ValueTarget::show(const QVariant& value) {
    if (m_handle->store(value))
        m_engine.pendingSignals().post([handle = m_handle] { handle->publish(); });
}

void ValueTarget::preview(const Displacement& displacement) {
    const Vec3 values = m_gauge->valuesAt(displacement.motion());
    show(values == m_gauge->tracker().coordinates ? m_before : m_valueAt(values));
}

bool ValueTarget::isChangedBy(const QList<Change>& /*changes*/) const {
    return !isSameData(m_handle->value(), m_before);
}

std::optional<ValueChange> ValueTarget::commit(const QList<Change>& /*changes*/) {
    m_handle->edit.reset();
    post(&ValueHandle::finished);
    if (!m_handle->undoable)
        return std::nullopt;
    // The value belongs to the bound property, which may outlive the handle or get another one.
    const auto restore = [weak = std::weak_ptr(m_handle), property = m_handle->property](const QVariant& value) {
        const std::shared_ptr<ValueHandleData> handle = weak.lock();
        if (handle && handle->property == property && handle->store(value))
            handle->publish();
        else
            property.write(value);
    };
    return ValueChange{m_before, m_handle->value(), restore};
}

void ValueTarget::cancel() {
    m_handle->edit.reset();
    show(m_before);
}

}  // namespace grip3d
