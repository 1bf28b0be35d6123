#pragma once

#include <grip3d/Types.h>

#include <QLoggingCategory>
#include <QMetaEnum>

namespace grip3d {

GRIP3D_PRIVATE_EXPORT const QLoggingCategory& misuseLog();

QDebug operator<<(QDebug debug, const Eigen::Vector3d& vector);
QDebug operator<<(QDebug debug, const Quat& rotation);

/// Returns `condition`. If it is false, logs one warning about the misuse of `function`.
template <typename... Values>
bool require(bool condition, const char* function, const char* problem, const Values&... values) {
    if (!condition) [[unlikely]] {
        QString text;
        QDebug stream(&text);
        (static_cast<void>(stream << values), ...);
        qCWarning(misuseLog, "%s: %s %s", function, problem, qUtf8Printable(text.trimmed()));
    }
    return condition;
}

/// Refuses an integer that was cast to an enumeration without such a value.
template <typename Enum>
bool requireKnown(Enum value, const char* function) {
    return require(QMetaEnum::fromType<Enum>().valueToKey(int(value)) != nullptr, function, "unknown value",
                   int(value));
}

/// Refuses bits that are not among `all`. QUiLoader sets every bit for a flag whose name it cannot read.
template <typename Enum>
bool requireKnown(QFlags<Enum> flags, QFlags<Enum> all, const char* function) {
    return require(!(flags & ~all), function, "unknown flags", int(flags.toInt()));
}

}  // namespace grip3d
