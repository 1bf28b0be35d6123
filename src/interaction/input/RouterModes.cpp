// Router: the modes that stay on until they are switched off.
#include "interaction/input/Router.h"

#include "interaction/navigation/Fly.h"
#include "interaction/tools/ShapePickers.h"

namespace grip3d {

bool Router::isFlying() const {
    return dynamic_cast<const Fly*>(active().get()) != nullptr;
}

void Router::setFlying(bool flying) {
    if (flying == isFlying())
        return;
    cancelAll();
    if (!flying)
        return;
    start(std::make_shared<Fly>(m_context.navigation));
    m_context.navigation.cameraController.setProjection(PerspectiveProjection);
}

bool Router::isMeasuring() const {
    return dynamic_cast<const Measuring*>(active().get()) != nullptr;
}

void Router::setMeasuring(bool measuring) {
    cancelAll();
    if (measuring)
        start(std::make_shared<Measuring>(m_context.edit));
}

bool Router::isInAMode() const {
    return active() && (m_active->kind() == Interaction::Kind::Mode || m_active->kind() == Interaction::Kind::Modal);
}

}  // namespace grip3d
