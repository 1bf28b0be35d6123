// ManipulatorWidget: passes Qt's events to the ViewController. Those with a virtual handler go through it, so that a
// subclass can override it.
#include "base/Misuse.h"
#include "view/ViewControllerPrivate.h"
#include "widget/ManipulatorWidgetPrivate.h"

#include <QScopedValueRollback>

namespace grip3d {
namespace {

// Tab would move the focus before keyPressEvent() saw it.
bool isTabForEdit(ViewController& controller, const QKeyEvent& event) {
    QKeyEvent question(QEvent::ShortcutOverride, event.key(), event.modifiers(), event.text());
    return (event.key() == Qt::Key_Tab || event.key() == Qt::Key_Backtab) && controller.handleEvent(&question);
}

}  // namespace

bool ManipulatorWidget::event(QEvent* event) {
    // Some events come while the private data is constructed or destroyed.
    if (!m_private)
        return QOpenGLWidget::event(event);
    ViewController& controller = m_private->controller;
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        // Accept those of a trackpad too, or Qt would make mouse events of them.
        event->accept();
        if (isEnabled())
            viewController()->handleEvent(event);
        return true;
    case QEvent::NativeGesture:
        ViewControllerPrivate::of(controller).translator.globalOrigin = mapToGlobal(QPointF());
        if (isEnabled() && viewController()->handleEvent(event))
            return true;
        break;
    case QEvent::KeyPress:
        if (auto* key = static_cast<QKeyEvent*>(event); isTabForEdit(controller, *key)) {
            keyPressEvent(key);
            return true;
        }
        break;
    case QEvent::ContextMenu:
    case QEvent::ShortcutOverride:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::WindowBlocked:
    case QEvent::EnabledChange:
    case QEvent::Hide:
    case QEvent::Leave:
        if (!dynamic_cast<ClickedMenuEvent*>(event) && controller.handleEvent(event))
            return true;
        break;
    case QEvent::Paint: {
        const QScopedValueRollback painting(m_private->canvas.isPaintingScreen, true);
        return QOpenGLWidget::event(event);
    }
    case QEvent::Resize: m_private->sizedController(); break;
    case QEvent::Show:
        require(m_private->openGLError.isEmpty(), "ManipulatorWidget", qUtf8Printable(m_private->openGLError));
        m_private->repeatFit();
        break;
    case QEvent::PaletteChange: controller.setPalette(palette()); break;
    case QEvent::LocaleChange: controller.setLocale(locale()); break;
    case QEvent::FontChange:
    case QEvent::LanguageChange: update(); break;
    default: break;
    }
    return QOpenGLWidget::event(event);
}

void ManipulatorWidget::mousePressEvent(QMouseEvent* event) {
    viewController()->handleEvent(event);
}

void ManipulatorWidget::mouseMoveEvent(QMouseEvent* event) {
    viewController()->handleEvent(event);
}

void ManipulatorWidget::mouseReleaseEvent(QMouseEvent* event) {
    viewController()->handleEvent(event);
}

void ManipulatorWidget::tabletEvent(QTabletEvent* event) {
    if (event->type() == QEvent::TabletPress && (focusPolicy() & Qt::ClickFocus))
        setFocus(Qt::MouseFocusReason);
    event->setAccepted(viewController()->handleEvent(event));
}

void ManipulatorWidget::wheelEvent(QWheelEvent* event) {
    event->setAccepted(viewController()->handleEvent(event));
}

void ManipulatorWidget::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(viewController()->handleEvent(event));
}

void ManipulatorWidget::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(viewController()->handleEvent(event));
}

}  // namespace grip3d
