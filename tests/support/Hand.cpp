#include "support/Hand.h"

#include "support/WindowSystem.h"

#include <qpa/qwindowsysteminterface_p.h>
#include <QApplication>
#include <QOpenGLWidget>
#include <QSignalSpy>
#include <QTest>

namespace grip3d::test {
namespace {

// There, only the compositor moves the pointer and activates windows.
bool isWayland() {
    return QGuiApplication::platformName().startsWith(u"wayland");
}

const QPointingDevice* pointingDevice(QInputDevice::DeviceType type) {
    static const auto* trackpad =
        new QPointingDevice(QStringLiteral("trackpad"), 8, QInputDevice::DeviceType::TouchPad,
                            QPointingDevice::PointerType::Finger, QInputDevice::Capability::Scroll, 3, 3, {}, {}, qApp);
    return type == QInputDevice::DeviceType::TouchPad ? trackpad : QPointingDevice::primaryPointingDevice();
}

}  // namespace

void showAndWait(QWidget& window) {
    if (!isWayland())
        QCursor::setPos(1900, 1190);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw std::runtime_error("the window was not shown");
}

void waitForFirstFrames(QOpenGLWidget& widget) {
    QSignalSpy frames(&widget, &QOpenGLWidget::frameSwapped);
    for (int late = 0; late < 5 && frames.wait(300); ++late)
        frames.clear();
}

void activateAndWait(QWidget& window) {
    if (!isWayland())
        window.activateWindow();
    if (!QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window.windowHandle(); }, 30'000))
        throw std::runtime_error("the window was not activated");
}

Hand::Hand(QObject* target) : m_target(target) {
    // Qt drops a move to where the last hand has left the pointer.
    const QPointF nowhere(-1e6, -1e6);
    QWindowSystemInterface::handleMouseEvent<AtOnce>(nullptr, nowhere, nowhere, {}, Qt::NoButton, QEvent::MouseMove);
}

bool Hand::send(QEvent&& event) {
    return QCoreApplication::sendEvent(m_target, &event) && event.isAccepted();
}

void Hand::loseFocus() {
    send(QFocusEvent(QEvent::FocusOut, Qt::ActiveWindowFocusReason));
}

void Hand::mouse(QEvent::Type type, Qt::MouseButton button) {
    const WindowSystem system(*m_target);
    QWindowSystemInterface::handleMouseEvent<AtOnce>(system.window, system.local(m_pointer), system.global(m_pointer),
                                                     m_buttons, button, type, m_modifiers);
}

void Hand::moveTo(QPointF position) {
    m_pointer = position;
    mouse(QEvent::MouseMove, Qt::NoButton);
}

void Hand::press(Qt::MouseButton button) {
    m_buttons.setFlag(button);
    mouse(QEvent::MouseButtonPress, button);
}

void Hand::release(Qt::MouseButton button) {
    m_buttons.setFlag(button, false);
    mouse(QEvent::MouseButtonRelease, button);
}

void Hand::pressAt(QPointF position, Qt::MouseButton button) {
    moveTo(position);
    press(button);
}

void Hand::click(QPointF position, Qt::MouseButton button) {
    pressAt(position, button);
    release(button);
}

void Hand::drag(QPointF from, QPointF to, Qt::MouseButton button) {
    pressAt(from, button);
    for (int step = 1; step <= 4; ++step)
        moveTo(from + (to - from) * step / 4);
    release(button);
}

bool Hand::key(QEvent::Type type, const KeyStroke& stroke) {
    const WindowSystem system(*m_target);
    const AllAtOnce delivery;
    return QWindowSystemInterface::handleExtendedKeyEvent(system.window, type, stroke.key,
                                                          stroke.modifiers | m_modifiers, stroke.scanCode,
                                                          stroke.virtualKey, 0, stroke.text);
}

bool Hand::keyDown(const KeyStroke& stroke) {
    return key(QEvent::KeyPress, stroke);
}

void Hand::keyUp(const KeyStroke& stroke) {
    key(QEvent::KeyRelease, stroke);
}

bool Hand::strike(const KeyStroke& stroke) {
    const bool taken = keyDown(stroke);
    keyUp(stroke);
    return taken;
}

bool Hand::key(Qt::Key key) {
    return strike({key, {}, key < 0x80 ? QString(QChar(int(key)).toLower()) : QString()});
}

void Hand::type(const QString& text) {
    for (const QChar letter : text)
        strike({letter == u'\n'   ? int(Qt::Key_Return)
                : letter == u'\t' ? int(Qt::Key_Tab)
                                  : int(letter.toUpper().unicode()),
                letter.isUpper() ? Qt::ShiftModifier : Qt::NoModifier, letter});
}

void Hand::hold(Qt::KeyboardModifiers modifiers) {
    for (const auto& [modifier, code] :
         {std::pair(Qt::ShiftModifier, Qt::Key_Shift), std::pair(Qt::ControlModifier, Qt::Key_Control),
          std::pair(Qt::AltModifier, Qt::Key_Alt), std::pair(Qt::MetaModifier, Qt::Key_Meta)}) {
        if (modifiers.testFlag(modifier) == m_modifiers.testFlag(modifier))
            continue;
        key(modifiers.testFlag(modifier) ? QEvent::KeyPress : QEvent::KeyRelease, {code});
        m_modifiers ^= modifier;
    }
}

void Hand::wheel(double notches) {
    // As Qt does, Alt swaps the axes.
    const QPoint delta(0, qRound(120 * notches));
    scroll({{}, m_modifiers.testFlag(Qt::AltModifier) ? delta.transposed() : delta});
}

void Hand::scroll(const Scroll& step) {
    const WindowSystem system(*m_target);
    const AllAtOnce delivery;
    QWindowSystemInterface::handleWheelEvent(system.window, 0, pointingDevice(step.device), system.local(m_pointer),
                                             system.global(m_pointer), step.pixels, step.angle, m_modifiers, step.phase,
                                             step.source, step.isInverted);
}

void Hand::gesture(Qt::NativeGestureType type, double value) {
    const WindowSystem system(*m_target);
    const AllAtOnce delivery;
    QWindowSystemInterface::handleGestureEventWithRealValue(system.window, 0,
                                                            pointingDevice(QInputDevice::DeviceType::TouchPad), type,
                                                            value, system.local(m_pointer), system.global(m_pointer));
}

void Hand::pen(QPointF position, Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers) {
    // Qt remembers the buttons of each pen, so each hand has its own.
    static qint64 pens = 0;
    if (!m_pen)
        m_pen = std::make_unique<QPointingDevice>(QStringLiteral("pen"), 7, QInputDevice::DeviceType::Stylus,
                                                  QPointingDevice::PointerType::Pen, QInputDevice::Capability::Position,
                                                  1, 3, QString(), QPointingDeviceUniqueId::fromNumericId(++pens));
    const WindowSystem system(*m_target);
    const AllAtOnce delivery;
    // Every desktop's plugin leaves it to Qt to repeat an unused pen event as a mouse event.
    QWindowSystemInterfacePrivate::TabletEvent::setPlatformSynthesizesMouse(false);
    QWindowSystemInterface::handleTabletEvent(system.window, m_pen.get(), system.local(position),
                                              system.global(position), buttons, buttons ? 0.5 : 0, 0, 0, 0, 0, 0,
                                              modifiers);
}

}  // namespace grip3d::test
