#pragma once

#include <grip3d/Input.h>

namespace grip3d {

/// Gives the moves and the release of a button to whoever got its press. An edit can end while its button is down,
/// and a host that then saw the rest of the drag would measure it from a stale position.
class ButtonOwners {
public:
    /// Returns whether `input` must be kept from the host, given whether the router has used it.
    bool isUsed(const PointerInput& input, bool usedByRouter) {
        if (input.kind == PointerInput::Kind::Press) {
            m_used.setFlag(input.button, usedByRouter);
            return usedByRouter;
        }
        if (input.kind == PointerInput::Kind::Release)
            return usedLastPressOf(input.button);
        return usedByRouter || (input.buttons && !(input.buttons & ~m_used));
    }
    bool usedLastPressOf(Qt::MouseButton button) const { return m_used.testFlag(button); }

private:
    Qt::MouseButtons m_used;
};

}  // namespace grip3d
