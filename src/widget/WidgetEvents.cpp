// ManipulatorWidget: Qt's events.
#include <grip3d/ManipulatorWidget.h>

#include "widget/WidgetParts.h"

namespace grip3d {
namespace {

using Pace = WidgetParts::Pace;

void dispatchPointer(WidgetParts& parts, const std::optional<PointerInput>& input) {
    if (input)
        parts.dispatch([&](Router& router) { router.pointer(*input); },
                       input->kind == PointerInput::Kind::Release ? Pace::Stops : Pace::Continues);
}

void dispatchKey(WidgetParts& parts, QKeyEvent& event) {
    bool used = false;
    // The releases between the repeats of a held key are not real.
    if (event.type() != QEvent::KeyRelease || !event.isAutoRepeat())
        parts.dispatch([&](Router& router) { used = router.key(InputTranslator::key(event, parts.now())); },
                       Pace::Stops);
    event.setAccepted(used);
}

bool claimsKey(WidgetParts& parts, const QEvent& event) {
    bool claimed = false;
    parts.dispatch([&](Router& router) {
        claimed = router.claimsKey(InputTranslator::key(static_cast<const QKeyEvent&>(event), parts.now()));
    });
    return claimed;
}

void interrupt(WidgetParts& parts) {
    parts.translator.forgetPen();
    parts.dispatch([](Router& router) { router.interrupt(); }, Pace::Stops);
}

}  // namespace

bool ManipulatorWidget::event(QEvent* event) {
    // Some events come while the parts are still being made.
    if (!m_parts)
        return QOpenGLWidget::event(event);
    WidgetParts& parts = *m_parts;
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: {
        const std::optional<TouchInput> input = InputTranslator::touch(*static_cast<QTouchEvent*>(event), parts.now());
        // A trackpad's are accepted too, or Qt would make mouse events of them.
        event->accept();
        if (input && isEnabled())
            parts.dispatch([&](Router& router) { router.touch(*input); },
                           event->type() == QEvent::TouchEnd ? Pace::Stops : Pace::Continues);
        return true;
    }
    case QEvent::NativeGesture:
        if (const auto input = InputTranslator::trackpad(*static_cast<QNativeGestureEvent*>(event), *this);
            input && isEnabled()) {
            parts.dispatch([&](Router& router) { router.trackpad(*input); });
            event->accept();
            return true;
        }
        break;
    case QEvent::ShortcutOverride:
        if (claimsKey(parts, *event)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress:
        // Tab would move the focus before keyPressEvent() saw it.
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            (key == Qt::Key_Tab || key == Qt::Key_Backtab) && claimsKey(parts, *event)) {
            keyPressEvent(static_cast<QKeyEvent*>(event));
            return true;
        }
        break;
    case QEvent::ContextMenu:
        // Qt sends one for every press or release of the right button, before it is known to be a click.
        if (static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Mouse &&
            !dynamic_cast<ClickedMenuEvent*>(event)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::WindowBlocked:
    case QEvent::EnabledChange:
    case QEvent::Hide: interrupt(parts); break;
    case QEvent::Leave: parts.dispatch([](Router& router) { router.pointerLeft(); }); break;
    case QEvent::Resize: parts.cameraController.setViewport(size()); break;
    case QEvent::Show: parts.shown(); break;
    case QEvent::PaletteChange:
    case QEvent::FontChange:
    case QEvent::LanguageChange:
    case QEvent::LocaleChange: parts.syncTheme(); break;
    default: break;
    }
    return QOpenGLWidget::event(event);
}

void ManipulatorWidget::mousePressEvent(QMouseEvent* event) {
    dispatchPointer(*m_parts, m_parts->translator.pointer(*event, m_parts->now()));
}

void ManipulatorWidget::mouseMoveEvent(QMouseEvent* event) {
    dispatchPointer(*m_parts, m_parts->translator.pointer(*event, m_parts->now()));
}

void ManipulatorWidget::mouseReleaseEvent(QMouseEvent* event) {
    dispatchPointer(*m_parts, m_parts->translator.pointer(*event, m_parts->now()));
}

void ManipulatorWidget::tabletEvent(QTabletEvent* event) {
    event->accept();
    if (event->type() == QEvent::TabletPress && (focusPolicy() & Qt::ClickFocus))
        setFocus(Qt::MouseFocusReason);
    dispatchPointer(*m_parts, m_parts->translator.pointer(*event, m_parts->now()));
}

void ManipulatorWidget::wheelEvent(QWheelEvent* event) {
    event->accept();
    if (const std::optional<WheelInput> input = InputTranslator::wheel(*event, m_parts->now()))
        m_parts->dispatch([&](Router& router) { router.wheel(*input); });
}

void ManipulatorWidget::keyPressEvent(QKeyEvent* event) {
    dispatchKey(*m_parts, *event);
}

void ManipulatorWidget::keyReleaseEvent(QKeyEvent* event) {
    dispatchKey(*m_parts, *event);
}

}  // namespace grip3d
