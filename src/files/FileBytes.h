#pragma once

#include "files/Progress.h"

#include <QByteArray>
#include <QDir>
#include <QtEndian>

namespace grip3d {

// Reads a whole file, which must be a regular file within the size limit.
GRIP3D_IMPORT_EXPORT QByteArray readFileBytes(const QString& path, const Progress& progress = {});

// Returns the path of a file that a model in `folder` refers to. Of an absolute path, which comes from the machine that
// wrote it, only the file's name counts. Letter case does not matter.
std::optional<QString> findBeside(QString name, const QDir& folder);

// Converts text to UTF-8 without a byte-order mark.
GRIP3D_IMPORT_EXPORT QByteArray asUtf8(const QByteArray& text);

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
