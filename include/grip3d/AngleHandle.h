#pragma once

#include <grip3d/NumberHandle.h>

namespace grip3d {

/// A knob that edits an angle in degrees, through any number of turns. It is held at center() plus arm(), rotated by
/// value() about axis().
class GRIP3D_EXPORT AngleHandle : public NumberHandle {
    Q_OBJECT

public:
    /// Constructs a handle with the given @p parent; see setCircle() for @p center, @p axis and @p arm.
    AngleHandle(const Eigen::Vector3d& center, const Eigen::Vector3d& axis, const Eigen::Vector3d& arm,
                QObject* parent = nullptr);

    Eigen::Vector3d center() const { return m_center; }  ///< Returns a point on the axis.
    Eigen::Vector3d axis() const { return m_axis; }      ///< Returns the axis, with unit length.
    Eigen::Vector3d arm() const { return m_arm; }        ///< Returns the knob's offset from center() at 0°.
    /// Moves the handle to the circle that `center + arm` describes about @p axis through @p center. @p arm must not be
    /// parallel to the axis. The value stays.
    void setCircle(const Eigen::Vector3d& center, const Eigen::Vector3d& axis, const Eigen::Vector3d& arm);

protected:
    QList<HandlePart> parts() const override;  ///< Returns the knob.

private:
    Eigen::Vector3d m_center = Eigen::Vector3d::Zero();
    Eigen::Vector3d m_axis = Eigen::Vector3d::UnitZ();
    Eigen::Vector3d m_arm = Eigen::Vector3d::UnitX();
};

}  // namespace grip3d
