#pragma once

#include "support/Fingers.h"
#include "support/Stage.h"

#include <grip3d/ValueHandle.h>

#include <QDoubleSpinBox>
#include <QHash>

namespace grip3d::test {

/// Stops the run, naming the invariant, unless it holds.
void insist(bool holds, const char* invariant);

/// One widget's life under random input, calls and meddling slots.
class Monkey {
public:
    explicit Monkey(unsigned seed);
    ~Monkey();
    Q_DISABLE_COPY_MOVE(Monkey)

    /// Runs at most `budget` steps, and returns how many. Afterwards it checks that undoing restores every bit.
    qint64 run(qint64 budget);
    int finishedEdits() const { return m_finished; }

private:
    struct Placement {
        ObjectId parent;
        Transform transform;
    };

    void populate(Scene& scene);
    void listen();
    void meddle();
    void check() const;
    void checkShapes() const;
    /// Runs `action` with no slot meddling, and checks that it deforms nothing.
    void keepingShapes(const std::function<void()>& action);
    void paint();
    void undoEverything();

    void input();
    void mouse();
    void key();
    void touch();
    void pen();
    QPointF somewhere();

    void call();
    void changeProperty();
    void changeScene();
    void changeStructure();
    void writeEverythingBack();
    void changeCamera();
    void driveEdit();
    void addValueHandle();
    void changeValueHandle();
    void changeJointOrElements();
    std::optional<QPointF> onValueHandle();
    ObjectId someObject();
    Transform someTransform();

    Dice m_dice;
    Vec m_origin;
    QUndoStack m_undoStack;
    std::unique_ptr<Scene> m_otherScene = std::make_unique<Scene>();
    QPointer<ManipulatorWidget> m_widget = new ManipulatorWidget;
    Scene* m_ownScene = m_widget->scene();
    Hand m_hand{m_widget};
    std::unique_ptr<Fingers> m_fingers;
    Qt::MouseButtons m_penButtons;
    QList<Mesh> m_meshes;
    QDoubleSpinBox m_spinBox;
    QList<QPointer<ValueHandle>> m_handles;
    /// What undoing must restore. An object that the host has placed since is left out.
    QHash<std::pair<const Scene*, ObjectId>, Placement> m_initial;
    SignalLog m_log;
    int m_open = 0;
    int m_finished = 0;
    int m_meddling = 0;
    bool m_calm = false;
    bool m_doomed = false;
};

}  // namespace grip3d::test
