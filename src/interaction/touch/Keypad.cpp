#include "interaction/input/KeyMeaning.h"
#include "interaction/touch/TouchControls.h"
#include "interaction/values/Units.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

struct KeypadText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Keypad)
};

QPoint placeOfKeypad(const ViewContext& context, QSize size, QPointF subject) {
    const QSize room = (context.camera().viewport().toSize() - size).expandedTo({0, 0});
    const int left = std::min(TouchButton::margin, room.width() / 2);
    const int top = std::min(TouchButton::margin, room.height() / 2);
    // The hand that drags also types.
    std::array sides{room.width() - left, left};
    if (context.settings.touchControls == RightTouchControls)
        std::ranges::reverse(sides);
    const std::array<QPoint, 4> corners{
        {{sides[0], room.height() - top}, {sides[1], room.height() - top}, {sides[0], top}, {sides[1], top}}};
    const auto clear =
        std::ranges::find_if(corners, [&](QPoint corner) { return !QRectF(corner, size).contains(subject); });
    return clear != corners.end() ? *clear : corners.front();
}

QStringList unitsOf(Quantity quantity) {
    if (quantity == Quantity::Factor)
        return {QStringLiteral("%")};
    if (quantity == Quantity::Angle)
        return {QStringLiteral("deg"), QStringLiteral("rad")};
    QStringList names;
    for (const Unit& unit : {millimeterUnit, centimeterUnit, meterUnit, inchUnit, footUnit})
        names.append(unit.name.toString());
    return names;
}

QString nameOfChoice(Command command) {
    switch (command) {
    case Command::AxisX: return QStringLiteral("X");
    case Command::AxisY: return QStringLiteral("Y");
    case Command::AxisZ: return QStringLiteral("Z");
    case Command::Rotate: return KeypadText::tr("Rotate");
    case Command::Scale: return KeypadText::tr("Scale");
    default: return KeypadText::tr("Move");
    }
}

}  // namespace

TouchButtons layOutKeypad(const ViewContext& context, const std::shared_ptr<Interaction>& active,
                          const Typing& typing) {
    const auto typed = [&](const QString& text, const QString& shown = {}) {
        const auto typeText = [active, text] {
            for (const QChar letter : text) {
                if (!active->isOver())
                    active->type(letter);
            }
        };
        return TouchButton{shown.isEmpty() ? text : shown, {}, text.isEmpty() ? nullptr : std::function(typeText)};
    };
    const auto digit = [&](int value) { return typed(QString::number(value)); };
    const auto unit = [&, names = unitsOf(typing.quantity)](int index) { return typed(names.value(index)); };
    const auto command = [&](const QString& text, Command which, bool isEnabled) {
        const bool isLit = typing.chosen.contains(which) || which == Command::Confirm;
        return TouchButton{text,
                           {},
                           isEnabled ? std::function([active, which] { active->perform(which); }) : nullptr,
                           isLit ? TouchButton::Look::Lit : TouchButton::Look::Plain};
    };
    const QString point = context.settings.locale.decimalPoint() == u"," ? QStringLiteral(",") : QStringLiteral(".");

    TouchButtons keys;
    if (!typing.chosen.isEmpty()) {
        for (const Command each : keypadChoices())
            keys.push_back(command(nameOfChoice(each), each, isOffered(context.settings, each)));
    }
    const TouchButton next = command(KeypadText::tr("Next"), Command::NextValue, typing.fieldCount > 1);
    const TouchButton erase = command(QStringLiteral("←"), Command::Erase, true);
    const TouchButton cancel{KeypadText::tr("Cancel"), {}, [active] { active->cancel(); }};
    const TouchButton confirm = command(KeypadText::tr("OK"), Command::Confirm, true);
    // clang-format off
    keys.insert(keys.end(), {
        digit(7), digit(8),     digit(9), typed(QStringLiteral("/"), QStringLiteral("÷")), unit(0), unit(3),
        digit(4), digit(5),     digit(6), typed(QStringLiteral("*"), QStringLiteral("×")), unit(1), unit(4),
        digit(1), digit(2),     digit(3), typed(QStringLiteral("-"), QStringLiteral("−")), unit(2), next,
        digit(0), typed(point), erase,    typed(QStringLiteral("+")),                      cancel,  confirm});
    // clang-format on

    const int rows = int(keys.size()) / keypadColumns;
    const QSize view = context.camera().viewport().toSize();
    const QSize key(std::clamp(view.width() / keypadColumns, TouchButton::smallestSide, 60),
                    std::clamp((view.height() - keypadDisplayHeight) / rows, TouchButton::smallestSide, 50));
    const QSize size(key.width() * keypadColumns, key.height() * rows + keypadDisplayHeight);
    const QRect pad(placeOfKeypad(context, size, typing.subject), size);
    const QPoint corner = pad.topLeft() + QPoint(0, keypadDisplayHeight);
    for (int i = 0; i < std::ssize(keys); ++i)
        keys[i].box = QRect(corner + QPoint(i % keypadColumns * key.width(), i / keypadColumns * key.height()), key);
    using enum TouchButton::Look;
    std::erase_if(keys, [](const TouchButton& each) { return each.text.isEmpty(); });
    keys.push_back({typing.text,
                    QRect(pad.topLeft(), QSize(pad.width(), keypadDisplayHeight)),
                    {},
                    typing.isRefused ? Error : Display});
    keys.push_back({{}, pad.adjusted(-4, -4, 4, 4), {}, Display});
    keys.push_back({{}, QRect(QPoint(), view), {}, Invisible});
    keys.back().pressedBy = TouchButton::PressedBy::Finger;
    return keys;
}

}  // namespace grip3d
