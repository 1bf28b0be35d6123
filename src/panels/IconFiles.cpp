#include "panels/IconFiles.h"

#include <QResource>

// Makes the linker keep the resources of a static library. The macro works only outside a namespace.
static void registerIconResources() {
    Q_INIT_RESOURCE(grip3d_icons);
}

namespace grip3d {
namespace {

const char* iconFileName(Icon subject) {
    switch (subject) {
    case Icon::Select: return "select";
    case Icon::Move: return "move";
    case Icon::Rotate: return "rotate";
    case Icon::Scale: return "scale";
    case Icon::Combined: return "combined";
    case Icon::Resize: return "resize";
    case Icon::Drag: return "drag";
    case Icon::WorldAxes: return "world-axes";
    case Icon::LocalAxes: return "local-axes";
    case Icon::ParentAxes: return "parent-axes";
    case Icon::ViewAxes: return "view-axes";
    case Icon::CustomAxes: return "custom-axes";
    case Icon::Center: return "center";
    case Icon::ActiveOrigin: return "active-origin";
    case Icon::OwnOrigins: return "own-origins";
    case Icon::CustomPoint: return "custom-point";
    case Icon::PickPoint: return "pick-point";
    case Icon::Magnet: return "magnet";
    case Icon::Vertex: return "vertex";
    case Icon::Edge: return "edge";
    case Icon::Face: return "face";
    case Icon::Grid: return "grid";
    case Icon::AlignToFace: return "align-to-face";
    case Icon::Perspective: return "perspective";
    case Icon::Orthographic: return "orthographic";
    case Icon::Mouse: return "mouse";
    case Icon::Front: return "front";
    case Icon::Back: return "back";
    case Icon::Left: return "left";
    case Icon::Right: return "right";
    case Icon::Top: return "top";
    case Icon::Bottom: return "bottom";
    case Icon::Isometric:
    case Icon::Box: return "box";
    case Icon::FitAll: return "fit-all";
    case Icon::FitSelection: return "fit-selection";
    case Icon::Fly: return "fly";
    case Icon::SelectAll: return "select-all";
    case Icon::DropToGround: return "drop-to-ground";
    case Icon::LayFlat: return "lay-flat";
    case Icon::Duplicate: return "duplicate";
    case Icon::Delete: return "delete";
    case Icon::Group: return "group";
    case Icon::Ungroup: return "ungroup";
    case Icon::Visible: return "visible";
    case Icon::Hidden: return "hidden";
    case Icon::Locked: return "locked";
    case Icon::Unlocked: return "unlocked";
    case Icon::Sphere: return "sphere";
    case Icon::Cylinder: return "cylinder";
    case Icon::Cone: return "cone";
    case Icon::Torus: return "torus";
    case Icon::Open: return "open";
    case Icon::Import: return "import";
    case Icon::Save: return "save";
    case Icon::Undo: return "undo";
    case Icon::Redo: return "redo";
    case Icon::ShadedWithEdges: return "shaded-with-edges";
    case Icon::Shaded: return "shaded";
    case Icon::Wireframe: return "wireframe";
    case Icon::XRay: return "x-ray";
    case Icon::Section: return "section";
    case Icon::SnapToMate: return "snap-to-mate";
    case Icon::Mate: return "mate";
    case Icon::Contact: return "contact";
    case Icon::Gap: return "gap";
    case Icon::Measure: return "measure";
    }
    return "";
}

}  // namespace

QByteArray iconSvg(Icon subject) {
    registerIconResources();
    return QResource(QStringLiteral(":/grip3d/icons/%1.svg").arg(QLatin1String(iconFileName(subject))))
        .uncompressedData();
}

}  // namespace grip3d
