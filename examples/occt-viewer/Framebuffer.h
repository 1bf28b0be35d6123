// Lets Open CASCADE draw in an OpenGL context that Qt owns. Their OpenGL headers cannot be included in one file.
#pragma once

#include <Aspect_NeutralWindow.hxx>
#include <V3d_View.hxx>

Handle(Graphic3d_GraphicDriver) createEmbeddedDriver();
void attachToCurrentContext(V3d_View& view, const Handle(Aspect_NeutralWindow)& window);
void drawIntoBoundFramebuffer(V3d_View& view);
