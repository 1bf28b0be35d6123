#pragma once

#include "BallRenderer.h"

#include <grip3d/Scene.h>

#include <QMap>

/// The host's own model: balls that it draws and picks itself. The scene holds a stand-in for each.
class Balls {
public:
    /// @p scene must outlive it.
    explicit Balls(grip3d::Scene& scene);
    ~Balls();
    Q_DISABLE_COPY_MOVE(Balls)

    grip3d::ObjectId add(const Eigen::Vector3d& center, double radius, const QColor& color);
    void draw(BallRenderer& renderer, const grip3d::Camera& camera) const;

private:
    struct Ball {
        double radius;
        QColor color;
    };

    grip3d::AffineMatrix fromUnitSphere(grip3d::ObjectId object) const;
    std::optional<grip3d::Hit> pick(grip3d::ObjectId object, const grip3d::Ray& ray) const;

    grip3d::Scene& m_scene;
    QMap<grip3d::ObjectId, Ball> m_balls;
};
