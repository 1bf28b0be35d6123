#pragma once

#include <grip3d/NumberHandle.h>

namespace grip3d {

/// An arrow that edits a length, such as a depth or a radius. It is held at origin() + value() × direction().
class GRIP3D_EXPORT LengthHandle : public NumberHandle {
    Q_OBJECT

public:
    /// Constructs a handle that measures from @p origin along @p direction, with the given @p parent.
    LengthHandle(const Eigen::Vector3d& origin, const Eigen::Vector3d& direction, QObject* parent = nullptr);

    Eigen::Vector3d origin() const { return m_origin; }        ///< Returns the point at which the value is 0.
    Eigen::Vector3d direction() const { return m_direction; }  ///< Returns the direction, with unit length.
    /// Moves the handle to the line from @p origin along @p direction. The value stays.
    void setLine(const Eigen::Vector3d& origin, const Eigen::Vector3d& direction);

protected:
    QList<HandlePart> parts() const override;  ///< Returns the arrow.

private:
    Eigen::Vector3d m_origin = Eigen::Vector3d::Zero();
    Eigen::Vector3d m_direction = Eigen::Vector3d::UnitZ();
};

}  // namespace grip3d
