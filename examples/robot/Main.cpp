// A six-joint arm that can be dragged by any link, with a safety zone, a target frame and a path that leads to it.
#include <grip3d/FrameHandle.h>
#include <grip3d/ManipulatorWidget.h>
#include <grip3d/PointHandle.h>

#include <QAction>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QUndoStack>

namespace {

using Eigen::Vector3d;
using grip3d::Mesh;

struct Link {
    const char* name;
    Vector3d axis;
    double minimum, maximum, start;
    double radius, length;
};

// Each link is a hub about its joint's axis and a tube up to the next joint. Returns the jointed objects.
QList<grip3d::ObjectId> addArm(grip3d::Scene& scene) {
    const std::array<Link, 6> links{{{"Base", Vector3d::UnitZ(), -400, 400, -25, 80, 150},
                                     {"Shoulder", Vector3d::UnitY(), -100, 100, 10, 58, 400},
                                     {"Elbow", Vector3d::UnitY(), -150, 150, 70, 46, 200},
                                     {"Forearm", Vector3d::UnitZ(), -190, 190, 0, 36, 160},
                                     {"Wrist", Vector3d::UnitY(), -120, 120, 45, 30, 90},
                                     {"Flange", Vector3d::UnitZ(), -720, 720, 0, 26, 30}}};
    QList<grip3d::ObjectId> joints;
    grip3d::ObjectId parent = scene.add(Mesh::cylinder(130, 40), {{0, 0, 20}});
    scene.setColor(parent, QColor(70, 76, 86));
    double height = 40;
    for (const Link& link : links) {
        const grip3d::Quat upright(Eigen::AngleAxisd(std::acos(link.axis.z()), Vector3d::UnitX()));
        parent = scene.add(Mesh(), {{0, 0, std::exchange(height, link.length)}}, parent);
        const double width = link.axis.z() == 0 ? 2.6 * link.radius : 0.5 * link.radius;
        scene.setColor(scene.add(Mesh::cylinder(1.2 * link.radius, width), {{0, 0, 0}, upright}, parent),
                       QColor(50, 110, 180));
        scene.setColor(scene.add(Mesh::cylinder(link.radius, link.length), {{0, 0, link.length / 2}}, parent),
                       QColor(215, 219, 226));
        scene.setName(parent, link.name);
        scene.setJoint(parent, grip3d::Joint{grip3d::Joint::Kind::Hinge, link.axis, link.minimum, link.maximum});
        scene.setJointValue(parent, link.start);
        joints.append(parent);
    }
    for (const double side : {-20.0, 20.0})
        scene.setColor(scene.add(Mesh::box({22, 10, 70}), {{0, side, 65}}, parent), QColor(70, 76, 86));
    return joints;
}

void addSafetyZone(grip3d::Scene& scene) {
    const grip3d::ObjectId zone = scene.add(Mesh::box({260, 240, 280}), {{640, -330, 140}});
    scene.setColor(zone, QColor(225, 60, 50));
    scene.setOpacity(zone, 0.25);
    scene.setLabel(zone, "Safety zone");
    scene.setPickable(zone, false);
}

QDoubleSpinBox* spinBoxFor(grip3d::Scene& scene, grip3d::ObjectId joint) {
    auto* box = new QDoubleSpinBox;
    box->setRange(scene.joint(joint)->minimum, scene.joint(joint)->maximum);
    box->setSuffix("°");
    box->setKeyboardTracking(false);
    const auto show = [&scene, joint, box] {
        const QSignalBlocker quiet(box);
        box->setValue(scene.jointValue(joint));
    };
    show();
    QObject::connect(&scene, &grip3d::Scene::previewChanged, box, show);
    QObject::connect(&scene, &grip3d::Scene::objectsChanged, box, show);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, &scene,
                     [&scene, joint](double value) { scene.setJointValue(joint, value); });
    return box;
}

}  // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QUndoStack undoStack;
    QWidget window;
    auto* view = new grip3d::ManipulatorWidget;
    auto* form = new QFormLayout;
    auto* columns = new QHBoxLayout(&window);
    columns->addWidget(view, 1);
    columns->addLayout(form);
    view->setTool(grip3d::DirectTool);
    view->setDirectChannels(grip3d::MoveChannel);
    view->setUndoStack(&undoStack);
    window.addActions({undoStack.createUndoAction(&window), undoStack.createRedoAction(&window)});
    window.actions()[0]->setShortcut(QKeySequence::Undo);
    window.actions()[1]->setShortcut(QKeySequence::Redo);

    grip3d::Scene& scene = *view->scene();
    const QList<grip3d::ObjectId> joints = addArm(scene);
    addSafetyZone(scene);
    for (const grip3d::ObjectId joint : joints)
        form->addRow(scene.name(joint), spinBoxFor(scene, joint));

    grip3d::FrameHandle target(grip3d::Transform{{900, 380, 80}});
    target.setLabel("Target");
    view->addHandle(&target);

    std::array<grip3d::PointHandle, 3> path{grip3d::PointHandle({620, -170, 420}), grip3d::PointHandle({660, 0, 640}),
                                            grip3d::PointHandle({760, 250, 600})};
    for (grip3d::PointHandle& point : path) {
        point.setColor(view->theme().selection);
        view->addHandle(&point);
    }

    const grip3d::ObjectId line = scene.add(Mesh());
    scene.setColor(line, view->theme().selection);
    scene.setPickable(line, false);
    const auto drawPath = [&] {
        scene.setMesh(line,
                      Mesh::polyline({path[0].value(), path[1].value(), path[2].value(), target.value().position}));
    };
    drawPath();
    QObject::connect(&target, &grip3d::FrameHandle::valueChanged, drawPath);
    for (const grip3d::PointHandle& point : path)
        QObject::connect(&point, &grip3d::PointHandle::valueChanged, drawPath);

    view->cameraController()->lookAt({1050, -1500, 950}, {480, 60, 300});
    window.setWindowTitle("Robot arm");
    window.resize(1100, 700);
    window.show();
    return QApplication::exec();
}
