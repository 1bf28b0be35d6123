#pragma once

#include "render/Renderer.h"

#include <grip3d/ManipulatorWidget.h>

#include <QElapsedTimer>
#include <QTimer>

namespace grip3d {

/// Draws what a ViewController shows into an OpenGL widget. It owns the Renderer, which lives as long as the widget's
/// context does.
class SceneCanvas {
public:
    SceneCanvas(QOpenGLWidget& widget, ViewController& controller);
    ~SceneCanvas();
    Q_DISABLE_COPY_MOVE(SceneCanvas)

    void initialize();
    void paint();
    QImage renderImage(QSize size, ImageBackground background);
    /// Call it when something else may have drawn into the widget's framebuffer.
    void invalidateFramebuffer() { m_contents = Contents::Unknown; }
    void setPaintHook(ManipulatorWidget::PaintHook hook, ManipulatorWidget::PaintStage stage);

    bool gridVisible = true;
    int samples = 4;
    /// True during a paint event. A frame that the host grabs is never taken for a step of its animation.
    bool isPaintingScreen = false;

private:
    /// Returns a frame of the scene at rest, without hover or hooks.
    Frame frameOf(const Camera& camera, QSize pixels) const;
    void watchScene();
    void destroyRenderer();

    QOpenGLWidget& m_widget;
    ViewController& m_controller;
    ManipulatorWidget::PaintHook m_paintBefore, m_paintAfter;
    Contents m_contents = Contents::Unknown;
    QElapsedTimer m_sinceLastFrame;
    IdleTime m_idleTime{};
    QTimer m_refine;  // asks for a frame in full detail once motion has stopped
    std::shared_ptr<SceneData> m_scene;
    SlotSet m_dirty;
    QMetaObject::Connection m_contextConnection;
    std::unique_ptr<Renderer> m_renderer;
};

}  // namespace grip3d
