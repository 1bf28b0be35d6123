#pragma once

#include "files/Refusal.h"

#include <grip3d/Types.h>

#include <QByteArrayView>
#include <algorithm>

namespace grip3d {

// Splits text into lines and words, and parses numbers, independently of the locale and the line endings.
class TextScanner {
public:
    // A backslash may join lines, and # may start a comment, in OBJ and MTL only.
    enum class Syntax { Plain, Wavefront };

    explicit TextScanner(QByteArrayView text, Syntax syntax = Syntax::Plain) : m_text(text), m_syntax(syntax) {}

    // The next word of this line; empty at its end.
    QByteArrayView word();
    // The next word of this line or a later one; empty at the end of the text.
    QByteArrayView nextWord();
    // Moves to the end of the line, and returns what was left of it, trimmed.
    QByteArrayView restOfLine();
    // Likewise, but without a comment.
    QByteArrayView name();
    // Moves to the end of the line, including any continuation lines.
    void skipStatement() {
        while (!word().isEmpty()) {
        }
    }

    // Parses a word as a number. A decimal comma is accepted, unless the text also has decimal points.
    double number(QByteArrayView word);
    // The next three words of the line, as a point within the range of a Mesh.
    Eigen::Vector3d point();

    qsizetype position() const { return m_position; }
    // It counts the lines, so it is slow.
    qsizetype lineNumber() const;

    // Returns an error for the current word. In a last line with no line ending, the likely cause is a truncated file.
    Refusal refusal(const QString& fault) const;
    Refusal unexpected(QByteArrayView word, const QString& wanted) const;

private:
    qsizetype lineEnd() const;

    QByteArrayView m_text;
    Syntax m_syntax;
    qsizetype m_position = 0;
    bool m_hasDecimalPoints = false, m_hasDecimalCommas = false;
};

// `keyword` is compared case-insensitively.
inline bool isKeyword(QByteArrayView word, QByteArrayView keyword) {
    return std::ranges::equal(word, keyword, [](char a, char b) {
        return a == b || ((a ^ b) == ' ' && (b | ' ') >= 'a' && (b | ' ') <= 'z');
    });
}

}  // namespace grip3d
