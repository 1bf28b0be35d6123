// Faces, edges and vertices in a view: finding them under the pointer, and marking them.
#pragma once

#include "interaction/input/Contexts.h"
#include "overlay/Overlay.h"
#include "scene/SceneShapes.h"

namespace grip3d {

/// The kind of element that the view selects, or nothing if it selects objects.
std::optional<Element::Kind> selectedKind(const ViewContext& context);

std::optional<Element> elementAt(const ViewContext& context, QPointF position, Element::Kind kind, Device device);

/// Draws edges, vertices and the outlines of faces. A renderer fills the faces, since that needs depth.
void drawElements(Overlay& overlay, const ViewContext& context, const QList<Element>& elements, const QColor& color);
/// Draws a point, a line, a circle, or the outline of a patch on its object as that is shown.
void drawShape(Overlay& overlay, const ViewContext& context, const ShapeOnMesh& shape, const QColor& color);

}  // namespace grip3d
