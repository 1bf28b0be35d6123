#include "Tape.h"

Tape::Tape(grip3d::ManipulatorWidget& view, Listener listener) : m_view(view), m_listener(std::move(listener)) {}

bool Tape::pointer(const grip3d::PointerInput& input) {
    using Kind = grip3d::PointerInput::Kind;
    const grip3d::Ray ray = m_view.cameraController()->camera().rayAt(input.position);
    const std::optional<grip3d::Hit> hit = m_view.scene()->pick(ray);
    if (!m_isPulled) {
        if (!hit || input.kind != Kind::Press || input.button != Qt::LeftButton)
            return false;
        show(Span{hit->point, hit->point});
    } else if (hit && m_span) {
        show(Span{m_span->from, hit->point});
    }
    m_isPulled = input.buttons.testFlag(Qt::LeftButton);
    return true;
}

void Tape::cancel() {
    m_isPulled = false;
    show(std::nullopt);
}

void Tape::draw(BallRenderer& renderer, const grip3d::Camera& camera) const {
    if (!m_span)
        return;
    constexpr int gaps = 24;
    for (int bead = 0; bead <= gaps; ++bead) {
        const Eigen::Vector3d center = m_span->from + (m_span->to - m_span->from) * bead / gaps;
        const double pixels = bead == 0 || bead == gaps ? 7 : 3.5;
        const double radius = pixels * camera.pixelSizeAt(camera.depthOf(center));
        renderer.draw(camera, grip3d::Transform{center}.matrix().scale(radius), Qt::red);
    }
}

void Tape::show(const std::optional<Span>& span) {
    m_span = span;
    m_listener(span ? std::optional((span->to - span->from).norm()) : std::nullopt);
    m_view.update();
}
