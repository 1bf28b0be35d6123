#pragma once

#include <grip3d/Input.h>

#include <memory>

namespace grip3d {

/// A tool of the host's own, such as a measuring tape. It is offered each input before handles, the camera and the
/// selection are, unless a drag or an edit is running. See ManipulatorWidget::setHostTool().
class GRIP3D_EXPORT HostTool {
public:
    HostTool() = default;
    virtual ~HostTool();
    Q_DISABLE_COPY_MOVE(HostTool)

    /// Returns true to take @p input. Taking a press takes every pointer input until that button is released.
    virtual bool pointer(const PointerInput& input);
    /// Returns true to take @p input.
    virtual bool wheel(const WheelInput& input);
    /// Returns true to take @p input.
    virtual bool key(const KeyInput& input);
    /// The press that it took will get no release: Esc was pressed, or the focus or the release was lost.
    virtual void cancel();

private:
    friend class HostToolPointer;
    std::shared_ptr<HostTool*> m_self = std::make_shared<HostTool*>(this);
};

}  // namespace grip3d
