#include "interaction/values/FieldEditor.h"

#include "interaction/input/KeyMeaning.h"
#include "interaction/tools/Guides.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

class FieldEditor : public InteractionIn<EditContext> {
    Q_DECLARE_TR_FUNCTIONS(grip3d::FieldEditor)

public:
    FieldEditor(EditContext& context, EditableValue value, Label label)
        : InteractionIn(context, Kind::Field), m_value(std::move(value)), m_label(std::move(label)) {}

    // While it confirms, the value changes and its own edit runs.
    bool isOver() const override { return Interaction::isOver() || (!m_isConfirming && !m_value.isCurrent()); }

    // As in a line edit, a press elsewhere keeps what was typed.
    void finish() override {
        confirm();
        cancel();
    }

    // The status must not go on showing text that has been dropped.
    void cancel() override {
        const bool wasOpen = !isOver();
        end();
        if (wasOpen && !m_isConfirming)
            reportTyped(context(), m_value.reading);
    }

    bool takesKey(const KeyInput& input) const override { return letterOf(input) || commandOf(input); }

    void key(const KeyInput& input) override {
        if (input.kind == KeyInput::Kind::Release)
            return;
        if (const std::optional<QChar> letter = letterOf(input))
            type(*letter);
        else
            perform(commandOf(input).value_or(Command::Confirm));
    }

    std::optional<Typing> typing() const override {
        return Typing{m_value.reading.quantity, m_value.reading.fields.size(), shownText(), !m_error.isEmpty(),
                      m_label.position};
    }

    void type(QChar letter) override {
        m_error.clear();
        m_typed.append(letter);
        context().report(shownText());
    }

    void perform(Command command) override {
        m_error.clear();
        if (command == Command::NextValue)
            m_typed.next(int(m_value.reading.fields.size()));
        else if (command == Command::Erase)
            m_typed.erase();
        else
            confirm();
        if (!isOver())
            context().report(shownText());
    }

    void draw(Overlay& overlay) const override {
        Label label = m_label;
        label.text = shownText();
        label.color = m_error.isEmpty() ? context().theme().text : context().theme().error;
        label.border = context().theme().highlight;
        label.background.setAlpha(255);
        overlay.label(label);
        if (context().settings.showsTouchControls())
            return;
        const QString next = m_value.reading.fields.size() > 1
                                 ? describeKeys(context(), {{{Command::NextValue}, tr("next value")}})
                                 : QString();
        const QString keys = describeKeys(
            context(),
            {{{}, tr("Type a value")}, {{Command::Confirm}, tr("confirm")}, {{Command::Cancel}, tr("cancel")}});
        drawHint(overlay, context(), (keys + QStringLiteral("     ") + next).trimmed());
    }

private:
    QString shownText() const {
        QStringList texts;
        for (int i = 0; i < m_value.reading.fields.size(); ++i) {
            const QString& typed = m_typed.field(i);
            const QString text = typed.isEmpty() ? describeField(context(), m_value.reading, i, Digits::ToSee) : typed;
            texts.append(i != m_typed.current()
                             ? text
                             : u'[' + text + (typed.isEmpty() ? QStringLiteral("]") : QStringLiteral("|]")));
        }
        return (joined(m_value.reading, texts) + QStringLiteral("  ") + m_error).trimmed();
    }

    std::optional<Command> commandOf(const KeyInput& input) const {
        return commandWhileBusy(context().settings.bindings, input, editsValue);
    }
    std::optional<QChar> letterOf(const KeyInput& input) const {
        return m_typed.letterFor(input, commandOf(input) ? TypedEntry::Key::Bound : TypedEntry::Key::Free);
    }

    void confirm() {
        if (!m_typed.isActive())
            return cancel();
        const TypedMotion wanted = typedMotion(context(), m_value.grip, m_typed, m_value.motion);
        if (m_error = wanted.error; !m_error.isEmpty())
            return;
        m_isConfirming = true;
        const bool isDone = m_value.set(wanted.motion);
        m_isConfirming = false;
        if (isDone)
            end();
        else
            m_error = Manipulator::tr("This value is not allowed here");
    }

    EditableValue m_value;
    Label m_label;
    TypedEntry m_typed;
    QString m_error;
    bool m_isConfirming = false;
};

}  // namespace

std::shared_ptr<Interaction> editField(EditContext& context, EditableValue value, const Label& label) {
    return std::make_shared<FieldEditor>(context, std::move(value), label);
}

}  // namespace grip3d
