// ViewControllerPrivate: Qt's events.
#include "interaction/input/KeyMeaning.h"
#include "view/EventValues.h"
#include "view/KeyTranslation.h"
#include "view/ViewControllerPrivate.h"

#include <QGuiApplication>

namespace grip3d {

bool ViewControllerPrivate::handlePointer(const std::optional<PointerInput>& input) {
    if (!input)
        return settings.navigationEnabled || router.isBusy();
    const auto step = [&] { return m_buttons.isUsed(*input, router.pointer(*input)); };
    return dispatch(step, input->kind == PointerInput::Kind::Release ? Pace::Stops : Pace::Continues);
}

bool ViewControllerPrivate::isOutside(const QSinglePointEvent& event) const {
    return translator.globalOrigin &&
           !QRectF(*translator.globalOrigin, cameraController.camera().viewport()).contains(event.globalPosition());
}

void ViewControllerPrivate::handleOutside(const QSinglePointEvent& event) {
    std::optional<PointerInput> input = translator.pointer(event, now());
    if (input && translator.globalOrigin)
        input->position = event.globalPosition() - *translator.globalOrigin;
    handlePointer(input);
}

bool ViewControllerPrivate::handleWheel(const QWheelEvent& event) {
    const std::optional<WheelTranslator::Input> input = m_wheel.translate(event, now());
    return input &&
           dispatch([&] { return std::visit([this](const auto& each) { return router.scroll(each); }, *input); });
}

bool ViewControllerPrivate::handleKey(const QKeyEvent& event) {
    // The releases between the repeats of a held key are not real.
    if (event.type() == QEvent::KeyRelease && event.isAutoRepeat())
        return false;
    const KeyInput input = keyInputOf(event, now());
    translator.heldModifiers = (translator.heldModifiers | modifierOf(event.key())) & input.modifiers;
    const std::optional<KeyInput> digit = digitInputOf(event, input);
    return dispatch([&] { return router.key(input) || (digit && router.idleKey(*digit)); }, Pace::Stops);
}

// A menu bar takes the focus when Alt is released, unless it has seen a key or the mouse since. It watches the events
// of all objects, and ActivationChange counts too.
void ViewControllerPrivate::keepAltFromMenuBar(const QEvent& event) {
    if (event.isPointerEvent() &&
        (modifiersOf(static_cast<const QInputEvent&>(event)) | translator.heldModifiers).testFlag(Qt::AltModifier)) {
        QEvent sign(QEvent::ActivationChange);
        QCoreApplication::sendEvent(&m_deadline, &sign);
    }
}

bool ViewControllerPrivate::handleEvent(QEvent& event) {
    keepAltFromMenuBar(event);
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease: {
        const auto& pointer = static_cast<const QSinglePointEvent&>(event);
        if (translator.closesMenu(pointer))
            return false;
        const std::optional<PointerInput> input = translator.pointer(pointer, now());
        if (input)
            translator.globalOrigin = pointer.globalPosition() - pointer.position();
        return handlePointer(input);
    }
    case QEvent::Wheel: return handleWheel(static_cast<const QWheelEvent&>(event));
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel: {
        const auto input = PointerTranslator::touch(static_cast<const QTouchEvent&>(event), now());
        return input && dispatch([&] { return router.touch(*input); },
                                 event.type() == QEvent::TouchEnd ? Pace::Stops : Pace::Continues);
    }
    case QEvent::NativeGesture: {
        const auto input = translator.trackpad(static_cast<const QNativeGestureEvent&>(event));
        return input && dispatch([&] { return router.scroll(*input); });
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return handleKey(static_cast<const QKeyEvent&>(event));
    case QEvent::ShortcutOverride:
        return dispatch([&] { return router.claimsKey(keyInputOf(static_cast<const QKeyEvent&>(event), now())); });
    case QEvent::ContextMenu:
        // Qt sends one for every press or release of the right button, before it is known to be a click.
        return static_cast<const QContextMenuEvent&>(event).reason() == QContextMenuEvent::Mouse &&
               (settings.navigationEnabled || m_buttons.usedLastPressOf(Qt::RightButton));
    case QEvent::FocusIn: translator.heldModifiers = QGuiApplication::queryKeyboardModifiers(); break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::WindowBlocked:
    case QEvent::EnabledChange:
    case QEvent::Hide:
        translator.forgetWhatIsHeld();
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
