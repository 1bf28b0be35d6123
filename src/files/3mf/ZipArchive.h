#pragma once

#include <QByteArray>
#include <QString>
#include <memory>

struct zip;

namespace grip3d {

// Reads entries of a zip file in memory, up to a limit on their total size. Errors throw a Refusal.
class ZipArchive {
public:
    explicit ZipArchive(const QByteArray& bytes);

    bool contains(const QString& name) const;
    // `path` may start with a slash, and its letter case does not matter.
    QByteArray read(const QString& path);

private:
    QByteArray m_bytes;
    std::shared_ptr<zip> m_archive;
    qint64 m_unpackedBytes = 0;
};

}  // namespace grip3d
