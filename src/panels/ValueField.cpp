#include "panels/ValueField.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace grip3d {

ValueField::ValueField(Handlers handlers, QWidget* parent) : QLineEdit(parent), m_handlers(std::move(handlers)) {
    setAlignment(Qt::AlignRight);
    connect(this, &QLineEdit::textEdited, this, [this] { QCoreApplication::instance()->installEventFilter(this); });
}

void ValueField::setAxis(const QString& letter, const QColor& color) {
    if (letter == m_letter && color == m_color)
        return;
    m_letter = letter;
    m_color = color;
    setTextMargins(fontMetrics().horizontalAdvance(letter) + 4, 1, 0, 1);
    update();
}

void ValueField::showValue(const QString& text) {
    if (std::exchange(m_value, text) != text && !isModified())
        dropTyped();
}

void ValueField::dropTyped() {
    QCoreApplication::instance()->removeEventFilter(this);
    setText(m_value);
    // If the number is too long for the field, show its leading digits.
    setCursorPosition(0);
    if (hasFocus())
        selectAll();
}

QSize ValueField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("X -0000.000")), QLineEdit::sizeHint().height()};
}

QSize ValueField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("X -00.00")), QLineEdit::minimumSizeHint().height()};
}

bool ValueField::enterTyped() {
    if (!isModified())
        return true;
    // The edit may move the focus, which must not apply the text a second time.
    setModified(false);
    const QString typed = text();
    if (m_handlers.enter(typed)) {
        dropTyped();
        return true;
    }
    setModified(true);
    return false;
}

bool ValueField::event(QEvent* event) {
    // If nothing has been typed, the undo shortcut goes to the application instead of the field.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

// Shortcuts, toolbars and other windows leave the focus in this field, so apply the typed value before they act.
bool ValueField::eventFilter(QObject* watched, QEvent* event) {
    const bool isElsewhere = watched->isWidgetType() && watched != this && watched->parent() != this;
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin ||
                         event->type() == QEvent::TabletPress;
    if (event->type() == QEvent::Shortcut || (isElsewhere && (isPress || event->type() == QEvent::Close)))
        enterTyped();
    return false;
}

void ValueField::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: enterTyped(); break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (enterTyped())
            m_handlers.step(event->key() == Qt::Key_Up ? 1 : -1);
        break;
    case Qt::Key_Escape:
        dropTyped();
        m_handlers.escape();
        break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void ValueField::focusInEvent(QFocusEvent* event) {
    m_focusedByClick = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void ValueField::focusOutEvent(QFocusEvent* event) {
    // A menu or another window takes the focus only temporarily, so keep the typed text.
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        enterTyped();
        dropTyped();
    }
    QLineEdit::focusOutEvent(event);
}

void ValueField::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(m_focusedByClick, false))
        selectAll();
    else
        QLineEdit::mousePressEvent(event);
}

void ValueField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(isEnabled() ? m_color : palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(5, 0, 0, 0), int(Qt::AlignVCenter) | int(Qt::AlignAbsolute), m_letter);
}

}  // namespace grip3d
