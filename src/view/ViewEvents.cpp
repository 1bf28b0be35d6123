// ViewControllerPrivate: Qt's events.
#include "view/ViewControllerPrivate.h"

namespace grip3d {

bool ViewControllerPrivate::handlePointer(const QSinglePointEvent& event, const std::optional<PointerInput>& input) {
    translator.setGlobalOrigin(event.globalPosition() - event.position());
    if (!input)
        return settings.navigationEnabled || router.isBusy();
    const auto step = [&] { return m_buttons.isUsed(*input, router.pointer(*input)); };
    return dispatch(step, input->kind == PointerInput::Kind::Release ? Pace::Stops : Pace::Continues);
}

bool ViewControllerPrivate::handleEvent(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: {
        const auto& mouse = static_cast<const QMouseEvent&>(event);
        return handlePointer(mouse, translator.pointer(mouse, now()));
    }
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease: {
        const auto& pen = static_cast<const QTabletEvent&>(event);
        return handlePointer(pen, translator.pointer(pen, now()));
    }
    case QEvent::Wheel: {
        const auto input = InputTranslator::wheel(static_cast<const QWheelEvent&>(event), now());
        return input && dispatch([&] { return router.wheel(*input); });
    }
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: {
        const auto input = InputTranslator::touch(static_cast<const QTouchEvent&>(event), now());
        return input && dispatch([&] { return router.touch(*input); },
                                 event.type() == QEvent::TouchEnd ? Pace::Stops : Pace::Continues);
    }
    case QEvent::NativeGesture: {
        const auto input = translator.trackpad(static_cast<const QNativeGestureEvent&>(event));
        return input && dispatch([&] { return router.trackpad(*input); });
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<const QKeyEvent&>(event);
        // The releases between the repeats of a held key are not real.
        return (event.type() == QEvent::KeyPress || !key.isAutoRepeat()) &&
               dispatch([&] { return router.key(InputTranslator::key(key, now())); }, Pace::Stops);
    }
    case QEvent::ShortcutOverride:
        return dispatch(
            [&] { return router.claimsKey(InputTranslator::key(static_cast<const QKeyEvent&>(event), now())); });
    case QEvent::ContextMenu:
        // Qt sends one for every press or release of the right button, before it is known to be a click.
        return static_cast<const QContextMenuEvent&>(event).reason() == QContextMenuEvent::Mouse &&
               (settings.navigationEnabled || m_buttons.usedLastPressOf(Qt::RightButton));
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::WindowBlocked:
    case QEvent::EnabledChange:
    case QEvent::Hide:
        translator.forgetPen();
        run([this] { router.interrupt(); }, Pace::Stops);
        break;
    case QEvent::Leave: run([this] { router.pointerLeft(); }); break;
    case QEvent::Resize:
        // A host with its own navigation passes the size with its camera.
        if (settings.navigationEnabled)
            cameraController.setViewport(static_cast<const QResizeEvent&>(event).size());
        break;
    case QEvent::PaletteChange: updateTheme(); break;
    default: break;
    }
    return false;
}

}  // namespace grip3d
