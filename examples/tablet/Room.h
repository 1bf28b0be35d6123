#pragma once

#include "Furniture.h"

#include <grip3d/Scene.h>

#include <QCoreApplication>
#include <QUndoStack>

/// A furnished room, with undo for adding and removing furniture.
class Room {
    Q_DECLARE_TR_FUNCTIONS(Room)

public:
    Room();

    grip3d::Scene& scene() { return m_scene; }
    QUndoStack& undoStack() { return m_undoStack; }
    /// Puts a new piece on the free spot nearest to the middle, and selects it.
    void add(Furniture::Kind kind);
    void removeSelection();

private:
    void build();
    grip3d::ObjectId place(const Furniture& furniture, const Eigen::Vector3d& position, double degrees = 0);
    Eigen::Vector3d freeSpotFor(const grip3d::Bounds& piece) const;

    grip3d::Scene m_scene;
    QUndoStack m_undoStack;
};
