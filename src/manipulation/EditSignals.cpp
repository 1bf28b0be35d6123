#include "manipulation/EditSignals.h"

#include "geometry/Math.h"

namespace grip3d {

bool EditSignals::emitNext() {
    if (m_queue.empty())
        return false;
    const auto next = std::move(m_queue.front());
    m_queue.pop_front();
    next(*m_owner);
    return true;
}

void EditSignals::started(const Edit& edit) {
    m_reported = {};
    m_queue.emplace_back([edit](Manipulator& owner) { Q_EMIT owner.started(edit); });
}

void EditSignals::moved(const Motion& motion) {
    const Motion before = std::exchange(m_reported, motion);
    const bool turned = motion.rotation.angle() != before.rotation.angle() ||
                        (motion.rotation.angle() != 0 && motion.rotation.axis() != before.rotation.axis());
    for (const bool atRest : {true, false}) {
        if (motion.scale != before.scale && (motion.scale == Vec3::Ones()) == atRest)
            m_queue.emplace_back([value = motion.scale](Manipulator& owner) { Q_EMIT owner.scaled(value); });
        if (turned && (motion.rotation.angle() == 0) == atRest)
            m_queue.emplace_back([value = motion.rotation](Manipulator& owner) { Q_EMIT owner.rotated(value); });
        if (motion.translation != before.translation && (motion.translation == Vec3::Zero()) == atRest)
            m_queue.emplace_back([value = motion.translation](Manipulator& owner) { Q_EMIT owner.translating(value); });
    }
}

void EditSignals::touched(const QList<Contact>& contacts) {
    const auto pairOf = [](const Contact& contact) { return std::pair(contact.moved, contact.obstacle); };
    if (!std::ranges::is_permutation(std::exchange(m_contacts, contacts), contacts, {}, pairOf, pairOf))
        m_queue.emplace_back([contacts](Manipulator& owner) { Q_EMIT owner.contactsChanged(contacts); });
}

void EditSignals::movedBack() {
    moved({Vec3::Zero(), {0, m_reported.rotation.axis()}, Vec3::Ones()});
}

void EditSignals::finished(const Edit& edit) {
    m_queue.emplace_back([edit](Manipulator& owner) { Q_EMIT owner.finished(edit); });
}

void EditSignals::canceled() {
    m_queue.emplace_back([](Manipulator& owner) { Q_EMIT owner.canceled(); });
}

void EditSignals::post(std::function<void()> call) {
    m_queue.emplace_back([call = std::move(call)](Manipulator& /*owner*/) { call(); });
}

}  // namespace grip3d
