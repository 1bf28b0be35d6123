#include "support/Stage.h"

#include <QtGui/qevent.h>
#include <QApplication>
#include <QTest>

namespace grip3d::test {
namespace {

const QPointingDevice* stylus() {
    static const auto* device =
        new QPointingDevice(QStringLiteral("pen"), 7, QInputDevice::DeviceType::Stylus,
                            QPointingDevice::PointerType::Pen, QInputDevice::Capability::Position, 1, 3, {}, {}, qApp);
    return device;
}

// The widget and the manipulator have the same edit signals.
template <typename Source>
void recordEdits(SignalLog& log, Source& source, QObject* lifetime) {
    const auto record = [&](auto signal, char letter, auto& place) {
        QObject::connect(&source, signal, lifetime, [&log, letter, &place](const std::decay_t<decltype(place)>& value) {
            log.order += letter;
            place = value;
        });
    };
    QObject::connect(&source, &Source::started, lifetime, [&log] { log.motion = {}; });
    record(&Source::started, '(', log.edit);
    record(&Source::translating, 't', log.motion.translation);
    record(&Source::rotated, 'r', log.motion.rotation);
    record(&Source::scaled, 's', log.motion.scale);
    record(&Source::finished, ')', log.edit);
    QObject::connect(&source, &Source::canceled, lifetime, [&log] { log.order += 'x'; });
}

}  // namespace

void SignalLog::listenTo(ManipulatorWidget& widget, QObject* lifetime) {
    recordEdits(*this, widget, lifetime);
    QObject::connect(&widget, &ManipulatorWidget::statusChanged, lifetime,
                     [this](const QString& text) { status = text; });
}

void SignalLog::listenTo(ViewController& view) {
    recordEdits(*this, *view.manipulator(), &view);
    QObject::connect(&view, &ViewController::statusChanged, &view, [this](const QString& text) { status = text; });
}

std::string SignalLog::outline() const {
    std::string letters = order;
    letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
    return letters;
}

bool Hand::send(QEvent&& event) {
    return QCoreApplication::sendEvent(m_target, &event) && event.isAccepted();
}

void Hand::mouse(QEvent::Type type, Qt::MouseButton button) {
    send(QMouseEvent(type, m_pointer, m_pointer, button, m_buttons, m_modifiers));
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

bool Hand::stroke(int key, Qt::KeyboardModifiers modifiers, const QString& text) {
    const bool taken = send(QKeyEvent(QEvent::KeyPress, key, modifiers, text));
    send(QKeyEvent(QEvent::KeyRelease, key, modifiers, text));
    return taken;
}

bool Hand::key(Qt::Key key) {
    return stroke(key, m_modifiers, key < 0x80 ? QString(QChar(int(key)).toLower()) : QString());
}

void Hand::type(const QString& text) {
    for (const QChar letter : text)
        stroke(letter == u'\n'   ? int(Qt::Key_Return)
               : letter == u'\t' ? int(Qt::Key_Tab)
                                 : int(letter.toUpper().unicode()),
               letter.isUpper() ? m_modifiers | Qt::ShiftModifier : m_modifiers, letter);
}

void Hand::hold(Qt::KeyboardModifiers modifiers) {
    for (const auto& [modifier, key] :
         {std::pair(Qt::ShiftModifier, Qt::Key_Shift), std::pair(Qt::ControlModifier, Qt::Key_Control),
          std::pair(Qt::AltModifier, Qt::Key_Alt)}) {
        if (modifiers.testFlag(modifier) == m_modifiers.testFlag(modifier))
            continue;
        send(QKeyEvent(modifiers.testFlag(modifier) ? QEvent::KeyPress : QEvent::KeyRelease, key, m_modifiers));
        m_modifiers ^= modifier;
    }
}

void Hand::wheel(double notches) {
    // As Qt does, Alt swaps the axes.
    const QPoint delta(0, qRound(120 * notches));
    send(QWheelEvent(m_pointer, m_pointer, {}, m_modifiers.testFlag(Qt::AltModifier) ? delta.transposed() : delta,
                     m_buttons, m_modifiers, Qt::NoScrollPhase, false));
}

void Hand::loseFocus() {
    send(QFocusEvent(QEvent::FocusOut, Qt::ActiveWindowFocusReason));
}

void Hand::pen(QEvent::Type type, QPointF position, Qt::MouseButton button, Qt::MouseButtons buttons) {
    send(QTabletEvent(type, stylus(), position, position, buttons ? 0.5 : 0, 0, 0, 0, 0, 0, m_modifiers, button,
                      buttons));
}

void Hand::gesture(Qt::NativeGestureType type, double value) {
    const auto* widget = qobject_cast<const QWidget*>(m_target);
    send(QNativeGestureEvent(type, QPointingDevice::primaryPointingDevice(), 2, m_pointer, m_pointer,
                             widget ? widget->mapToGlobal(m_pointer) : m_pointer, value, {}));
}

Stage::Stage() : Hand(&widget), Viewer(*widget.viewController()) {
    widget.resize(1280, 720);
    widget.setAnimationDuration(0);
    widget.setUndoStack(&undoStack);
    widget.cameraController()->lookAt({7, -10, 6}, Vec::Zero());
    log.listenTo(widget, &widget);
}

void Stage::show(QSize size) {
    // Away from the real pointer, whose events would mix with ours.
    QCursor::setPos(1900, 1190);
    widget.resize(size);
    widget.show();
    if (!QTest::qWaitForWindowExposed(&widget))
        throw std::runtime_error("the window was not shown");
}

ObjectId Viewer::addBox(const Vec& position, const Vec& size, ObjectId parent) {
    return scene.add(Mesh::box(size), {position}, parent);
}

Vec Viewer::fromPivot(const Vec& direction, double pixels) const {
    const Vec pivot = manipulator.pivotPoint().value();
    return pivot + direction * pixels * camera().pixelSizeAt(camera().depthOf(pivot));
}

QPointF Viewer::find(GizmoHandle handle) const {
    const QPointF middle = onScreen(manipulator.pivotPoint().value());
    QList<QPointF> inside;
    for (int y = -234; y <= 234; y += 6) {
        for (int x = -234; x <= 234; x += 6) {
            if (m_view.handleAt(middle + QPointF(x, y)) == handle)
                inside.append(middle + QPointF(x, y));
        }
    }
    if (inside.isEmpty())
        throw std::runtime_error("the handle is not shown");
    const auto company = [&](QPointF place) {
        return std::count_if(inside.begin(), inside.end(), [&](QPointF other) { return distance(place, other) < 10; });
    };
    return *std::max_element(inside.begin(), inside.end(),
                             [&](QPointF a, QPointF b) { return company(a) < company(b); });
}

}  // namespace grip3d::test
