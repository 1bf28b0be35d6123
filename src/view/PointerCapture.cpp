#include "view/PointerCapture.h"

#include "base/Platform.h"

#include <QtGui/qevent.h>
#include <QGuiApplication>
#include <QWindow>

namespace grip3d {

void PointerCapture::setWanted(bool wanted) {
    m_isWanted = wanted;
    if (wanted)
        qGuiApp->installEventFilter(this);
    else if (!m_taken)
        qGuiApp->removeEventFilter(this);
}

bool PointerCapture::eventFilter(QObject* watched, QEvent* event) {
    const bool isMouseOrPen = dynamic_cast<QMouseEvent*>(event) || dynamic_cast<QTabletEvent*>(event);
    if (!isMouseOrPen || !watched->isWindowType() ||
        (!Platform::current().hasGlobalPointer && watched != QGuiApplication::focusWindow()))
        return false;
    const auto& pointer = static_cast<const QSinglePointEvent&>(*event);
    // A window gets this after the second press.
    if (event->type() == QEvent::MouseButtonDblClick)
        return m_taken != Qt::NoButton;
    // Qt must see the whole of a drag, or none of it.
    const bool isInADrag = (pointer.buttons() ^ pointer.button()) != Qt::NoButton;
    if (!m_taken && (isInADrag || !m_isWanted || !m_isOutside(pointer)))
        return false;
    m_taken = pointer.buttons();
    event->accept();
    setWanted(m_isWanted);
    m_receive(pointer);
    return true;
}

}  // namespace grip3d
