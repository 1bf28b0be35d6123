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

/// Qt 6.4 rounds the position of a mouse or wheel event that it maps to a widget. `unrounded` is the same place in
/// other coordinates.
inline QPointF exactPositionOf(const QSinglePointEvent& event, QPointF unrounded) {
    const QPointF position = event.position();
    const bool isRounded =
        event.spontaneous() && isPlausible(unrounded) && isPlausible(position) && position == position.toPoint();
    return isRounded ? position + (unrounded - unrounded.toPoint()) : position;
}

}  // namespace grip3d
