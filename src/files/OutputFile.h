#pragma once

#include "files/Refusal.h"

#include <QSaveFile>

namespace grip3d {

// A file that replaces the one at its path only once all of it is written. Every failure throws a Refusal.
class OutputFile {
public:
    explicit OutputFile(const QString& path) : m_file(path) { check(m_file.open(QIODevice::WriteOnly)); }

    void write(QByteArrayView bytes) {
        // A full disk takes a part of the bytes, and QSaveFile does not count that as an error.
        while (!bytes.isEmpty()) {
            const qint64 written = m_file.write(bytes.data(), bytes.size());
            check(written > 0);
            bytes = bytes.sliced(written);
        }
    }
    // Flushed first, so that a failure of the last buffered write cannot go unseen.
    void commit() { check(m_file.flush() && m_file.commit()); }

private:
    void check(bool succeeded) const {
        if (!succeeded)
            throw Refusal(FileText::tr("The file cannot be written: %1.").arg(m_file.errorString()));
    }

    QSaveFile m_file;
};

}  // namespace grip3d
