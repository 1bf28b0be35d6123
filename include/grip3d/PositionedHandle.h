#pragma once

#include <grip3d/ValueHandle.h>

namespace grip3d {

/// The base class of handles whose value has a position: PointHandle, PlaneHandle and FrameHandle.
class GRIP3D_EXPORT PositionedHandle : public ValueHandle {
    Q_OBJECT

public:
    /// Returns the box that the position stays in. By default it is empty, which means no limit.
    Bounds range() const { return m_range; }
    /// Keeps the position in @p range, whose sides may be infinite. `Bounds()` removes the limit.
    void setRange(const Bounds& range);

protected:
    using ValueHandle::ValueHandle;

    /// Returns the point of range() that is nearest to @p position.
    Eigen::Vector3d limited(const Eigen::Vector3d& position) const;
    /// Returns a part with @p shape that moves the position with @p tracker, and slides along the sides of range().
    /// @p valueAt returns the handle's value for a position.
    HandlePart positionPart(HandleShape shape, const HandleTracker& tracker,
                            std::function<QVariant(const Eigen::Vector3d& position)> valueAt) const;

private:
    Bounds m_range;
};

}  // namespace grip3d
