#pragma once

#include <QMetaProperty>
#include <QPointer>
#include <optional>

namespace grip3d {

/// Returns `value` as `type`, if both are the same type, numbers, or points.
std::optional<QVariant> convertedTo(QMetaType type, const QVariant& value);

/// A property of one of the host's objects. Once the object is destroyed, it reads as invalid and ignores writes.
class BoundProperty {
public:
    BoundProperty() = default;
    BoundProperty(QObject* object, const char* name) : m_object(object), m_name(name) {}

    QMetaProperty meta() const;
    std::optional<QVariant> read(QMetaType type) const;
    void write(const QVariant& value) const;

    bool operator==(const BoundProperty&) const = default;

private:
    QPointer<QObject> m_object;
    QByteArray m_name;
};

}  // namespace grip3d
