#include "support/Stage.h"

namespace grip3d::test {
namespace {

constexpr QPoint placeInWindow(72, 40);

// The widget and the manipulator have the same edit signals.
template <typename Source>
void recordEdits(SignalLog& log, Source& source, QObject* lifetime) {
    const auto record = [&](auto signal, char letter, auto& place) {
        QObject::connect(&source, signal, lifetime, [&log, letter, &place](const std::decay_t<decltype(place)>& value) {
            log.order += letter;
            place = value;
        });
    };
    QObject::connect(&source, &Source::started, lifetime, [&log] { log.motion = {}; });
    record(&Source::started, '(', log.edit);
    record(&Source::translating, 't', log.motion.translation);
    record(&Source::rotated, 'r', log.motion.rotation);
    record(&Source::scaled, 's', log.motion.scale);
    record(&Source::finished, ')', log.edit);
    QObject::connect(&source, &Source::canceled, lifetime, [&log] { log.order += 'x'; });
}

}  // namespace

void SignalLog::listenTo(ManipulatorWidget& widget, QObject* lifetime) {
    recordEdits(*this, widget, lifetime);
    QObject::connect(&widget, &ManipulatorWidget::statusChanged, lifetime,
                     [this](const QString& text) { status = text; });
}

void SignalLog::listenTo(ViewController& view) {
    recordEdits(*this, *view.manipulator(), &view);
    QObject::connect(&view, &ViewController::statusChanged, &view, [this](const QString& text) { status = text; });
}

std::string SignalLog::outline() const {
    std::string letters = order;
    letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
    return letters;
}

Stage::Stage() : Hand(&widget), Viewer(*widget.viewController()) {
    widget.setGeometry(QRect(placeInWindow, QSize(1280, 720)));
    widget.setFocus();
    window.resize(1400, 800);
    widget.setAnimationDuration(0);
    widget.setUndoStack(&undoStack);
    widget.cameraController()->lookAt({7, -10, 6}, Vec::Zero());
    log.listenTo(widget, &widget);
}

void Stage::show(QSize size) {
    widget.resize(size);
    window.resize(size + QSize(placeInWindow.x(), placeInWindow.y()));
    showAndWait(window);
}

void Stage::showAlone(QSize size) {
    widget.setParent(nullptr);
    widget.resize(size);
    showAndWait(widget);
}

ObjectId Viewer::addBox(const Vec& position, const Vec& size, ObjectId parent) {
    return scene.add(Mesh::box(size), {position}, parent);
}

Vec Viewer::fromPivot(const Vec& direction, double pixels) const {
    const Vec pivot = manipulator.pivotPoint().value();
    return pivot + direction * pixels * camera().pixelSizeAt(camera().depthOf(pivot));
}

QPointF Viewer::find(GizmoHandle handle) const {
    const QPointF middle = onScreen(manipulator.pivotPoint().value());
    QList<QPointF> inside;
    for (int y = -234; y <= 234; y += 6) {
        for (int x = -234; x <= 234; x += 6) {
            if (m_view.handleAt(middle + QPointF(x, y)) == handle)
                inside.append(middle + QPointF(x, y));
        }
    }
    if (inside.isEmpty())
        throw std::runtime_error("the handle is not shown");
    const auto company = [&](QPointF place) {
        return std::count_if(inside.begin(), inside.end(), [&](QPointF other) { return distance(place, other) < 10; });
    };
    return *std::max_element(inside.begin(), inside.end(),
                             [&](QPointF a, QPointF b) { return company(a) < company(b); });
}

}  // namespace grip3d::test
