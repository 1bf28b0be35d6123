#pragma once

#include "support/Hand.h"

#include <grip3d/ManipulatorWidget.h>
#include <grip3d/ViewController.h>

#include <QPointer>
#include <QUndoStack>
#include <numbers>
#include <random>

namespace grip3d::test {

using Vec = Eigen::Vector3d;
constexpr double pi = std::numbers::pi;
constexpr double degree = pi / 180;

inline double distance(QPointF a, QPointF b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}
inline Quat turn(double angle, const Vec& axis) {
    return Quat(Eigen::AngleAxisd(angle, axis.normalized()));
}
/// How far `a` is from a moved and rotated `b`: zero if it has the same lengths and angles.
inline double shapeChange(const AffineMatrix& a, const AffineMatrix& b) {
    const Eigen::Matrix3d metric = b.linear().transpose() * b.linear();
    return (a.linear().transpose() * a.linear() - metric).norm() / metric.norm();
}
/// Counter-clockwise on screen.
inline QPointF polar(double radius, double angle) {
    return radius * QPointF(std::cos(angle), -std::sin(angle));
}

/// Seeded random values.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}
    // The standard's distributions differ between libraries, and the engine does not.
    double between(double low, double high) { return low + (high - low) * double(m_engine()) / 4294967296.0; }
    int below(qsizetype count) { return int(between(0, double(count))); }
    bool oneIn(int count) { return below(count) == 0; }
    Vec vector(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    Vec direction() { return vector(1).normalized(); }
    Quat rotation() { return Quat{between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)}.normalized(); }
    QPointF offset(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
    template <typename Value>
    Value pick(std::initializer_list<Value> values) {
        return values.begin()[below(qsizetype(values.size()))];
    }

private:
    std::mt19937 m_engine;
};

/// What a host that only listens to the signals knows.
struct SignalLog {
    void listenTo(ManipulatorWidget& widget, QObject* lifetime);
    void listenTo(ViewController& view);

    /// One letter a signal: ( started, t, r, s, ) finished, x canceled.
    std::string order;
    /// The same, with repeats left out.
    std::string outline() const;
    Motion motion;
    Edit edit;
    QString status;
};

/// Shortcuts to the camera, scene and handles of a view.
class Viewer {
public:
    explicit Viewer(ViewController& viewController) : m_view(viewController) {}

    Camera camera() const { return controller.camera(); }
    QPointF onScreen(const Vec& point) const { return camera().project(point).value(); }
    void lookFrom(const Vec& eye, const Vec& target = Vec::Zero()) { controller.lookAt(eye, target); }
    ObjectId addBox(const Vec& position, const Vec& size = Vec::Constant(2), ObjectId parent = 0);
    /// The point `pixels` from the pivot along `direction`, as the view's middle would show it side-on.
    Vec fromPivot(const Vec& direction, double pixels) const;
    /// A position well inside the handle. It throws if there is none near the pivot.
    QPointF find(GizmoHandle handle) const;

private:
    ViewController& m_view;

public:
    Scene& scene = *m_view.scene();
    CameraController& controller = *m_view.cameraController();
    Manipulator& manipulator = *m_view.manipulator();
};

struct StageParts {
    QUndoStack undoStack;
    SignalLog log;
    QWidget window;
    ManipulatorWidget widget{&window};
};

/// A widget of 1280 × 720 with an undo stack, away from the origin of its window, and a hand on it. Input reaches a
/// hidden window too, so it starts hidden.
class Stage : public StageParts, public Hand, public Viewer {
public:
    Stage();

    void show(QSize size = {640, 480});
    /// Shows the widget as a window of its own.
    void showAlone(QSize size = {640, 480});
};

}  // namespace grip3d::test
