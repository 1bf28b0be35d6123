#pragma once

#include <grip3d/Limits.h>
#include <grip3d/Mesh.h>
#include <grip3d/Spin.h>

#include <QColor>
#include <QList>
#include <QVariant>
#include <optional>

namespace grip3d {

/// A tree of named, coloured, placed meshes, as a value: what a model file holds. See Scene::add().
class GRIP3D_EXPORT Model {
public:
    /// The parent of a top-level part.
    static constexpr qsizetype noParent = -1;

    /// What add() returns for a part that it refuses. It is not valid as a parent.
    static constexpr qsizetype refused = -2;

    /// One node of the tree, with every attribute that an object of a Scene has.
    struct Part {
        QString name;                   ///< Plain text; may be empty.
        Mesh mesh;                      ///< Empty for a group.
        Transform transform;            ///< Relative to the parent.
        QColor color;                   ///< Invalid for the default colour.
        qsizetype parent = noParent;    ///< The index of an earlier part.
        bool sealed = false;            ///< See Scene::setSealed().
        bool visible = true;            ///< See Scene::setVisible().
        bool locked = false;            ///< See Scene::setLocked().
        Limits limits = {};             ///< See Scene::setLimits().
        std::optional<Spin> spin = {};  ///< See Scene::setSpin().
        QVariant data = {};             ///< See Scene::setData().
    };

    /// Appends @p part and returns its index. If its mesh, transform, parent, limits or spin is not valid, it logs a
    /// warning and returns #refused.
    qsizetype add(const Part& part);
    /// All parts, each after its parent.
    const QList<Part>& parts() const { return m_parts; }
    /// The placement of each of parts() in the model's own coordinates.
    QList<AffineMatrix> matrices() const;
    /// The triangles of all parts; a shared mesh counts each time it is used.
    qsizetype triangleCount() const;
    /// The box round all vertices, in the model's own coordinates.
    Bounds bounds() const;

private:
    QList<Part> m_parts;
};

}  // namespace grip3d
