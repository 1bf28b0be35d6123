#pragma once

#include <grip3d/Enums.h>
#include <grip3d/Joint.h>
#include <grip3d/Limits.h>
#include <grip3d/Mesh.h>
#include <grip3d/Spin.h>

#include <QColor>
#include <QList>
#include <QSharedDataPointer>
#include <QVariant>
#include <optional>

namespace grip3d {

struct ModelData;

/// A value type for the contents of a model file: a tree of meshes with names, colours and transforms. See
/// Scene::add().
class GRIP3D_EXPORT Model {
public:
    /// The parent of a top-level part.
    GRIP3D_CONSTANT static constexpr qsizetype noParent = -1;

    /// The value that add() returns when it rejects a part. It is not valid as a parent.
    GRIP3D_CONSTANT static constexpr qsizetype refused = -2;

    /// The width of lines and points unless another is set, and the largest, in logical pixels.
    GRIP3D_CONSTANT static constexpr double defaultPixelSize = 2;
    GRIP3D_CONSTANT static constexpr double maxPixelSize = 64;  ///< See #defaultPixelSize.

    /// One node of the tree, with every attribute that an object of a Scene has.
    struct Part {
        QString name;                         ///< Plain text; may be empty.
        Mesh mesh;                            ///< Empty for a group.
        Transform transform;                  ///< Relative to the parent.
        QColor color;                         ///< Invalid for the default colour.
        qsizetype parent = noParent;          ///< The index of an earlier part.
        bool sealed = false;                  ///< See Scene::setSealed().
        bool visible = true;                  ///< See Scene::setVisible().
        bool locked = false;                  ///< See Scene::setLocked().
        Limits limits = {};                   ///< See Scene::setLimits().
        std::optional<Spin> spin = {};        ///< See Scene::setSpin().
        QVariant data = {};                   ///< See Scene::setData().
        std::optional<Joint> joint = {};      ///< See Scene::setJoint().
        double jointValue = 0;                ///< The value that the joint has at #transform.
        bool pickable = true;                 ///< See Scene::setPickable().
        double opacity = 1;                   ///< See Scene::setOpacity().
        double pixelSize = defaultPixelSize;  ///< See Scene::setPixelSize().
        QString label = {};                   ///< See Scene::setLabel().
        bool collidable = true;               ///< See Scene::setCollidable().
    };

    Model();                               ///< Constructs an empty model.
    Model(const Model& other);             ///< Constructs a copy of @p other, which is implicitly shared.
    Model& operator=(const Model& other);  ///< Makes this a copy of @p other.
    ~Model();

    /// Appends @p part and returns its index. If its parent or one of its attributes is not valid, it
    /// logs a warning and returns #refused.
    qsizetype add(const Part& part);
    /// Returns all parts. A parent always comes before its children.
    const QList<Part>& parts() const;
    /// Returns, for each of parts(), the matrix from the part's coordinates to the model's.
    QList<AffineMatrix> matrices() const;
    /// Returns the total number of triangles in all parts. A shared mesh is counted each time it is used.
    qsizetype triangleCount() const;
    /// Returns the bounding box of all vertices, in the model's coordinates.
    Bounds bounds() const;
    /// Returns how many metres one unit of the model is, or `std::nullopt` if its file did not say.
    std::optional<double> metersPerUnit() const;
    /// Records the unit, which must be positive and finite. No number changes.
    void setMetersPerUnit(std::optional<double> meters);
    /// Records that the model's numbers are in @p unit.
    void setLengthUnit(LengthUnit unit);
    /// Returns the axis that points up in the model, or `std::nullopt` if its file did not say.
    std::optional<UpAxis> upAxis() const;
    /// Records the up axis. No number changes.
    void setUpAxis(std::optional<UpAxis> axis);
    /// Returns the model in @p unit and with @p upAxis. What the model does not record is left as it is. Meshes,
    /// positions and limits are scaled, so the scale factors of parts stay. Only top-level parts are rotated.
    Model convertedTo(LengthUnit unit, UpAxis upAxis) const;
    /// Returns what a reader could not take from the model's file, such as a damaged texture, as plain text.
    QStringList warnings() const;
    /// Appends @p text to warnings().
    void addWarning(const QString& text);

private:
    QSharedDataPointer<ModelData> m_data;
};

}  // namespace grip3d
