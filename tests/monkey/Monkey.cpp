#include "monkey/Monkey.h"

#include <QOpenGLFunctions>
#include <QScopedValueRollback>
#include <QTest>

namespace grip3d::test {
namespace {

AffineMatrix committedWorld(const Scene& scene, ObjectId object) {
    AffineMatrix world = AffineMatrix::Identity();
    for (; object != 0; object = scene.parentObject(object))
        world = scene.committedTransform(object).matrix() * world;
    return world;
}

// Repeated scaling flattens some objects so far that rounding alone changes the shape of their children.
bool isTame(const AffineMatrix& world) {
    return world.linear().norm() * world.linear().inverse().norm() < 1e4;
}

void insistOnSameShape(const AffineMatrix& a, const AffineMatrix& b) {
    insist(shapeChange(a, b) < 1e-5, "nothing deforms unless it is scaled");
}

}  // namespace

void insist(bool holds, const char* invariant) {
    if (!holds)
        qFatal("broken: %s", invariant);
}

Monkey::Monkey(unsigned seed) : m_dice(seed), m_origin(m_dice.oneIn(3) ? Vec(1e7, 1e7, 0) : Vec::Zero()) {
    m_meshes = {Mesh::box({2, 3, 1}),
                Mesh::cylinder(1, 2, 12),
                Mesh(),
                Mesh::proxy({-Vec::Ones(), Vec::Ones()}),
                Mesh::polyline({{0, 0, 0}, {2, 0, 0}, {2, 1, 1}}),
                Mesh::points({{1, 0, 0}}),
                Mesh::fromTriangles({{0, 0, 0}, {3, 0, 0}, {0, 3, 0}}, {0, 1, 2})};
    populate(*m_ownScene);
    populate(*m_otherScene);
    m_widget->setUndoStack(&m_undoStack);
    m_widget->resize(320, 240);
    m_widget->cameraController()->lookAt(m_origin + Vec(7, -10, 6), m_origin);
    listen();
    for (int i = 0; i < 2; ++i)
        addValueHandle();
    m_widget->show();
    insist(QTest::qWaitForWindowExposed(m_widget), "the window shows");
    // Frames are drawn when the monkey asks, so that a run is mostly input.
    m_widget->setUpdatesEnabled(false);
    m_fingers = std::make_unique<Fingers>(m_widget);
}

Monkey::~Monkey() {
    m_calm = true;
    m_fingers.reset();
    if (m_dice.oneIn(2))
        m_otherScene.reset();
    if (m_doomed)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    delete m_widget;
    insist(m_open == 0, "each started has ended");
}

void Monkey::populate(Scene& scene) {
    ObjectId parent = 0;
    for (int i = 0; i < 7; ++i) {
        Transform transform = someTransform();
        transform.position += parent == 0 ? m_origin : Vec::Zero();
        const ObjectId object = scene.add(m_meshes[i % m_meshes.size()], transform, parent);
        if (m_dice.oneIn(4))
            scene.setJoint(object, Joint{m_dice.pick({Joint::Kind::Hinge, Joint::Kind::Slider}), m_dice.direction(),
                                         -20, m_dice.pick({5.0, 500.0})});
        m_initial.insert({&scene, object}, {parent, scene.transform(object)});
        parent = m_dice.oneIn(3) ? object : 0;
    }
    scene.setSelection({scene.objects().first()});
}

void Monkey::listen() {
    using Widget = ManipulatorWidget;
    const auto on = [this](auto signal, int openBefore, int openAfter) {
        QObject::connect(m_widget, signal, [=, this] {
            insist(std::exchange(m_open, openAfter) == openBefore,
                   "one end follows each start, with the motions between");
            meddle();
        });
    };
    on(&Widget::started, 0, 1);
    on(&Widget::translating, 1, 1);
    on(&Widget::rotated, 1, 1);
    on(&Widget::scaled, 1, 1);
    on(&Widget::finished, 1, 0);
    on(&Widget::canceled, 1, 0);
    // Connected after the slots that meddle, it must still end up right.
    m_log.listenTo(*m_widget, m_widget);
    QObject::connect(m_widget, &Widget::finished, [this] { ++m_finished; });
    QObject::connect(m_widget, &Widget::canceled, [this] {
        const Motion& motion = m_log.motion;
        insist(motion.translation == Vec::Zero() && motion.rotation.angle() == 0 && motion.scale == Vec::Ones(),
               "a cancel reports zero first");
    });
    const auto meddleOn = [this](auto* sender, auto signal) { QObject::connect(sender, signal, [this] { meddle(); }); };
    meddleOn(m_widget.data(), &Widget::selectionChanged);
    meddleOn(m_widget.data(), &Widget::statusChanged);
    meddleOn(m_widget.data(), &Widget::cameraChanged);
    meddleOn(m_widget.data(), &Widget::customContextMenuRequested);
    meddleOn(m_widget.data(), &Widget::hoverChanged);
    meddleOn(m_widget.data(), &Widget::contactsChanged);
    meddleOn(m_widget.data(), &Widget::selectedElementsChanged);
    meddleOn(&m_spinBox, &QDoubleSpinBox::valueChanged);
    meddleOn(m_ownScene, &Scene::previewChanged);
    meddleOn(m_ownScene, &Scene::objectsChanged);
    meddleOn(m_ownScene, &Scene::objectsAdded);
    meddleOn(m_ownScene, &Scene::objectsRemoved);
    meddleOn(m_ownScene, &Scene::objectsReparented);
    m_widget->setContextMenuPolicy(Qt::CustomContextMenu);
}

void Monkey::meddle() {
    if (m_calm || m_meddling > 1 || !m_dice.oneIn(25))
        return;
    ++m_meddling;
    if (m_dice.oneIn(1500)) {
        m_doomed = true;
        m_widget->deleteLater();
    } else if (m_dice.oneIn(4)) {
        m_widget->manipulator()->cancel();
    } else if (m_dice.oneIn(8)) {
        m_hand.loseFocus();
    } else {
        call();
    }
    --m_meddling;
}

qint64 Monkey::run(qint64 budget) {
    qint64 steps = 0;
    for (; steps < budget && !m_doomed; ++steps) {
        if (m_dice.oneIn(14))
            call();
        else
            input();
        if (m_dice.oneIn(400))
            paint();
        if (m_dice.oneIn(100))
            QCoreApplication::processEvents();
        if (steps % 8 == 0)
            check();
    }
    undoEverything();
    return steps;
}

void Monkey::check() const {
    const Scene& scene = *m_widget->scene();
    for (const ObjectId object : scene.objects())
        insist(scene.transform(object).matrix().matrix().allFinite() && scene.committedTransform(object).isValid(),
               "transforms are finite");
    const Camera camera = m_widget->cameraController()->camera();
    insist(camera.viewMatrix().allFinite() && camera.projectionMatrix().allFinite() && camera.distance() > 0,
           "the camera is finite");
    insist(m_widget->manipulator()->isActive() == (m_open == 1), "isActive agrees with the signals");
    if (m_widget->manipulator()->motion().scale == Vec::Ones())
        checkShapes();
}

// Neither spin nor the move or rotation in progress deforms anything.
void Monkey::checkShapes() const {
    const Scene& scene = *m_widget->scene();
    const QList<ObjectId> objects = scene.objects();
    if (!std::all_of(objects.begin(), objects.end(),
                     [&](ObjectId each) { return isTame(committedWorld(scene, each)); }))
        return;
    for (const ObjectId object : objects)
        insistOnSameShape(scene.worldMatrix(object), committedWorld(scene, object));
}

void Monkey::keepingShapes(const std::function<void()>& action) {
    const QScopedValueRollback calm(m_calm, true);
    const Scene& scene = *m_widget->scene();
    QHash<ObjectId, AffineMatrix> before;
    for (const ObjectId object : scene.objects())
        before.insert(object, committedWorld(scene, object));
    const bool wasTame = std::all_of(before.cbegin(), before.cend(), isTame);
    action();
    for (auto each = before.cbegin(); each != before.cend() && wasTame; ++each) {
        if (scene.contains(each.key()))
            insistOnSameShape(committedWorld(scene, each.key()), each.value());
    }
}

void Monkey::paint() {
    m_widget->grabFramebuffer();
    m_widget->makeCurrent();
    insist(m_widget->context()->functions()->glGetError() == GL_NO_ERROR, "OpenGL has no error");
}

void Monkey::undoEverything() {
    m_calm = true;
    // A doomed widget keeps its edit, to be deleted in the middle of it.
    if (m_doomed)
        return;
    m_hand.loseFocus();
    m_widget->manipulator()->cancel();
    m_undoStack.setIndex(0);
    for (auto each = m_initial.cbegin(); each != m_initial.cend(); ++each) {
        const auto& [scene, object] = each.key();
        // Undo cannot return an object to a parent that the host has removed.
        if (scene->contains(object) && scene->parentObject(object) == each->parent)
            insist(scene->transform(object) == each->transform, "undoing everything restores every bit");
    }
}

}  // namespace grip3d::test
