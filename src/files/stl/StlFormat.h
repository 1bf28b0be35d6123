#pragma once

#include <QByteArray>
#include <QtEndian>

// The layout of binary STL: a title, a count, and for each triangle a normal, three corners and two spare bytes.
namespace grip3d::stl {

constexpr qsizetype titleSize = 80;
constexpr qsizetype headerSize = titleSize + 4;
constexpr qsizetype vectorSize = 12;
constexpr qsizetype recordSize = 4 * vectorSize + 2;

inline qint64 claimedTriangles(const QByteArray& bytes) {
    return qFromLittleEndian<quint32>(bytes.constData() + titleSize);
}

// A text file cannot pass this test: four characters read as a count imply a file far beyond the size limit.
inline bool hasExactBinarySize(const QByteArray& bytes) {
    return bytes.size() > headerSize && bytes.size() == headerSize + recordSize * claimedTriangles(bytes);
}

}  // namespace grip3d::stl
