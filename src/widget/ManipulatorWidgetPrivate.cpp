#include "widget/ManipulatorWidgetPrivate.h"

#include "base/Platform.h"
#include "view/ViewControllerPrivate.h"
#include "widget/Accessibility.h"

#include <QMetaProperty>

namespace grip3d {

ManipulatorWidgetPrivate::ManipulatorWidgetPrivate(ManipulatorWidget& widget)
    : canvas(widget, controller), m_widget(widget) {
    controller.setPalette(widget.palette());
    controller.setLocale(widget.locale());
    forwardSignals();
}

void ManipulatorWidgetPrivate::forwardSignals() {
    using Widget = ManipulatorWidget;
    const auto on = [this](const auto* sender, auto signal, auto slot) {
        QObject::connect(sender, signal, &m_connections, slot);
    };
    const auto forward = [this](const auto* sender, auto signal, auto own) {
        QObject::connect(sender, signal, &m_widget, own);
    };
    const Manipulator* manipulator = controller.manipulator();
    const CameraController* camera = controller.cameraController();
    on(manipulator, &Manipulator::finished, [this] { announceValue(m_widget); });
    on(&controller, &ViewController::selectionChanged, [this] { announceValue(m_widget); });
    on(manipulator, &Manipulator::settingsChanged, [this] { notifyProperties(); });
    on(camera, &CameraController::settingsChanged, [this] { notifyProperties(); });
    on(&controller, &ViewController::settingsChanged, [this] { notifyProperties(); });
    on(&controller, &ViewController::updateRequested, [this] { m_widget.update(); });
    on(&controller, &ViewController::cursorChanged, [this](const QCursor& cursor) {
        cursor.shape() == Qt::ArrowCursor ? m_widget.unsetCursor() : m_widget.setCursor(cursor);
    });
    on(&controller, &ViewController::followsPointerChanged, [this](bool follows) {
        ViewControllerPrivate::of(controller).translator.globalOrigin = m_widget.mapToGlobal(QPointF());
        if (follows && m_widget.isVisible() && Platform::current().hasGlobalPointer)
            m_widget.grabMouse();
        else if (QWidget::mouseGrabber() == &m_widget)
            m_widget.releaseMouse();
    });
    on(&controller, &ViewController::contextMenuRequested, [this](const QPointF& position) {
        ClickedMenuEvent event(position.toPoint(), m_widget.mapToGlobal(position.toPoint()));
        QCoreApplication::sendEvent(&m_widget, &event);
    });
    forward(manipulator, &Manipulator::started, &Widget::started);
    forward(manipulator, &Manipulator::translating, &Widget::translating);
    forward(manipulator, &Manipulator::rotated, &Widget::rotated);
    forward(manipulator, &Manipulator::scaled, &Widget::scaled);
    forward(manipulator, &Manipulator::finished, &Widget::finished);
    forward(manipulator, &Manipulator::canceled, &Widget::canceled);
    forward(manipulator, &Manipulator::contactsChanged, &Widget::contactsChanged);
    forward(camera, &CameraController::cameraChanged, &Widget::cameraChanged);
    forward(&controller, &ViewController::statusChanged, &Widget::statusChanged);
    forward(&controller, &ViewController::selectionChanged, &Widget::selectionChanged);
    forward(&controller, &ViewController::selectedElementsChanged, &Widget::selectedElementsChanged);
    forward(&controller, &ViewController::hoverChanged, &Widget::hoverChanged);
    forward(&controller, &ViewController::sceneChanged, &Widget::sceneChanged);
    forward(&controller, &ViewController::bindingsChanged, &Widget::bindingsChanged);
}

ViewController& ManipulatorWidgetPrivate::sizedController() {
    controller.cameraController()->setViewport(m_widget.size());
    return controller;
}

void ManipulatorWidgetPrivate::notifyProperties() {
    const bool isFirst = m_notified.isEmpty();
    const QMetaObject& type = ManipulatorWidget::staticMetaObject;
    for (int i = 0; i < type.propertyCount() - type.propertyOffset(); ++i) {
        const QMetaProperty property = type.property(type.propertyOffset() + i);
        const QVariant value = property.read(&m_widget);
        if (isFirst)
            m_notified.append(value);
        else if (std::exchange(m_notified[i], value) != value)
            property.notifySignal().invoke(
                &m_widget, Qt::DirectConnection,
                QGenericArgument(property.notifySignal().parameterTypeName(0).constData(), value.constData()));
    }
}

void ManipulatorWidgetPrivate::fit(Fit command) {
    (sizedController().*command)();
    if (m_widget.isVisible())
        return;
    controller.cameraController()->finishAnimation();
    m_fitWhenShown = {command, controller.cameraController()->camera()};
}

void ManipulatorWidgetPrivate::repeatFit() {
    const auto pending = std::exchange(m_fitWhenShown, std::nullopt);
    const Camera camera = controller.cameraController()->camera();
    if (!pending || pending->second.eye() != camera.eye() || pending->second.distance() != camera.distance())
        return;
    fit(pending->first);
    controller.cameraController()->finishAnimation();
}

}  // namespace grip3d
