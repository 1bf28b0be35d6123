#pragma once

#include <grip3d/Mesh.h>

#include <QColor>
#include <QList>

/// A kind of furniture, in centimetres. It stands on its origin and faces -Y.
struct Furniture {
    enum class Kind { Sofa, Armchair, Table, Chair, Bed, Shelf, Lamp };

    static Furniture of(Kind kind);

    QString name;
    QColor color;
    grip3d::Mesh mesh;
};
