#include "hostvalues/ValueHandleData.h"

#include "base/Misuse.h"
#include "scene/Attributes.h"

#include <QScopedValueRollback>
#include <atomic>

namespace grip3d {
namespace {

std::atomic<quint64> lastHandleSerial;

}  // namespace

ValueHandleData::ValueHandleData(ValueHandle* handle, const QVariant& value)
    : owner(handle), serial(++lastHandleSerial), m_value(value), m_published(value) {}

const QList<HandlePart>& ValueHandleData::parts() {
    if (m_parts)
        return *m_parts;
    QList<HandlePart> list = owner ? owner->parts() : QList<HandlePart>();
    for (HandlePart& part : list) {
        if (part.shape != HandleShape::None && !require(part.tracker.isValid() && part.valueAt, "ValueHandle::parts",
                                                        "unusable tracker or no valueAt in the handle", label))
            part.shape = HandleShape::None;
    }
    return m_parts.emplace(std::move(list));
}

bool ValueHandleData::store(const QVariant& value) {
    std::optional<QVariant> stored = convertedTo(m_value.metaType(), value);
    if (stored && owner)
        stored = owner->accepted(*stored);
    if (!stored)
        return false;
    ++m_revision;
    if (!isSameData(std::exchange(m_value, *stored), *stored))
        invalidateParts();
    return true;
}

void ValueHandleData::publish() {
    const std::shared_ptr<ValueHandleData> alive = weak_from_this().lock();
    const quint64 revision = m_revision;
    {
        const QScopedValueRollback writing(m_isWriting, true);
        // Copies, since the property's slots may change both.
        BoundProperty(property).write(QVariant(m_value));
    }
    if (revision == m_revision)
        storeProperty();
    emitIfChanged();
}

void ValueHandleData::takeProperty() {
    const std::shared_ptr<ValueHandleData> alive = weak_from_this().lock();
    storeProperty();
    emitIfChanged();
}

void ValueHandleData::storeProperty() {
    if (const std::optional<QVariant> value = property.read(m_value.metaType()))
        require(store(*value), "ValueHandle::bind", "the property has an unusable value, for the handle", label);
}

void ValueHandleData::emitIfChanged() {
    if (isSameData(std::exchange(m_published, m_value), m_value))
        return;
    if (owner)
        Q_EMIT owner->changed();
    if (owner)
        Q_EMIT owner->variantChanged(QVariant(m_value));
}

void ValueHandleData::cancelEdit() {
    if (!edit)
        return;
    const std::shared_ptr<ValueHandleData> alive = weak_from_this().lock();
    std::function(edit->cancel)();
    // Inside a slot of the edit, the engine would publish the restored value only later, perhaps to another property.
    publish();
}

}  // namespace grip3d
