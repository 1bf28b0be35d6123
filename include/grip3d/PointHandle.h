#pragma once

#include <grip3d/Plane.h>
#include <grip3d/PositionedHandle.h>

namespace grip3d {

/// A dot that edits a point. It is free at first, and can be kept to a line, a plane or the scene's surfaces.
class GRIP3D_EXPORT PointHandle : public PositionedHandle {
    Q_OBJECT
    /// The value. Its position is limited to the range.
    Q_PROPERTY(Eigen::Vector3d value READ value WRITE setValue NOTIFY valueChanged)

public:
    /// Constructs a handle at @p position with the given @p parent.
    explicit PointHandle(const Eigen::Vector3d& position = Eigen::Vector3d::Zero(), QObject* parent = nullptr);

    Eigen::Vector3d value() const;  ///< Returns the value.

    /// Lets the point move anywhere. A drag moves it parallel to the screen.
    void setFree();
    /// Keeps the point on the line through @p point along @p direction, and moves it there.
    void keepOnLine(const Eigen::Vector3d& point, const Eigen::Vector3d& direction);
    /// Keeps the point on @p plane, and moves it there.
    void keepOnPlane(const Plane& plane);
    /// Makes a drag move the point over the scene's pickable surfaces. A typed or set value is taken as it is.
    void keepOnSurfaces();

public Q_SLOTS:
    void setValue(const Eigen::Vector3d& value);  ///< Sets the value to @p value; see setVariant().

Q_SIGNALS:
    /// This signal is emitted when the value changes to @p value.
    void valueChanged(const Eigen::Vector3d& value);

protected:
    QList<HandlePart> parts() const override;  ///< Returns the dot.
    /// Refuses an unusable @p value, and limits any other to the range.
    std::optional<QVariant> accepted(const QVariant& value) const override;

private:
    void constrain(HandleTracker::Kind kind, const Eigen::Vector3d& point, const Eigen::Vector3d& direction);
    HandleTracker trackerAt(const Eigen::Vector3d& position) const;

    HandleTracker::Kind m_kind = HandleTracker::Kind::Free;
    Eigen::Vector3d m_point = Eigen::Vector3d::Zero();
    Eigen::Vector3d m_direction = Eigen::Vector3d::UnitZ();  // of the line, or the plane's normal
};

}  // namespace grip3d
