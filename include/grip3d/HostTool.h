#pragma once

#include <grip3d/Input.h>
#include <grip3d/OverlayPainter.h>

#include <memory>

namespace grip3d {

/// The base class of a host's own tool, such as a measuring tape. It is offered each input before the handles, the
/// camera and the selection are, unless a drag or an edit is in progress. The view repaints after each input that the
/// tool takes. See ViewController::setHostTool().
class GRIP3D_EXPORT HostTool {
public:
    HostTool() = default;
    /// Destroys the tool. Views that use it forget it.
    virtual ~HostTool();
    Q_DISABLE_COPY_MOVE(HostTool)

    /// Return true to take @p input. After taking a press, the tool gets every pointer input until that button is
    /// released.
    virtual bool pointer(const PointerInput& input);
    /// Return true to take @p input.
    virtual bool wheel(const WheelInput& input);
    /// Return true to take @p input.
    virtual bool key(const KeyInput& input);
    /// Called when a press that the tool took will get no release, because the user pressed Esc or the view lost the
    /// focus or the release.
    virtual void cancel();
    /// Called for each frame, to draw with @p painter. It must not change the scene or the camera.
    virtual void drawOverlay(OverlayPainter& painter);

private:
    friend class HostToolPointer;
    std::shared_ptr<HostTool*> m_self = std::make_shared<HostTool*>(this);
};

}  // namespace grip3d
