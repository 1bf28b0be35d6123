#pragma once

#include "interaction/touch/Fingers.h"
#include "overlay/Overlay.h"

#include <grip3d/Theme.h>

#include <map>
#include <set>

namespace grip3d {

/// A button in the view, for a finger or a pen.
struct TouchButton {
    static constexpr int smallestSide = 44;
    /// The distance between buttons and the view's edge.
    static constexpr int margin = 8;
    enum class Look {
        Plain,
        Lit,
        Display,  // shows text
        Error,    // likewise
        Invisible,
    };
    /// The backdrop of the keypad keeps fingers from the scene, but lets the pen through.
    enum class PressedBy { FingerOrPen, Finger };
    /// Cancel acts at once, or the other hand could lift first and finish the edit.
    enum class Trigger { Release, Press };

    QString text;
    QRect box;
    std::function<void()> action;  // none for a button that is disabled
    Look look = Look::Plain;
    Trigger trigger = Trigger::Release;
    PressedBy pressedBy = PressedBy::FingerOrPen;
};
/// From top to bottom.
using TouchButtons = std::vector<TouchButton>;

/// Follows the fingers and the pen that have landed on buttons. A button acts when it is released, so that sliding off
/// it takes the press back.
class ButtonPresses {
public:
    using Actions = std::vector<std::function<void()>>;
    /// Gives the buttons that are shown. It is called only when something lands or lifts.
    using Layout = std::function<TouchButtons()>;

    /// Removes from `input` the fingers that have landed on buttons. What remains is a touch sequence of its own.
    /// Returns the actions that are due.
    Actions take(TouchInput& input, const Layout& layout);
    /// Returns nothing if `input` is not for a button.
    std::optional<Actions> take(const PointerInput& input, const Layout& layout);
    void clear();

    /// The boxes of the buttons that are held down.
    QList<QRect> held() const;
    void draw(Overlay& overlay, const TouchButtons& buttons, const Theme& theme) const;

private:
    struct Press {
        QString text;
        QRect box;
        bool isInside = true;
    };

    bool land(const TouchInput::Point& point, const TouchButtons& buttons, Actions& due);
    void follow(const TouchInput::Point& point, const Layout& layout, Actions& due);
    void act(const TouchButton& button, Actions& due);

    std::map<int, std::optional<Press>> m_presses;  // none for a finger that does nothing more until it lifts
    std::set<int> m_otherFingers;
    InputTime m_now{};
    std::optional<std::pair<Press, InputTime>> m_lastActed;
};

}  // namespace grip3d
