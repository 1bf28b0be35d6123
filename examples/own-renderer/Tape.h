#pragma once

#include <grip3d/ManipulatorWidget.h>

/// The host's own tool: a drag from one surface to another measures the distance. It leaves all other input alone.
class Tape : public grip3d::HostTool {
public:
    explicit Tape(grip3d::ManipulatorWidget& view) : m_view(view) {}

    bool pointer(const grip3d::PointerInput& input) override;
    void cancel() override;
    void drawOverlay(grip3d::OverlayPainter& painter) override;

private:
    struct Span {
        Eigen::Vector3d from, to;
    };

    grip3d::ManipulatorWidget& m_view;
    std::optional<Span> m_span;
    bool m_isPulled = false;
};
