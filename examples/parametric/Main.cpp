// A block with a hole and a sloping top. The host owns the parameters, and makes a new mesh whenever one changes.
#include <grip3d/AngleHandle.h>
#include <grip3d/LengthHandle.h>

#include "ui_Form.h"

#include <QAction>
#include <QApplication>
#include <QUndoStack>
#include <QtMath>
#include <numbers>

namespace {

using Eigen::Vector3d;

enum Face : quint32 { Right, Back, Left, Front, Top, Bottom, Hole };

// `reach` is the distance of each flat face from the origin.
grip3d::Mesh blockOf(const std::array<double, 6>& reach, double radius, double slope) {
    std::vector<Vector3d> vertices;
    std::vector<quint32> indices, faces;
    const auto triangle = [&](Face face, std::initializer_list<Vector3d> corners) {
        for (const Vector3d& corner : corners) {
            indices.push_back(quint32(vertices.size()));
            vertices.push_back(corner);
        }
        faces.push_back(face);
    };
    const auto low = [&](QPointF p) { return Vector3d(p.x(), p.y(), -reach[Bottom]); };
    const auto high = [&](QPointF p) {
        return Vector3d(p.x(), p.y(), reach[Top] + p.x() * qTan(qDegreesToRadians(slope)));
    };
    const auto caps = [&](QPointF a, QPointF b, QPointF c) {
        triangle(Top, {high(a), high(b), high(c)});
        triangle(Bottom, {low(c), low(b), low(a)});
    };
    const auto wall = [&](Face face, QPointF a, QPointF b) {
        triangle(face, {low(a), low(b), high(b)});
        triangle(face, {low(a), high(b), high(a)});
    };
    const auto rim = [&](int i) {
        return QPointF(qCos(i % 64 * std::numbers::pi / 32), qSin(i % 64 * std::numbers::pi / 32)) * radius;
    };
    const std::array<QPointF, 4> corners{{{reach[Right], reach[Back]},
                                          {-reach[Left], reach[Back]},
                                          {-reach[Left], -reach[Front]},
                                          {reach[Right], -reach[Front]}}};
    for (int side = 0; side < 4; ++side) {
        wall(Face(side), corners[(side + 3) % 4], corners[side]);
        caps(corners[(side + 3) % 4], corners[side], rim(16 * side));
        for (int i = 16 * side; i < 16 * side + 16; ++i) {
            caps(rim(i + 1), rim(i), corners[side]);
            wall(Hole, rim(i + 1), rim(i));
        }
    }
    return grip3d::Mesh::fromTriangles(vertices, indices, faces);
}

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QUndoStack undoStack;
    QWidget window;
    Ui::Form ui;
    ui.setupUi(&window);
    ui.view->setUndoStack(&undoStack);
    window.addActions({undoStack.createUndoAction(&window), undoStack.createRedoAction(&window)});
    window.actions()[0]->setShortcut(QKeySequence::Undo);
    window.actions()[1]->setShortcut(QKeySequence::Redo);
    grip3d::Scene& scene = *ui.view->scene();
    const grip3d::ObjectId block = scene.add(grip3d::Mesh());

    grip3d::LengthHandle radius({0, 0, 0}, {0, 1, 0});
    radius.setLabel("Radius");
    radius.bind(ui.radius, "value");
    ui.view->addHandle(&radius);

    grip3d::AngleHandle slope({0, 0, 0}, {0, -1, 0}, {1, 0, 0});
    slope.setLabel("Slope");
    slope.bind(ui.slope, "value");
    ui.view->addHandle(&slope);

    // Each flat face has an arrow, which shows while the face is selected.
    const std::array<Vector3d, 6> normals{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    std::array<grip3d::LengthHandle*, 6> pulls{};
    const auto rebuild = [&] {
        std::array<double, 6> reach{};
        std::ranges::transform(pulls, reach.begin(), &grip3d::LengthHandle::value);
        scene.setMesh(block, blockOf(reach, radius.value(), slope.value()));
        radius.setLine({0, 0, reach[Top]}, radius.direction());
        slope.setCircle({0, -reach[Front], reach[Top]}, slope.axis(), {-reach[Left] - 15, 0, 0});
        for (const Face face : {Right, Back, Left, Front})
            pulls[face]->setLine({0, 0, (reach[Top] - reach[Bottom]) / 2}, normals[face]);
    };
    for (const Face face : {Right, Back, Left, Front, Top, Bottom}) {
        pulls[face] = new grip3d::LengthHandle({0, 0, 0}, normals[face], &window);
        pulls[face]->setLabel("Distance");
        pulls[face]->setRange(face == Bottom ? 0 : 30, 80);
        pulls[face]->setValue(face == Bottom ? 0 : face == Right || face == Left ? 50 : 35);
        pulls[face]->setVisible(false);
        ui.view->addHandle(pulls[face]);
        QObject::connect(pulls[face], &grip3d::LengthHandle::valueChanged, &radius, rebuild);
        QObject::connect(&scene, &grip3d::Scene::selectedElementsChanged, &radius, [&, face] {
            pulls[face]->setVisible(scene.selectedElements().contains({block, grip3d::Element::Kind::Face, face}));
        });
    }
    QObject::connect(&radius, &grip3d::LengthHandle::valueChanged, rebuild);
    QObject::connect(&slope, &grip3d::AngleHandle::valueChanged, rebuild);
    rebuild();

    ui.view->cameraController()->lookAt({110, -160, 130}, {0, 0, 15});
    window.resize(1100, 700);
    window.show();
    return QApplication::exec();
}
