#include "hostvalues/BoundProperty.h"

#include <grip3d/QtConversions.h>

#include <algorithm>

namespace grip3d {
namespace {

template <typename Number>
std::optional<QVariant> numberAs(QMetaType type, double value) {
    if (type != QMetaType::fromType<Number>())
        return std::nullopt;
    if constexpr (std::is_integral_v<Number>) {
        using Range = std::numeric_limits<Number>;
        value = std::clamp(std::round(value), double(Range::min()), std::min(double(Range::max()), 1e18));
    }
    return QVariant::fromValue(Number(value));
}

template <typename... Numbers>
std::optional<QVariant> convertedAmong(QMetaType type, const QVariant& value) {
    std::optional<QVariant> result;
    if (((value.metaType() == QMetaType::fromType<Numbers>()) || ...))
        static_cast<void>(((result = numberAs<Numbers>(type, value.toDouble())) || ...));
    return result;
}

}  // namespace

std::optional<QVariant> convertedTo(QMetaType type, const QVariant& value) {
    const QMetaType eigenPoint = QMetaType::fromType<Eigen::Vector3d>();
    const QMetaType qtPoint = QMetaType::fromType<QVector3D>();
    if (value.metaType() == type)
        return value;
    if (value.metaType() == eigenPoint && type == qtPoint)
        return toQt(value.value<Eigen::Vector3d>());
    if (value.metaType() == qtPoint && type == eigenPoint)
        return QVariant::fromValue(fromQt(value.value<QVector3D>()));
    return convertedAmong<double, float, short, ushort, int, uint, long, ulong, qlonglong, qulonglong>(type, value);
}

// The name is looked up each time, because an object that is being destroyed has lost the properties of its subclasses.
QMetaProperty BoundProperty::meta() const {
    return m_object ? m_object->metaObject()->property(m_object->metaObject()->indexOfProperty(m_name.constData()))
                    : QMetaProperty();
}

std::optional<QVariant> BoundProperty::read(QMetaType type) const {
    return convertedTo(type, meta().read(m_object));
}

void BoundProperty::write(const QVariant& value) const {
    const QMetaProperty property = meta();
    if (!property.isValid())
        return;
    const QVariant now = property.read(m_object);
    if (const std::optional<QVariant> wanted = convertedTo(now.metaType(), value); wanted && *wanted != now)
        property.write(m_object, *wanted);
}

}  // namespace grip3d
