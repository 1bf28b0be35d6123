#pragma once

#include "widget/SceneCanvas.h"

#include <QContextMenuEvent>

namespace grip3d {

/// A request for the host's menu that follows a click, as opposed to those that Qt sends for any right button.
class ClickedMenuEvent : public QContextMenuEvent {
public:
    ClickedMenuEvent(QPoint position, QPoint onScreen) : QContextMenuEvent(Mouse, position, onScreen) {}
};

/// What a ManipulatorWidget owns. It turns the controller's signals into the widget's.
class ManipulatorWidgetPrivate {
public:
    explicit ManipulatorWidgetPrivate(ManipulatorWidget& widget);

    /// Returns the controller, with the widget's size. A hidden widget gets no resize event until it is shown.
    ViewController& sizedController();
    /// Emits the notify signal of each property whose value has changed.
    void notifyProperties();
    using Fit = void (ViewController::*)();
    void fit(Fit command);
    /// Repeats a fit that was made while the widget was hidden, now that it has its final size.
    void repeatFit();

    ViewController controller;
    SceneCanvas canvas;
    QString openGLError;

private:
    void forwardSignals();

    ManipulatorWidget& m_widget;
    QObject m_connections;
    std::optional<std::pair<Fit, Camera>> m_fitWhenShown;
    QVariantList m_notified;
};

}  // namespace grip3d
