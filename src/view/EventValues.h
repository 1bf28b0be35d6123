// What the translators of all kinds of event share.
#pragma once

#include <QtGui/qevent.h>

namespace grip3d {

inline Qt::KeyboardModifiers modifiersOf(const QInputEvent& event) {
    return event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// The bound is far beyond any screen, and far below what would overflow.
inline bool isPlausible(QPointF position) {
    return std::abs(position.x()) < 1e7 && std::abs(position.y()) < 1e7;
}

}  // namespace grip3d
