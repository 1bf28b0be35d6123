#pragma once

#include "files/Progress.h"

#include <QByteArray>
#include <QtEndian>

namespace grip3d {

// Reads a whole file, which must be a regular file within the size limit.
QByteArray readFileBytes(const QString& path, const Progress& progress = {});

// Converts text to UTF-8 without a byte-order mark.
QByteArray asUtf8(const QByteArray& text);

template <typename Number>
void appendLittleEndian(QByteArray& bytes, Number number) {
    char encoded[sizeof(Number)];
    qToLittleEndian(number, encoded);
    bytes.append(encoded, sizeof(Number));
}

inline void appendLittleEndian(QByteArray& bytes, const Eigen::Vector3f& vector) {
    for (const float component : vector)
        appendLittleEndian(bytes, component);
}

}  // namespace grip3d
