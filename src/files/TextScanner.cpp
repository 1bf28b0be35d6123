#include "files/TextScanner.h"

#include "files/Limits.h"

#include <fast_float/fast_float.h>
#include <algorithm>

namespace grip3d {
namespace {

bool isLineBreak(char letter) {
    return letter == '\n' || letter == '\r';
}

// Control characters count as white space, to allow for zero padding and DOS's end-of-file mark.
bool isBlank(char letter) {
    return uchar(letter) <= ' ';
}

}  // namespace

QByteArrayView TextScanner::word() {
    const char* const end = m_text.end();
    for (const char* start = m_text.begin() + m_position;;) {
        start = std::find_if(start, end, [](char letter) { return !isBlank(letter) || isLineBreak(letter); });
        const char* stop = std::find_if(start, end, [](char letter) { return isBlank(letter); });
        m_position = stop - m_text.begin();
        if (m_syntax == Syntax::Plain || start == stop)
            return {start, stop};
        if (*start == '#') {
            m_position = lineEnd();
            return {};
        }
        if (stop - start > 1 || *start != '\\')
            return {start, stop};
        start = std::find_if_not(stop, end, isBlank);
    }
}

QByteArrayView TextScanner::nextWord() {
    for (;; ++m_position) {
        const QByteArrayView found = word();
        if (!found.isEmpty() || m_position == m_text.size())
            return found;
    }
}

QByteArrayView TextScanner::restOfLine() {
    const char* start = m_text.begin() + m_position;
    m_position = lineEnd();
    const char* stop = m_text.begin() + m_position;
    while (stop != start && isBlank(stop[-1]))
        --stop;
    return {std::find_if_not(start, stop, isBlank), stop};
}

QByteArrayView TextScanner::name() {
    const QByteArrayView line = restOfLine();
    // Without the space after it, # is part of a name such as "Material #25".
    const qsizetype comment = line.startsWith("# ") ? 0 : line.indexOf(" # ");
    return comment < 0 ? line : line.first(comment).trimmed();
}

double TextScanner::number(QByteArrayView word) {
    double value = 0;
    // Most versions of macOS have no std::from_chars for floating point.
    if (const auto [stop, error] = fast_float::from_chars(word.begin(), word.end(), value);
        error != std::errc() || stop != word.end()) {
        bool isNumber = false;
        value = word.toByteArray().replace(',', '.').toDouble(&isNumber);
        if (!isNumber || word.endsWith(','))
            throw unexpected(word, FileText::tr("a number"));
        m_hasDecimalCommas = m_hasDecimalCommas || word.contains(',');
    }
    m_hasDecimalPoints = m_hasDecimalPoints || word.contains('.');
    if (m_hasDecimalPoints && m_hasDecimalCommas) {
        throw refusal(FileText::tr("With “%1”, the file has both points and commas in its numbers. Use points only.")
                          .arg(QString::fromUtf8(word)));
    }
    return value;
}

Eigen::Vector3d TextScanner::point() {
    Eigen::Vector3d result;
    for (double& coordinate : result) {
        const QByteArrayView text = word();
        coordinate = number(text);
        if (!(std::abs(coordinate) <= largestCoordinate))
            throw unexpected(text, FileText::tr("a finite number up to 1e15"));
    }
    return result;
}

qsizetype TextScanner::lineNumber() const {
    const QByteArrayView before = m_text.first(m_position);
    return 1 + std::max(before.count('\n'), before.count('\r'));
}

Refusal TextScanner::refusal(const QString& fault) const {
    const QString form = lineEnd() == m_text.size() ? FileText::tr("The file is cut short, in line %1: %2")
                                                    : FileText::tr("Line %1: %2");
    return Refusal(form.arg(QString::number(lineNumber()), fault));
}

Refusal TextScanner::unexpected(QByteArrayView word, const QString& wanted) const {
    if (word.isEmpty())
        return refusal(FileText::tr("Expected %1, but found nothing.").arg(wanted));
    const QString shown = QString::fromUtf8(word.first(std::min<qsizetype>(word.size(), 40)));
    return refusal(FileText::tr("Expected %1, but found “%2”.").arg(wanted, shown));
}

qsizetype TextScanner::lineEnd() const {
    return std::find_if(m_text.begin() + m_position, m_text.end(), isLineBreak) - m_text.begin();
}

}  // namespace grip3d
