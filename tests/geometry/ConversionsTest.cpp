#include <grip3d/QtConversions.h>

#include "support/Checks.h"

namespace grip3d::test {
namespace {

TEST(QtConversions, QtComputesWhatEigenComputes) {
    const Vec point(1, -2, 3.5);
    EXPECT_EQ(toQt(point), QVector3D(1, -2, 3.5));
    EXPECT_EQ(toQt(point + point), QVector3D(2, -4, 7));
    EXPECT_EQ(fromQt(QVector3D(1, -2, 3.5)), point);

    const Quat rotation = turn(0.7, {1, 2, 3});
    EXPECT_TRUE(isNear(fromQt(toQt(rotation).rotatedVector(toQt(point))), rotation * point, 1e-5));
    EXPECT_TRUE(isNear(fromQt(QQuaternion::fromAxisAndAngle(0, 0, 1, 90)) * point, {2, 1, 3.5}, 1e-5));

    const AffineMatrix placement = Transform{{4, 5, 6}, rotation, {1, 2, 3}}.matrix();
    EXPECT_TRUE(isNear(fromQt(toQt(placement).map(toQt(point))), placement * point, 1e-5));
    QMatrix4x4 frustum;
    frustum.frustum(-1, 2, -3, 1, 1, 9);
    const Mat4 projection = fromQt(frustum);
    EXPECT_EQ(projection(3, 2), -1);
    EXPECT_EQ(toQt(projection), frustum);
    EXPECT_TRUE(isNear(fromQt(toQt(projection * placement.matrix()).map(toQt(point))),
                       fromQt(frustum.map(toQt(placement * point))), 1e-5));
}

TEST(MotionMatrix, ScalesThenRotatesAboutThePivotThenTranslates) {
    const Motion motion{{0, 0, 5}, {pi / 2, Vec::UnitZ()}, {2, 1, 1}};
    const Vec pivot(10, 20, 30);
    EXPECT_TRUE(isNear(motion.matrix(pivot) * Vec(pivot + Vec(1, 1, 1)), pivot + Vec(-1, 2, 6)));
    // This frame's X is the world's Y.
    const Quat frame = turn(2 * pi / 3, Vec::Ones());
    EXPECT_TRUE(isNear(motion.matrix(pivot, frame) * Vec(pivot + Vec(1, 1, 1)), pivot + Vec(-2, 1, 6)));
    EXPECT_EQ(Motion().matrix(Vec::Constant(1e7), turn(1, {1, 2, 3})).matrix(), Mat4::Identity());
}

}  // namespace
}  // namespace grip3d::test
