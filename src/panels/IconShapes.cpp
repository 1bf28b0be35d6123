#include "panels/IconShapes.h"

namespace grip3d {
namespace {

// Each layer is a list of commands, each a letter with its numbers:
//   L x y x y...          a line through points       P x y x y...     a closed polygon
//   R left top right bottom                           O x y radius     a circle
//   A x y rx ry from span an arc, in degrees          T x y x y...     goes on with the last line or arc
//   C x y x y x y         goes on with a cubic curve  Z                closes it
struct IconShape {
    QByteArray lines, accentLines = {}, accentAreas = {}, wash = {};
};

IconShape shapeOf(Icon subject) {
    const QByteArray cube = "P 12 3 20 7 20 17 12 21 4 17 4 7 L 4 7 12 11 20 7 L 12 11 12 21";
    const QByteArray cubeOutside = "P 12 3 20 7 20 17 12 21 4 17 4 7";
    const QByteArray cabinet = "R 4 9 15 20 L 4 9 9 4 20 4 20 15 15 20 L 15 9 20 4";
    const QByteArray corners = "L 3 8 3 3 8 3 L 16 3 21 3 21 8 L 21 16 21 21 16 21 L 8 21 3 21 3 16";
    const QByteArray pair = "R 3 13 11 21 R 13 3 21 11";
    const QByteArray ground = "L 3 21 21 21";
    const QByteArray sheet = "R 5 5 19 19";
    const QByteArray folder = "P 3 5 9 5 11 8 21 8 21 19 3 19";
    const QByteArray horseshoe = "L 4 4 4 12 C 4 23 20 23 20 12 T 20 4 15 4 15 12 C 15 16.5 9 16.5 9 12 T 9 4 Z";
    // A face that the cabinet shows is solid; one that it hides is a wash with an outline.
    const auto nearFace = [&](const QByteArray& face) { return IconShape{cabinet, face, face}; };
    const auto farFace = [&](const QByteArray& face) { return IconShape{cabinet, face, "", face}; };
    const auto solid = [&](const QByteArray& outside, const QByteArray& inside) {
        return IconShape{outside + ' ' + inside, "", "", outside};
    };
    switch (subject) {
    case Icon::Select: return solid("P 6 3 19 14 13 14.5 16 20.5 13.5 21.5 10.5 15.5 6 19.5", "");
    case Icon::Move:
        return {"L 12 5 12 19 L 5 12 19 12", "",
                "P 12 1 15.5 6 8.5 6 P 12 23 8.5 18 15.5 18 P 1 12 6 8.5 6 15.5 P 23 12 18 15.5 18 8.5"};
    case Icon::Rotate: return {"A 12 12 8 8 45 290 O 12 12 0.8", "", "P 21.5 10 14 8.5 20.5 2.5"};
    case Icon::Scale:
        return {"R 3 13 11 21 L 3 9 3 3 9 3 L 21 15 21 21 15 21", "L 11 13 18 6", "P 22 2 21 10 14 3", "R 3 13 11 21"};
    case Icon::Combined: return {"L 6 6 6 18 18 18", "A 6 18 9 9 18 54", "P 6 1 9.5 7 2.5 7 R 17 15 23 21"};
    case Icon::Resize:
        return {sheet, "", "R 2.5 2.5 7.5 7.5 R 16.5 2.5 21.5 7.5 R 2.5 16.5 7.5 21.5 R 16.5 16.5 21.5 21.5"};
    case Icon::Drag:
        return solid(
            "L 8 13 8 6 C 8 4 11 4 11 6 T 11 4.5 C 11 2.5 14 2.5 14 4.5 T 14 6 C 14 4 17 4 17 6 T 17 8 "
            "C 17 6 20 6 20 8 T 20 15 C 20 23 10 22.5 7.5 18.5 T 3.5 13 C 3 11 5.5 10.5 8 14 Z",
            "L 11 6 11 11 L 14 6 14 11 L 17 8 17 11");
    case Icon::WorldAxes: return {"O 12 12 9", "A 12 12 4 8.5 0 360 L 3.5 12 20.5 12"};
    case Icon::LocalAxes: return {"L 5 12 13 9 16 17", "L 2.5 5 8 20 22 14.75", "O 8 20 2", "P 8 20 5 12 13 9 16 17"};
    case Icon::ParentAxes: return {"L 7 11 7 18 14 18 R 14 14 21 21", "R 3 3 11 11", "", "R 3 3 11 11"};
    case Icon::ViewAxes: return {"R 3 4 21 17 L 8 21 16 21 L 12 17 12 21", "L 9 7 9 13 16 13"};
    case Icon::CustomAxes: return {"L 10 14 10 3 L 10 14 21 17 L 10 14 3 20", "", "O 10 14 2.8"};
    case Icon::Center: return {"R 3 15 9 21 R 15 3 21 9", "", "O 12 12 2.8"};
    case Icon::ActiveOrigin: return {pair, "", "O 13 11 3", "R 13 3 21 11"};
    case Icon::OwnOrigins: return {pair, "", "O 7 17 2.2 O 17 7 2.2"};
    case Icon::CustomPoint: return {"O 12 12 7 L 12 2 12 7 L 12 17 12 22 L 2 12 7 12 L 17 12 22 12", "", "O 12 12 2.5"};
    case Icon::PickPoint: return {"P 11 11 21 15 16.5 16.5 15 21", "A 9 9 6 6 -10 290", "O 9 9 2.2"};
    case Icon::Magnet: return {horseshoe, "", "R 3.25 3.25 9.75 8.5 R 14.25 3.25 20.75 8.5"};
    case Icon::Vertex: return {cube, "", "O 12 11 3.5"};
    case Icon::Edge: return {cube, "", "R 10 10 14 22"};
    case Icon::Face: return {cube, "", "P 12 11 20 7 20 17 12 21"};
    case Icon::Grid: return {"L 8 3 8 21 L 16 3 16 21 L 3 8 21 8 L 3 16 21 16", "", "O 16 8 3.2"};
    case Icon::AlignToFace: return {"P 3 21 21 21 21 11", "P 8 15 5 9 12 5 15 11", "", "P 8 15 5 9 12 5 15 11"};
    case Icon::Perspective: return solid("P 8 5 16 5 22 19 2 19", "L 12 5 12 19 L 6 10.5 18 10.5");
    case Icon::Orthographic: return solid("R 4 5 20 19", "L 12 5 12 19 L 4 12 20 12");
    case Icon::Mouse: return {"L 6 9 6 15 C 6 23 18 23 18 15 T 18 9 C 18 1 6 1 6 9", "", "R 10.75 6 13.25 12"};
    case Icon::Front: return nearFace("R 4 9 15 20");
    case Icon::Back: return farFace("R 9 4 20 15");
    case Icon::Left: return farFace("P 4 9 9 4 9 15 4 20");
    case Icon::Right: return nearFace("P 15 9 20 4 20 15 15 20");
    case Icon::Top: return nearFace("P 4 9 9 4 20 4 15 9");
    case Icon::Bottom: return farFace("P 4 20 9 15 20 15 15 20");
    case Icon::Isometric:
    case Icon::Box: return {cube, "", "", cubeOutside};
    case Icon::FitAll: return {corners, "", "R 7 11 12 17 O 15 9.5 2.8"};
    case Icon::FitSelection: return {corners, "R 8 8 16 16", "", "R 8 8 16 16"};
    case Icon::Fly: return solid("P 3 11 21 3 15 21 11 13", "L 11 13 21 3");
    case Icon::SelectAll:
        return {corners + " L 11 3 13 3 L 11 21 13 21 L 3 11 3 13 L 21 11 21 13", "L 8 12 11 15 16 9"};
    case Icon::DropToGround: return {ground + " R 7 3 17 10", "L 12 11 12 15", "P 8 14 16 14 12 19.5", "R 7 3 17 10"};
    case Icon::LayFlat:
        return {ground + " P 9 19 3 15 9 5 15 9", "A 12 17 8 9 15 35", "P 17 14 23 14 20 19.5", "P 9 19 3 15 9 5 15 9"};
    case Icon::Duplicate: return {"L 6 15 3 15 3 3 15 3 15 6", "R 9 9 21 21", "", "R 9 9 21 21"};
    case Icon::Delete: return {"L 4 6 20 6 L 9 6 9 3 15 3 15 6 L 6 6 7 21 17 21 18 6", "L 10 10 10 17 L 14 10 14 17"};
    case Icon::Group: return {"R 3 3 21 21", "", "R 6 6 12 12 O 14.8 14.8 3.3"};
    case Icon::Ungroup: return {"L 15 3 21 3 21 9 L 3 15 3 21 9 21", "", "R 3 3 11 11 O 17 17 4.4"};
    case Icon::Visible: return {"L 2 12 C 7 3.5 17 3.5 22 12 C 17 20.5 7 20.5 2 12 O 12 12 3"};
    case Icon::Hidden: return {"L 3 10 C 8 17 16 17 21 10 L 12 15.5 12 19 L 6.5 13.5 4.5 16.5 L 17.5 13.5 19.5 16.5"};
    case Icon::Locked: return solid("R 5 11 19 21", "L 8 11 8 7 C 8 2 16 2 16 7 T 16 11 L 12 15 12 17");
    case Icon::Unlocked: return {"R 5 11 19 21 L 8 11 8 7 C 8 2 15 2 16 6"};
    case Icon::Sphere: return solid("O 12 12 9", "A 12 12 9 3.5 180 180");
    case Icon::Cylinder: return solid("A 12 6 7 3 0 180 T 5 18 C 5 22 19 22 19 18 Z", "A 12 6 7 3 180 180");
    case Icon::Cone: return solid("A 12 18 8 3 170 200 T 12 3 Z", "");
    case Icon::Torus: return solid("A 12 12 10 7 0 360 A 12 11.5 4.5 2 0 360", "");
    case Icon::Open: return solid(folder, "");
    case Icon::Import: return {folder, "L 12 11 12 16 L 9.5 13.5 14.5 13.5"};
    case Icon::Save: return {"P 4 4 17 4 20 7 20 20 4 20 L 8 4 8 9 15 9 15 4", "R 8 14 16 20", "", "R 8 14 16 20"};
    case Icon::Undo: return {"L 8 9 14 9 C 22 9 22 19 14 19 T 9 19", "", "P 3 9 9 4 9 14"};
    case Icon::Redo: return {"L 16 9 10 9 C 2 9 2 19 10 19 T 15 19", "", "P 21 9 15 4 15 14"};
    }
    return {""};
}

void trace(QPainterPath& path, char command, const QList<double>& n) {
    QPolygonF points;
    for (qsizetype i = 0; i + 1 < n.size(); i += 2)
        points.append({n[i], n[i + 1]});
    switch (command) {
    case 'L': path.addPolygon(points); break;
    case 'P': path.addPolygon(points); [[fallthrough]];
    case 'Z': path.closeSubpath(); break;
    case 'R': path.addRect({points[0], points[1]}); break;
    case 'O': path.addEllipse(points[0], n[2], n[2]); break;
    case 'C': path.cubicTo(points[0], points[1], points[2]); break;
    case 'A': {
        const QRectF box(points[0] - points[1], points[0] + points[1]);
        path.arcMoveTo(box, n[4]);
        path.arcTo(box, n[4], n[5]);
        break;
    }
    default:
        for (const QPointF& point : points)
            path.lineTo(point);
    }
}

QPainterPath traced(const QByteArray& commands) {
    QPainterPath path;
    const QList<QByteArray> words = commands.simplified().split(' ');
    for (auto word = words.begin(); word != words.end() && !word->isEmpty();) {
        const char command = (word++)->front();
        QList<double> numbers;
        while (word != words.end() && word->front() < 'A')
            numbers.append((word++)->toDouble());
        trace(path, command, numbers);
    }
    return path;
}

}  // namespace

IconLayers layersOf(Icon subject) {
    const IconShape shape = shapeOf(subject);
    return {traced(shape.wash), traced(shape.lines), traced(shape.accentLines), traced(shape.accentAreas)};
}

}  // namespace grip3d
