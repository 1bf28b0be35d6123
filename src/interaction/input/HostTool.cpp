#include <grip3d/HostTool.h>

namespace grip3d {

HostTool::~HostTool() = default;

bool HostTool::pointer(const PointerInput& /*input*/) {
    return false;
}

bool HostTool::wheel(const WheelInput& /*input*/) {
    return false;
}

bool HostTool::key(const KeyInput& /*input*/) {
    return false;
}

void HostTool::cancel() {}

void HostTool::drawOverlay(OverlayPainter& /*painter*/) {}

}  // namespace grip3d
