#include "geometry/Stretch.h"

namespace grip3d {

Mat3 correctionToReach(const Mat3& linear, const Transform& transform) {
    return linear * transform.scale.cwiseInverse().asDiagonal() * transform.rotation.toRotationMatrix().transpose();
}

Correction correctionAfterRotation(const Correction& before, const Mat3& turn, const Mat3& parent) {
    const bool isStretched = !isConformal(parent);
    if (!isStretched && before.isIdentity())
        return before;
    // The object's distortion is the parent's stretch applied after the correction. It must rotate with the object.
    const Mat3 stretch = isStretched ? Mat3(orthogonalPart(parent).transpose() * parent) : Mat3::Identity();
    const Mat3 after = stretch.inverse() * turn * stretch * before.matrix() * turn.transpose();
    for (const Correction& known : {before, Correction()}) {
        if ((after.inverse() * known.matrix()).isIdentity(1e-11))
            return known;
    }
    return Correction(after);
}

Transform reparented(const Transform& transform, const AffineMatrix& oldParent, const AffineMatrix& newParent) {
    if (oldParent.matrix() == newParent.matrix())
        return transform;
    const AffineMatrix world = oldParent * transform.matrix();
    const AffineMatrix local = newParent.inverse() * world;
    const Mat3 betweenParents = Mat3(newParent.linear()).inverse() * oldParent.linear();
    Transform result = Transform::fromMatrix(local);
    const auto correctFrom = [&](const Mat3& rotationAndScale) {
        result = Transform::fromMatrix(AffineMatrix(rotationAndScale));
        result.position = local.translation();
        result.correction = Correction(correctionToReach(local.linear(), result));
    };
    if (!isConformal(betweenParents) && !isConformal(newParent.linear()))
        correctFrom(orthogonalPart(newParent.linear()).transpose() * world.linear());
    else if (isConformal(betweenParents) && !transform.correction.isIdentity())
        correctFrom(betweenParents * transform.rotation.toRotationMatrix() * transform.scale.asDiagonal());
    result.winding = transform.winding;
    return result;
}

}  // namespace grip3d
