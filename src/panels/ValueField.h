#pragma once

#include <QLineEdit>
#include <functional>

namespace grip3d {

/// An input field for one axis's value. It shows the value that it is given, except while the user is typing.
class ValueField : public QLineEdit {
public:
    struct Handlers {
        std::function<bool(const QString& text)> enter;  ///< Returns false to reject the text.
        std::function<void(int direction)> step;
        std::function<void()> escape;
    };

    ValueField(Handlers handlers, QWidget* parent);

    void setAxis(const QString& letter, const QColor& color);
    void showValue(const QString& text);
    void dropTyped();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool enterTyped();

    Handlers m_handlers;
    QString m_value;
    QString m_letter;
    QColor m_color;
    bool m_focusedByClick = false;
};

}  // namespace grip3d
