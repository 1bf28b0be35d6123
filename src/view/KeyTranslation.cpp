#include "view/KeyTranslation.h"

#include "base/Platform.h"
#include "interaction/input/KeyMeaning.h"
#include "view/EventValues.h"

namespace grip3d {
namespace {

// The letter or digit that a US keyboard has where this key is, or else a space.
Qt::Key usKeyAt(const QKeyEvent& event) {
    const Platform::KeyCodes& codes = Platform::current().keyCodes;
    const quint32 code =
        codes.source == Platform::KeyCodes::Source::ScanCode ? event.nativeScanCode() : event.nativeVirtualKey();
    return code - codes.first < codes.keys.size() ? Qt::Key(codes.keys[code - codes.first]) : Qt::Key_Space;
}

bool isDigitKey(Qt::Key key) {
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

// What is printed on a key of the keypad.
std::optional<Qt::Key> keypadKeyOf(Qt::Key key) {
    constexpr std::array digits{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
                                Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
    if (key == Qt::Key_Comma)
        return Qt::Key_Period;
    if (!Platform::current().hasNumLock)
        return std::nullopt;
    if (const auto digit = std::ranges::find(digits, key); digit != digits.end())
        return Qt::Key(int(Qt::Key_0) + (digit - digits.begin()));
    return key == Qt::Key_Delete ? std::optional(Qt::Key_Period) : std::nullopt;
}

}  // namespace

KeyInput keyInputOf(const QKeyEvent& event, InputTime time) {
    using Kind = KeyInput::Kind;
    const bool released = event.type() == QEvent::KeyRelease;
    KeyInput input{released               ? Kind::Release
                   : event.isAutoRepeat() ? Kind::Repeat
                                          : Kind::Press,
                   Qt::Key(event.key()), modifiersOf(event), event.text(), time};
    // Platforms differ in whether a modifier's own event has it set.
    input.modifiers.setFlag(modifierOf(event.key()), !released);
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        input.key = keypadKeyOf(input.key).value_or(input.key);
    if (input.key == Qt::Key_Enter)
        input.key = Qt::Key_Return;
    if (input.key == Qt::Key_Backtab)
        input.key = Qt::Key_Tab;
    constexpr int lastLatinLetter = 0x24f;
    if (input.key > lastLatinLetter && input.key < Qt::Key_Escape && usKeyAt(event) >= Qt::Key_A)
        input.key = usKeyAt(event);
    return input;
}

std::optional<KeyInput> digitInputOf(const QKeyEvent& event, KeyInput input) {
    if (!isDigitKey(usKeyAt(event)) || isDigitKey(input.key) != input.modifiers.testFlag(Qt::ShiftModifier))
        return std::nullopt;
    input.key = usKeyAt(event);
    input.modifiers.setFlag(Qt::ShiftModifier, false);
    return input;
}

}  // namespace grip3d
