#include "Balls.h"

Balls::Balls(grip3d::Scene& scene) : m_scene(scene) {
    m_scene.setPickHook([this](grip3d::ObjectId object, const grip3d::Ray& ray) { return pick(object, ray); });
}

Balls::~Balls() {
    m_scene.setPickHook({});
}

grip3d::ObjectId Balls::add(const Eigen::Vector3d& center, double radius, const QColor& color) {
    const Eigen::Vector3d corner = Eigen::Vector3d::Constant(radius);
    const grip3d::ObjectId object = m_scene.add(grip3d::Mesh::proxy({-corner, corner}), {center});
    m_balls.insert(object, {radius, color});
    return object;
}

void Balls::draw(BallRenderer& renderer, const grip3d::Camera& camera) const {
    const QColor selected(0xff9a1f);
    for (const auto& [object, ball] : m_balls.asKeyValueRange())
        renderer.draw(camera, fromUnitSphere(object), m_scene.isSelected(object) ? selected : ball.color);
}

grip3d::AffineMatrix Balls::fromUnitSphere(grip3d::ObjectId object) const {
    // The world matrix includes a drag in progress, so the ball follows the pointer.
    return m_scene.worldMatrix(object).scale(m_balls[object].radius);
}

std::optional<grip3d::Hit> Balls::pick(grip3d::ObjectId object, const grip3d::Ray& ray) const {
    const grip3d::AffineMatrix toWorld = fromUnitSphere(object);
    const grip3d::AffineMatrix toBall = toWorld.inverse();
    const Eigen::Vector3d origin = toBall * ray.origin;
    const Eigen::Vector3d direction = (toBall.linear() * ray.direction).normalized();
    const Eigen::Vector3d nearest = origin - origin.dot(direction) * direction;
    if (nearest.squaredNorm() > 1)
        return std::nullopt;
    const Eigen::Vector3d point = nearest - std::sqrt(1 - nearest.squaredNorm()) * direction;
    if ((point - origin).dot(direction) < 0)
        return std::nullopt;
    return grip3d::Hit{object, toWorld * point, (toBall.linear().transpose() * point).normalized()};
}
