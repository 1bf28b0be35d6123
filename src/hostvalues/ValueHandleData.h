#pragma once

#include "hostvalues/BoundProperty.h"

#include <grip3d/ValueHandle.h>

namespace grip3d {

/// The private data of a ValueHandle. It is shared, so that it outlives a handle that a slot deletes in the middle of a
/// call. A new value is first stored and then published, which lets an edit defer the host's slots.
class ValueHandleData : public std::enable_shared_from_this<ValueHandleData> {
public:
    ValueHandleData(ValueHandle* handle, const QVariant& value);
    static const std::shared_ptr<ValueHandleData>& of(const ValueHandle& handle) { return handle.m_data; }

    const QVariant& value() const { return m_value; }
    /// The parts for the current value; none once the handle is destroyed.
    const QList<HandlePart>& parts();
    void invalidateParts() { m_parts.reset(); }

    /// Returns false if the handle refuses `value`.
    bool store(const QVariant& value);
    /// Writes the stored value to the bound property, and emits the signals if it has changed.
    void publish();
    /// Takes the value of the bound property.
    void takeProperty();
    /// Whether publish() is writing the property, and will read it back afterwards.
    bool isWriting() const { return m_isWriting; }
    /// Cancels the edit of this handle, if there is one. Its slots may delete the handle.
    void cancelEdit();

    struct RunningEdit {
        qsizetype part;
        std::function<void()> cancel;
    };

    ValueHandle* owner;    // null once it is destroyed
    const quint64 serial;  // handles are drawn in the order of their construction
    QString label;
    QColor color;
    bool visible = true;
    bool undoable = true;
    ObjectId followed = 0;
    BoundProperty property;
    QMetaObject::Connection propertyConnection;
    std::optional<RunningEdit> edit;

private:
    void storeProperty();
    void emitIfChanged();

    QVariant m_value, m_published;
    quint64 m_revision = 0;
    bool m_isWriting = false;
    std::optional<QList<HandlePart>> m_parts;
};

}  // namespace grip3d
