#pragma once

#include <AIS_InteractiveContext.hxx>
#include <AIS_Shape.hxx>
#include <AIS_ViewController.hxx>
#include <Aspect_NeutralWindow.hxx>
#include <V3d_View.hxx>

#include <Eigen/Geometry>
#include <QOpenGLWidget>

/// Open CASCADE's viewer, camera and mouse navigation in a plain QOpenGLWidget. It knows nothing of Grip3D.
class OcctView : public QOpenGLWidget {
public:
    OcctView();
    ~OcctView() override;
    Q_DISABLE_COPY_MOVE(OcctView)

    using Placement = Eigen::Transform<double, 3, Eigen::Affine, Eigen::DontAlign>;

    Handle(AIS_Shape) display(const TopoDS_Shape& shape, const Placement& placement);
    void place(const Handle(AIS_Shape)& shape, const Placement& placement);
    void setHighlighted(const Handle(AIS_Shape)& shape, bool highlighted);
    V3d_View& view() const { return *m_view; }

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override { navigate(*event); }
    void mouseMoveEvent(QMouseEvent* event) override { navigate(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { navigate(*event); }
    void wheelEvent(QWheelEvent* event) override;

private:
    void navigate(const QMouseEvent& event);
    Graphic3d_Vec2i toPixels(QPointF position) const;

    Handle(AIS_InteractiveContext) m_context;
    Handle(V3d_View) m_view;
    Handle(Aspect_NeutralWindow) m_window = new Aspect_NeutralWindow;
    AIS_ViewController m_navigation;
};
