#pragma once

#include "files/StrayText.h"
#include "files/ply/PlyHeader.h"

#include <QtEndian>

namespace grip3d {

// Reads the numbers after a PLY header one at a time, in any of the three encodings.
class PlyValues {
public:
    PlyValues(QByteArrayView file, const TextScanner& text, PlyHeader::Encoding encoding)
        : m_file(file), m_text(text), m_encoding(encoding), m_position(text.position()) {
        // If the header's lines end in a bare carriage return, a line feed here is already data.
        const bool isCrLf = file.sliced(m_position).startsWith("\r\n") && file.first(m_position).contains('\n');
        m_position = std::min(m_position + (isCrLf ? 2 : 1), file.size());
    }

    double next(PlyHeader::Type type) {
        if (isText())
            return m_text.number(m_text.nextWord());
        switch (type) {
        case PlyHeader::Type::Int8: return nextBinary<qint8>();
        case PlyHeader::Type::UInt8: return nextBinary<quint8>();
        case PlyHeader::Type::Int16: return nextBinary<qint16>();
        case PlyHeader::Type::UInt16: return nextBinary<quint16>();
        case PlyHeader::Type::Int32: return nextBinary<qint32>();
        case PlyHeader::Type::UInt32: return nextBinary<quint32>();
        case PlyHeader::Type::Float: return nextBinary<float>();
        case PlyHeader::Type::Double: break;
        }
        return nextBinary<double>();
    }

    // Programs write a degenerate normal as "-nan(ind)" or "1.#QNAN".
    double nextOrZero(PlyHeader::Type type) {
        if (!isText())
            return next(type);
        const QByteArrayView word = m_text.nextWord();
        return word.contains('(') || word.contains('#') ? 0 : m_text.number(word);
    }

    void skip(PlyHeader::Type type) {
        if (!isText())
            next(type);
        else if (m_text.nextWord().isEmpty())
            throw m_text.unexpected({}, FileText::tr("a number"));
    }

    // Returns the next value if it is a whole number below `end`.
    std::optional<quint32> nextBelow(PlyHeader::Type type, qint64 end) {
        const double value = next(type);
        const bool fits = value >= 0 && value < double(end) && value == std::floor(value);
        return fits ? std::optional(quint32(value)) : std::nullopt;
    }

    // Some programs write more than they declare. That is harmless if every one of the `records` has its own line.
    void endRecord(qint64 records) {
        if (!isText() || TextScanner(m_text).word().isEmpty())
            return;
        if (!m_hasLinePerRecord) {
            qint64 lines = 0;
            for (TextScanner all(m_file.sliced(m_position)); !all.nextWord().isEmpty(); all.restOfLine())
                ++lines;
            m_hasLinePerRecord = lines == records;
        }
        if (*m_hasLinePerRecord) {
            stray.add(m_text, m_text.word());
            m_text.restOfLine();
        }
    }

    qsizetype position() const { return isText() ? m_text.position() : m_position; }
    qsizetype size() const { return m_file.size(); }
    Refusal refusal(const QString& fault) const { return isText() ? m_text.refusal(fault) : Refusal(fault); }

    // Leftover numbers mean that the header's counts are wrong, so nothing that was read can be trusted.
    void checkEnd() {
        if (const QByteArrayView word = isText() ? m_text.nextWord() : QByteArrayView(); !word.isEmpty())
            throw m_text.refusal(FileText::tr("There is more data than the header declares."));
    }

    StrayText stray;

private:
    bool isText() const { return m_encoding == PlyHeader::Encoding::Text; }

    template <typename Number>
    Number nextBinary() {
        if (m_file.size() - m_position < qsizetype(sizeof(Number)))
            throw Refusal(FileText::tr("The file is cut short: it has less data than its header declares."));
        const char* bytes = m_file.data() + std::exchange(m_position, m_position + qsizetype(sizeof(Number)));
        return m_encoding == PlyHeader::Encoding::BigEndian ? qFromBigEndian<Number>(bytes)
                                                            : qFromLittleEndian<Number>(bytes);
    }

    QByteArrayView m_file;
    TextScanner m_text;
    PlyHeader::Encoding m_encoding;
    qsizetype m_position;
    std::optional<bool> m_hasLinePerRecord;
};

}  // namespace grip3d
