#pragma once

#include "BallRenderer.h"

#include <grip3d/ManipulatorWidget.h>

/// The host's own tool: a drag from one surface to another measures the distance. It leaves all other input alone.
class Tape : public grip3d::HostTool {
public:
    /// Is told the length as it changes, and nothing when the tape is put away.
    using Listener = std::function<void(std::optional<double> length)>;

    Tape(grip3d::ManipulatorWidget& view, Listener listener);

    bool pointer(const grip3d::PointerInput& input) override;
    void cancel() override;
    void draw(BallRenderer& renderer, const grip3d::Camera& camera) const;

private:
    struct Span {
        Eigen::Vector3d from, to;
    };

    void show(const std::optional<Span>& span);

    grip3d::ManipulatorWidget& m_view;
    Listener m_listener;
    std::optional<Span> m_span;
    bool m_isPulled = false;
};
