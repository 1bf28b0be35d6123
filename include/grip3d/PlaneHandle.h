#pragma once

#include <grip3d/Plane.h>
#include <grip3d/PositionedHandle.h>

namespace grip3d {

/// Edits a plane, such as a cut or a mirror: an arrow moves it along its normal, and arcs tilt it about the X, Y and Z
/// axes. The normal of the value has unit length.
class GRIP3D_EXPORT PlaneHandle : public PositionedHandle {
    Q_OBJECT
    /// The value. Its position is limited to the range.
    Q_PROPERTY(grip3d::Plane value READ value WRITE setValue NOTIFY valueChanged)

public:
    /// Constructs a handle for @p plane with the given @p parent.
    explicit PlaneHandle(const Plane& plane = {}, QObject* parent = nullptr);

    grip3d::Plane value() const;                      ///< Returns the value.
    Channels channels() const { return m_channels; }  ///< Returns what the user may change.
    /// Shows the handles of @p channels: MoveChannel, RotateChannel or, by default, both.
    void setChannels(Channels channels);

public Q_SLOTS:
    void setValue(const grip3d::Plane& value);  ///< Sets the value to @p value; see setVariant().

Q_SIGNALS:
    /// This signal is emitted when the value changes to @p value.
    void valueChanged(const grip3d::Plane& value);

protected:
    QList<HandlePart> parts() const override;  ///< Returns the arrow and the arcs.
    /// Refuses an unusable @p value, and limits any other to the range.
    std::optional<QVariant> accepted(const QVariant& value) const override;

private:
    Channels m_channels = MoveChannel | RotateChannel;
};

}  // namespace grip3d
