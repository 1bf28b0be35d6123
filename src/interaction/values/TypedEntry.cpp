#include "interaction/values/TypedEntry.h"

#include "interaction/values/Units.h"

namespace grip3d {

bool TypedEntry::continuesUnit(QChar letter) const {
    const QString& text = m_fields[m_current];
    qsizetype start = text.size();
    while (start > 0 && text[start - 1].isLetter())
        --start;
    if (start == 0 || !(text[start - 1].isDigit() || QStringView(u").,").contains(text[start - 1])))
        return false;
    const QString begun = text.mid(start) + letter;
    return std::any_of(units.begin(), units.end(),
                       [&](const Unit& unit) { return unit.name.startsWith(begun, Qt::CaseInsensitive); });
}

std::optional<QChar> TypedEntry::letterFor(const KeyInput& input, Key key) const {
    // With Ctrl held for snapping, or on a layout without Latin letters, the text is unusable, so use the key code.
    const bool isLatinKey = input.key >= Qt::Key_A && input.key <= Qt::Key_Z;
    QChar letter = input.text.size() == 1 && input.text.front().isPrint() ? input.text.front() : QChar();
    if (isLatinKey && letter.unicode() > 0xff)
        letter = QChar(int(input.key)).toLower();
    else if (letter.isNull() && !isLatinKey && input.key > Qt::Key_Space && input.key <= Qt::Key_9)
        letter = QChar(int(input.key));

    if (letter.isDigit() || QStringView(u".,+-*/()").contains(letter))
        return letter;
    if (letter.isLetter() && !input.modifiers.testFlag(Qt::AltModifier) && continuesUnit(letter))
        return letter;
    const bool isOtherText = letter.isLetter() || QStringView(u"%°\"'^=:;").contains(letter);
    return isOtherText && key == Key::Free && !m_fields[m_current].isEmpty() ? std::optional(letter) : std::nullopt;
}

void TypedEntry::append(QChar letter) {
    m_active = true;
    // Keep one character beyond the limit, so that the value is rejected instead of silently truncated.
    if (m_fields[m_current].size() <= ValueFormat::maxLength)
        m_fields[m_current] += letter;
}

void TypedEntry::erase() {
    if (m_fields[m_current].isEmpty())
        m_current = std::max(m_current - 1, 0);
    else
        m_fields[m_current].chop(1);
    if (std::all_of(m_fields.begin(), m_fields.end(), [](const QString& text) { return text.isEmpty(); }))
        *this = TypedEntry();
}

void TypedEntry::next(int fieldCount) {
    if (fieldCount == 1)
        return;
    m_active = m_tabbed = true;
    m_current = (m_current + 1) % fieldCount;
}

void TypedEntry::fitTo(int fieldCount) {
    m_current = std::min(m_current, fieldCount - 1);
    std::fill(m_fields.begin() + fieldCount, m_fields.end(), QString());
}

}  // namespace grip3d
