#include "Planner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QtMath>

namespace {

const Eigen::Vector3d fromTheDoor(0.25, -1, 0.8);

QPixmap plusSign(const QColor& color) {
    QPixmap sign(32, 32);
    sign.fill(Qt::transparent);
    QPainter painter(&sign);
    painter.fillRect(2, 12, 24, 8, color);
    painter.fillRect(10, 4, 8, 24, color);
    return sign;
}

template <typename OnClick>
QPushButton* addButton(QLayout& row, const QString& text, OnClick onClick) {
    auto* button = new QPushButton(text);
    button->setMinimumSize(64, 64);
    // A button that took the focus would cancel a drag by the other hand.
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    row.addWidget(button);
    return button;
}

}  // namespace

Planner::Planner() {
    setWindowTitle(tr("Room planner"));
    QFont large = font();
    large.setPixelSize(19);
    setFont(large);
    setUpView();

    auto* column = new QVBoxLayout(this);
    column->addLayout(createTopRow());
    column->addWidget(&m_view, 1);
    column->addWidget(createHint());
    column->addLayout(createBottomRow());
}

void Planner::setUpView() {
    m_view.setScene(&m_room.scene());
    m_view.setUndoStack(&m_room.undoStack());
    m_view.setLengthUnit(grip3d::Centimeters);
    m_view.setTool(grip3d::DirectTool);
    m_view.setDirectPlane(grip3d::GroundPlane);
    m_view.setDirectChannels(grip3d::MoveChannel | grip3d::RotateChannel);
    m_view.setTranslationStep(10);
    m_view.setCollisionsEnabled(true);
    m_view.setGapVisible(true);
    m_view.setRotationStep(15);
    m_view.setGridVisible(false);
    m_view.setViewCubeVisible(false);

    // Keep the camera above the floor and near the room, so that the user cannot get lost.
    grip3d::CameraLimits limits;
    limits.minElevation = 5;
    limits.minDistance = 100;
    limits.maxDistance = 4000;
    limits.pivotBounds = m_room.scene().bounds();
    m_view.cameraController()->setLimits(limits);
    look(fromTheDoor, grip3d::PerspectiveProjection);
}

QLayout* Planner::createTopRow() {
    auto* row = new QHBoxLayout;
    QUndoStack& history = m_room.undoStack();
    QPushButton* undo = addButton(*row, tr("Undo"), [&history] { history.undo(); });
    QPushButton* redo = addButton(*row, tr("Redo"), [&history] { history.redo(); });
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    undo->setEnabled(false);
    redo->setEnabled(false);

    row->addSpacing(24);
    for (QPushButton* button : {addButton(*row, tr("Turn left"), [this] { turnSelection(45); }),
                                addButton(*row, tr("Turn right"), [this] { turnSelection(-45); }),
                                addButton(*row, tr("Remove"), [this] { m_room.removeSelection(); })}) {
        button->setEnabled(false);
        connect(&m_view, &grip3d::ManipulatorWidget::selectionChanged, button,
                [this, button] { button->setEnabled(!m_view.scene()->selection().isEmpty()); });
    }

    row->addSpacing(24);
    addButton(*row, tr("Handles"), [this](bool on) {
        m_view.setTool(on ? grip3d::CombinedTool : grip3d::DirectTool);
    })->setCheckable(true);

    row->addSpacing(24);
    addButton(*row, tr("Plan"), [this] { look(Eigen::Vector3d::UnitZ(), grip3d::OrthographicProjection); });
    addButton(*row, tr("3D"), [this] { look(fromTheDoor, grip3d::PerspectiveProjection); });
    row->addSpacing(24);
    addButton(*row, tr("Close"), [this] { close(); });
    return row;
}

QLayout* Planner::createBottomRow() {
    using enum Furniture::Kind;
    auto* row = new QHBoxLayout;
    for (const Furniture::Kind kind : {Sofa, Armchair, Table, Chair, Bed, Shelf, Lamp}) {
        const Furniture furniture = Furniture::of(kind);
        const QPixmap sign = plusSign(furniture.color);
        QPushButton* button = addButton(*row, furniture.name, [this, kind] { m_room.add(kind); });
        button->setIcon(sign);
        button->setIconSize(sign.size());
    }
    return row;
}

QWidget* Planner::createHint() {
    auto* hint = new QLabel(
        tr("Drag a piece to move it, and twist two fingers on it to turn it. Elsewhere, drag to look around and "
           "pinch to zoom."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    return hint;
}

void Planner::turnSelection(double degrees) {
    grip3d::Manipulator& manipulator = *m_view.manipulator();
    if (!manipulator.begin())
        return;
    grip3d::Motion motion;
    motion.rotation = Eigen::AngleAxisd(qDegreesToRadians(degrees), Eigen::Vector3d::UnitZ());
    manipulator.update(motion);
    manipulator.commit();
}

void Planner::look(const Eigen::Vector3d& from, grip3d::Projection projection) {
    m_view.setProjection(projection);
    m_view.cameraController()->viewFrom(from);
    m_view.fitAll();
}
