#pragma once

#include "files/Refusal.h"

#include <QSaveFile>

namespace grip3d {

// Writes a file atomically: an existing file is replaced only once the new one is complete. Every failure throws a
// Refusal.
class OutputFile {
public:
    explicit OutputFile(const QString& path) : m_file(path) { check(m_file.open(QIODevice::WriteOnly)); }

    void write(QByteArrayView bytes) {
        // A full disk causes a partial write, which QSaveFile does not treat as an error.
        while (!bytes.isEmpty()) {
            const qint64 written = m_file.write(bytes.data(), bytes.size());
            check(written > 0);
            bytes = bytes.sliced(written);
        }
    }
    // Flush first, so that a failure of the last buffered write is detected.
    void commit() { check(m_file.flush() && m_file.commit()); }

private:
    void check(bool succeeded) const {
        if (!succeeded)
            throw Refusal(FileText::tr("The file cannot be written: %1.").arg(m_file.errorString()));
    }

    QSaveFile m_file;
};

}  // namespace grip3d
