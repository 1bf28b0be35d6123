#pragma once

#include <grip3d/PositionedHandle.h>
#include <grip3d/Transform.h>

namespace grip3d {

/// A gizmo that edits a Transform along its own axes, such as a robot's target or a coordinate system.
class GRIP3D_EXPORT FrameHandle : public PositionedHandle {
    Q_OBJECT
    /// The value. Its position is limited to the range.
    Q_PROPERTY(grip3d::Transform value READ value WRITE setValue NOTIFY valueChanged)

public:
    /// Constructs a handle for @p frame with the given @p parent.
    explicit FrameHandle(const Transform& frame = {}, QObject* parent = nullptr);

    grip3d::Transform value() const;                  ///< Returns the value.
    Channels channels() const { return m_channels; }  ///< Returns what the user may change.
    /// Shows the handles of @p channels; by default MoveChannel and RotateChannel.
    void setChannels(Channels channels);

public Q_SLOTS:
    void setValue(const grip3d::Transform& value);  ///< Sets the value to @p value; see setVariant().

Q_SIGNALS:
    /// This signal is emitted when the value changes to @p value.
    void valueChanged(const grip3d::Transform& value);

protected:
    QList<HandlePart> parts() const override;  ///< Returns the handles of the chosen channels.
    /// Refuses an unusable @p value, and limits any other to the range.
    std::optional<QVariant> accepted(const QVariant& value) const override;

private:
    Channels m_channels = MoveChannel | RotateChannel;
};

}  // namespace grip3d
