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
    enum class Look { Plain, Lit };

    QString text;
    QRect box;
    std::function<void()> action;  // none for a button that is disabled
    Look look = Look::Plain;
};
using TouchButtons = std::vector<TouchButton>;

/// Follows the fingers and the pen that have landed on buttons. A button acts when it is released, so that sliding off
/// it takes the press back.
class ButtonPresses {
public:
    using Actions = std::vector<std::function<void()>>;

    /// Removes from `input` the fingers that have landed on `buttons`. What remains is a touch sequence of its own.
    /// Returns the actions that are due.
    Actions take(TouchInput& input, const TouchButtons& buttons);
    /// Returns nothing if `input` is not for a button.
    std::optional<Actions> take(const PointerInput& input, const TouchButtons& buttons);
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

    bool land(int id, QPointF position, const TouchButtons& buttons);
    void follow(const TouchInput::Point& point, const TouchButtons& buttons, Actions& due);

    std::map<int, Press> m_presses;
    std::set<int> m_otherFingers;
};

}  // namespace grip3d
