#pragma once

#include "files/ModelBuilder.h"
#include "files/TextScanner.h"

namespace grip3d {

// Counts the harmless text that a reader skips, and reports it as one warning.
class StrayText {
public:
    void add(const TextScanner& text, QByteArrayView word) {
        if (m_count++ == 0)
            std::tie(m_line, m_word) =
                std::pair(text.lineNumber(), QString::fromUtf8(word.first(std::min<qsizetype>(word.size(), 40))));
    }
    qsizetype count() const { return m_count; }
    void report(ModelBuilder& builder) const {
        if (m_count == 1)
            builder.warn(
                FileText::tr("Line %1: “%2” is not understood, and is skipped.").arg(QString::number(m_line), m_word));
        else if (m_count > 1)
            builder.warn(FileText::tr("Line %1: “%2” is not understood, and is skipped, like text in %3 later lines.")
                             .arg(QString::number(m_line), m_word, QString::number(m_count - 1)));
    }

private:
    qsizetype m_count = 0, m_line = 0;
    QString m_word;
};

}  // namespace grip3d
