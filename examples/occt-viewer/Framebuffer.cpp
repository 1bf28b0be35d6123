#include "Framebuffer.h"

#include <Aspect_DisplayConnection.hxx>
#include <OpenGl_Context.hxx>
#include <OpenGl_FrameBuffer.hxx>
#include <OpenGl_GraphicDriver.hxx>

Handle(Graphic3d_GraphicDriver) createEmbeddedDriver() {
    // Qt's context refers to this connection once Open CASCADE has drawn, so it must outlive the widget.
    static const Handle(Aspect_DisplayConnection) display = new Aspect_DisplayConnection;
    auto* driver = new OpenGl_GraphicDriver(display, false);
    driver->ChangeOptions().buffersNoSwap = true;
    driver->ChangeOptions().buffersOpaqueAlpha = true;
    driver->ChangeOptions().useSystemBuffer = false;
    // Qt's framebuffer is not sRGB.
    driver->ChangeOptions().sRGBDisable = true;
    return driver;
}

void attachToCurrentContext(V3d_View& view, const Handle(Aspect_NeutralWindow)& window) {
    const Handle(OpenGl_Context) current = new OpenGl_Context;
    current->Init();
    view.SetWindow(window, current->RenderingContext());
}

void drawIntoBoundFramebuffer(V3d_View& view) {
    const Handle(OpenGl_Context) context =
        Handle(OpenGl_GraphicDriver)::DownCast(view.Viewer()->Driver())->GetSharedContext();
    if (context->DefaultFrameBuffer().IsNull())
        context->SetDefaultFrameBuffer(new OpenGl_FrameBuffer);
    context->DefaultFrameBuffer()->InitWrapper(context);
}
