#pragma once

#include "interaction/values/EditableValue.h"
#include "overlay/Overlay.h"

namespace grip3d {

/// A label that the user can click, to type its value or as a button.
struct Field {
    Label label;
    std::function<std::optional<EditableValue>()> value;
    const ValueHandleData* handle = nullptr;  // that it belongs to, if any
    std::function<void()> action = {};        // of a button, which has no value
};

/// The read-out of the last drag, which stays for a while as a field.
class LastValue {
public:
    explicit LastValue(std::function<InputTime()> clock) : m_clock(std::move(clock)) {}

    /// Shows `value` where the read-out of a drag that ended at `pointer` was.
    void offer(const ViewContext& context, EditableValue value, QPointF pointer);
    void dismiss() { m_offer.reset(); }
    /// Starts its time again.
    void prolong();

    /// Returns nothing if there is none, or if its value or the camera has changed since.
    std::optional<Field> field(const ViewContext& context) const;
    std::optional<InputTime> deadline() const;

private:
    struct Offer {
        EditableValue value;
        Label label;
        Camera camera;
        InputTime duration, deadline;
    };

    std::function<InputTime()> m_clock;
    std::optional<Offer> m_offer;
};

}  // namespace grip3d
