#include "interaction/values/LastValue.h"

#include "interaction/tools/Guides.h"

namespace grip3d {

void LastValue::offer(const ViewContext& context, EditableValue value, QPointF pointer) {
    const InputTime duration = std::chrono::milliseconds(context.settings.correctionTime);
    Label label = readoutLabel(context, describe(context, value.reading), pointer, context.theme().text);
    label.border = context.theme().selection;
    if (duration.count() > 0)
        m_offer = {std::move(value), label, context.camera(), duration, m_clock() + duration};
}

void LastValue::prolong() {
    if (m_offer)
        m_offer->deadline = m_clock() + m_offer->duration;
}

std::optional<Field> LastValue::field(const ViewContext& context) const {
    if (!m_offer || !isSameView(m_offer->camera, context.camera()) || !m_offer->value.isCurrent())
        return std::nullopt;
    return Field{m_offer->label, [this] { return m_offer.transform([](const Offer& offer) { return offer.value; }); },
                 m_offer->value.handle};
}

std::optional<InputTime> LastValue::deadline() const {
    return m_offer ? std::optional(m_offer->deadline) : std::nullopt;
}

}  // namespace grip3d
