#pragma once

#include "files/Refusal.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace grip3d {

// Steps through the elements of an XML file in an archive. Errors throw a Refusal that names the file and the line.
class XmlScanner {
public:
    XmlScanner(const QByteArray& bytes, QString name) : m_name(std::move(name)) {
        // From a device, the reader decodes a block at a time.
        m_file.setData(bytes);
        if (m_file.open(QIODevice::ReadOnly))
            m_reader.setDevice(&m_file);
    }

    // Moves to the start of the next element at any depth. Returns false at the end of the file.
    bool next() {
        constexpr int maxDepth = 64;
        while (!m_reader.atEnd()) {
            const QXmlStreamReader::TokenType token = m_reader.readNext();
            if (token == QXmlStreamReader::DTD)
                throw refusal(FileText::tr("A document type is not allowed."));
            m_depth += token == QXmlStreamReader::StartElement ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
            if (m_depth > maxDepth)
                throw refusal(FileText::tr("Elements are nested deeper than the limit of %1 levels.").arg(maxDepth));
            if (token == QXmlStreamReader::StartElement) {
                m_attributes = m_reader.attributes();
                return true;
            }
        }
        if (m_reader.hasError())
            throw refusal(m_reader.errorString());
        return false;
    }

    bool is(QStringView element) const { return m_reader.name() == element; }
    QXmlStreamNamespaceDeclarations namespaces() const { return m_reader.namespaceDeclarations(); }
    // Returns an attribute of the element, whatever its namespace, or an empty text.
    QStringView text(QStringView attribute) const {
        const auto found = std::ranges::find(m_attributes, attribute, &QXmlStreamAttribute::name);
        return found != m_attributes.end() ? found->value() : QStringView();
    }
    double numberOf(QStringView word) const {
        bool isNumber = false;
        const double value =
            word.contains(u',') ? word.toString().replace(u',', u'.').toDouble(&isNumber) : word.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value))
            throw refusal(FileText::tr("Expected a number, but found “%1”.").arg(word.left(40)));
        return value;
    }
    double number(QStringView attribute) const { return numberOf(text(attribute)); }
    // Returns `fallback` for a missing attribute, if there is one.
    quint32 index(QStringView attribute, std::optional<quint32> fallback = {}) const {
        const QStringView word = text(attribute);
        bool isNumber = false;
        const quint32 value = word.isEmpty() ? 0 : word.toUInt(&isNumber);
        if (!isNumber && (!word.isEmpty() || !fallback))
            throw refusal(FileText::tr("“%1” is missing, or is not a whole number.").arg(attribute));
        return isNumber ? value : *fallback;
    }

    qint64 position() const { return m_file.pos(); }
    Refusal refusal(const QString& fault) const {
        return Refusal(FileText::tr("Line %1 of “%2”: %3").arg(QString::number(m_reader.lineNumber()), m_name, fault));
    }

private:
    QString m_name;
    QBuffer m_file;
    QXmlStreamReader m_reader;
    QXmlStreamAttributes m_attributes;
    int m_depth = 0;
};

}  // namespace grip3d
