#include "Sample.h"

namespace grip3d::designer {

constexpr double cubeSide = 20;

void showSample(ManipulatorWidget& view) {
    Scene& scene = *view.scene();
    const ObjectId cube = scene.add(Mesh::box(Eigen::Vector3d::Constant(cubeSide)));
    scene.setSelection({cube});

    const auto standOnGround = [&view, &scene, cube] {
        const bool zIsUp = view.upAxis() == ZUp;
        const Eigen::Vector3d center = Eigen::Vector3d::Unit(zIsUp ? 2 : 1) * (view.groundHeight() + cubeSide / 2);
        const Eigen::Vector3d toEye = zIsUp ? Eigen::Vector3d(2, -3, 1.8) : Eigen::Vector3d(2, 1.8, 3);
        scene.setTransform(cube, {center});
        view.cameraController()->lookAt(center + cubeSide * toEye, center);
    };
    standOnGround();
    QObject::connect(&view, &ManipulatorWidget::upAxisChanged, &view, standOnGround);
    QObject::connect(&view, &ManipulatorWidget::groundHeightChanged, &view, standOnGround);
}

}  // namespace grip3d::designer
