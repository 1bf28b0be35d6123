#pragma once

#include "Room.h"

#include <grip3d/ManipulatorWidget.h>

class QLayout;

/// The window: a view of the room between two rows of buttons that are large enough for fingers.
class Planner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Planner)

public:
    Planner();

private:
    void setUpView();
    QLayout* createTopRow();
    QLayout* createBottomRow();
    QWidget* createHint();
    void turnSelection(double degrees);
    void look(const Eigen::Vector3d& from, grip3d::Projection projection);

    Room m_room;
    grip3d::ManipulatorWidget m_view;
};
