#include "OcctView.h"

#include "Framebuffer.h"

#include <V3d_AmbientLight.hxx>
#include <V3d_DirectionalLight.hxx>

#include <QMouseEvent>
#include <QOpenGLFunctions>

OcctView::OcctView() {
    const Handle(V3d_Viewer) viewer = new V3d_Viewer(createEmbeddedDriver());
    viewer->SetLightOn(new V3d_AmbientLight);
    viewer->SetLightOn(new V3d_DirectionalLight(gp_Dir(0.3, -0.5, -1), Quantity_NOC_WHITE, /*theIsHeadlight=*/true));
    m_context = new AIS_InteractiveContext(viewer);
    m_context->DefaultDrawer()->SetFaceBoundaryDraw(true);
    m_context->DefaultDrawer()->SetFaceBoundaryAspect(new Prs3d_LineAspect(Quantity_NOC_GRAY20, Aspect_TOL_SOLID, 1));

    m_view = viewer->CreateView();
    m_view->SetImmediateUpdate(false);
    m_view->SetBgGradientColors(Quantity_NOC_LIGHTSTEELBLUE2, Quantity_NOC_GRAY95, Aspect_GFM_VER);
    m_view->ChangeRenderingParams().NbMsaaSamples = 4;
    m_view->Camera()->SetProjectionType(Graphic3d_Camera::Projection_Perspective);
    m_view->Camera()->SetFOVy(30);
    m_view->SetProj(V3d_XposYnegZpos);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

OcctView::~OcctView() {
    makeCurrent();
    m_context->RemoveAll(false);
    m_view->Remove();
}

Handle(AIS_Shape) OcctView::display(const TopoDS_Shape& shape, const Placement& placement) {
    Handle(AIS_Shape) shown = new AIS_Shape(shape);
    shown->SetMaterial(Graphic3d_NameOfMaterial_Plastified);
    setHighlighted(shown, false);
    constexpr int notSelectable = -1;
    m_context->Display(shown, AIS_Shaded, notSelectable, false);
    place(shown, placement);
    return shown;
}

void OcctView::place(const Handle(AIS_Shape)& shape, const Placement& placement) {
    const auto& m = placement.matrix();
    gp_Trsf transformation;
    transformation.SetValues(m(0, 0), m(0, 1), m(0, 2), m(0, 3), m(1, 0), m(1, 1), m(1, 2), m(1, 3), m(2, 0), m(2, 1),
                             m(2, 2), m(2, 3));
    m_context->SetLocation(shape, transformation);
}

void OcctView::setHighlighted(const Handle(AIS_Shape)& shape, bool highlighted) {
    shape->Attributes()->SetupOwnShadingAspect();
    shape->Attributes()->ShadingAspect()->SetColor(highlighted ? Quantity_NOC_TAN1 : Quantity_NOC_GRAY65);
    shape->SynchronizeAspects();
}

void OcctView::initializeGL() {
    const Graphic3d_Vec2i pixels = toPixels(QPointF(width(), height()));
    m_window->SetSize(pixels.x(), pixels.y());
    m_window->SetVirtual(true);
    m_window->SetNativeHandle(Aspect_Drawable(window()->winId()));
    attachToCurrentContext(*m_view, m_window);
    m_view->FitAll(0.25, false);
}

void OcctView::paintGL() {
    // A QPainter leaves this off.
    context()->functions()->glEnable(GL_MULTISAMPLE);
    drawIntoBoundFramebuffer(*m_view);
    if (const Graphic3d_Vec2i pixels = toPixels(QPointF(width(), height())); m_window->SetSize(pixels.x(), pixels.y()))
        m_view->MustBeResized();
    m_view->Invalidate();
    m_navigation.FlushViewEvents(m_context, m_view, true);
}

Graphic3d_Vec2i OcctView::toPixels(QPointF position) const {
    const QPoint pixel = (position * devicePixelRatioF()).toPoint();
    return Graphic3d_Vec2i(pixel.x(), pixel.y());
}

void OcctView::navigate(const QMouseEvent& event) {
    const auto held = [&](Qt::MouseButton button, Aspect_VKeyMouse flag) {
        return event.buttons() & button ? flag : 0;
    };
    const Aspect_VKeyMouse buttons = held(Qt::LeftButton, Aspect_VKeyMouse_LeftButton) |
                                     held(Qt::MiddleButton, Aspect_VKeyMouse_MiddleButton) |
                                     held(Qt::RightButton, Aspect_VKeyMouse_RightButton);
    const Graphic3d_Vec2i pixel = toPixels(event.position());
    const bool needsRedraw = event.type() == QEvent::MouseMove
                                 ? m_navigation.UpdateMousePosition(pixel, buttons, Aspect_VKeyFlags_NONE, false)
                                 : m_navigation.UpdateMouseButtons(pixel, buttons, Aspect_VKeyFlags_NONE, false);
    if (needsRedraw && buttons != 0)
        update();
}

void OcctView::wheelEvent(QWheelEvent* event) {
    if (m_navigation.UpdateZoom({toPixels(event->position()), event->angleDelta().y() / 8.0}))
        update();
}
