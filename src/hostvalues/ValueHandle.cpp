#include <grip3d/ValueHandle.h>

#include "base/Misuse.h"
#include "hostvalues/ValueHandleData.h"

namespace grip3d {
namespace {

// Whether a drag goes on when a setting changes.
enum class RunningDrag { GoesOn, IsCanceled };

template <typename Value>
void storeSetting(ValueHandleData& handle, Value ValueHandleData::* member, const Value& value, RunningDrag drag) {
    if (std::exchange(handle.*member, value) == value)
        return;
    const std::shared_ptr<ValueHandleData> data = handle.shared_from_this();
    if (drag == RunningDrag::IsCanceled)
        data->cancelEdit();
    if (data->owner)
        Q_EMIT data->owner->changed();
}

}  // namespace

ValueHandle::ValueHandle(const QVariant& value, QObject* parent)
    : QObject(parent), m_data(std::make_shared<ValueHandleData>(this, value)) {}

ValueHandle::~ValueHandle() {
    m_data->owner = nullptr;
    m_data->invalidateParts();
    disconnect(m_data->propertyConnection);
    m_data->cancelEdit();
}

bool ValueHandle::bind(QObject* object, const char* property) {
    const char* function = "ValueHandle::bind";
    const BoundProperty wanted(object, property);
    const QMetaProperty meta = wanted.meta();
    const std::optional<QVariant> value = wanted.read(m_data->value().metaType());
    if (!require(object != nullptr, function, "the object is null") ||
        !require(meta.isValid(), function, "there is no such property:", property) ||
        !require(meta.isWritable() && meta.hasNotifySignal(), function,
                 "the property is read-only or has no notify signal:", property) ||
        !require(value && accepted(*value), function, "the property has an unusable type or value:", property))
        return false;
    if (wanted == m_data->property)
        return true;
    const std::shared_ptr<ValueHandleData> data = m_data;
    unbind();
    if (!data->owner || !wanted.meta().isValid())
        return false;
    disconnect(data->propertyConnection);
    data->property = wanted;
    data->propertyConnection = connect(object, meta.notifySignal(), this,
                                       staticMetaObject.method(staticMetaObject.indexOfSlot("readBoundProperty()")));
    data->takeProperty();
    return true;
}

void ValueHandle::unbind() {
    const std::shared_ptr<ValueHandleData> data = m_data;
    data->cancelEdit();
    disconnect(data->propertyConnection);
    data->property = {};
}

void ValueHandle::readBoundProperty() {
    if (!m_data->isWriting())
        m_data->takeProperty();
}

QVariant ValueHandle::variant() const {
    return m_data->value();
}

void ValueHandle::setVariant(const QVariant& value) {
    if (require(m_data->store(value), "ValueHandle::setValue", "unusable value for the handle", m_data->label))
        m_data->publish();
}

std::optional<QVariant> ValueHandle::accepted(const QVariant& value) const {
    return value;
}

void ValueHandle::update() {
    const std::shared_ptr<ValueHandleData> data = m_data;
    const QVariant before = data->value();
    data->invalidateParts();
    data->store(before);
    if (data->value() != before)
        data->publish();
    if (data->owner)
        Q_EMIT changed();
}

bool ValueHandle::isActive() const {
    return m_data->edit.has_value();
}

QString ValueHandle::label() const {
    return m_data->label;
}

void ValueHandle::setLabel(const QString& label) {
    storeSetting(*m_data, &ValueHandleData::label, label, RunningDrag::GoesOn);
}

QColor ValueHandle::color() const {
    return m_data->color;
}

void ValueHandle::setColor(const QColor& color) {
    storeSetting(*m_data, &ValueHandleData::color, color, RunningDrag::GoesOn);
}

bool ValueHandle::isUndoable() const {
    return m_data->undoable;
}

void ValueHandle::setUndoable(bool undoable) {
    storeSetting(*m_data, &ValueHandleData::undoable, undoable, RunningDrag::GoesOn);
}

bool ValueHandle::isVisible() const {
    return m_data->visible;
}

void ValueHandle::setVisible(bool visible) {
    storeSetting(*m_data, &ValueHandleData::visible, visible, RunningDrag::IsCanceled);
}

ObjectId ValueHandle::followedObject() const {
    return m_data->followed;
}

void ValueHandle::setFollowedObject(ObjectId object) {
    storeSetting(*m_data, &ValueHandleData::followed, object, RunningDrag::IsCanceled);
}

}  // namespace grip3d
