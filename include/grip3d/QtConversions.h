/// @file
/// Conversions to and from Qt's 3D types. Qt's types hold floats, so toQt() rounds to about seven digits.
///
/// No other Grip3D header includes this one, so a program may have a toQt() of its own.
#pragma once

#include <grip3d/Types.h>

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVector3D>

namespace grip3d {

/// Returns @p vector as a QVector3D.
inline QVector3D toQt(const Eigen::Vector3d& vector) {
    return {float(vector.x()), float(vector.y()), float(vector.z())};
}

/// Returns @p rotation as a QQuaternion.
inline QQuaternion toQt(const Quat& rotation) {
    return {float(rotation.w()), float(rotation.x()), float(rotation.y()), float(rotation.z())};
}

/// Returns @p matrix as a QMatrix4x4.
inline QMatrix4x4 toQt(const Mat4& matrix) {
    QMatrix4x4 result;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            result(row, column) = float(matrix(row, column));
    }
    return result;
}

/// Returns @p matrix as a QMatrix4x4.
inline QMatrix4x4 toQt(const AffineMatrix& matrix) {
    return toQt(Mat4(matrix.matrix()));
}

/// Returns an Eigen @p expression, such as a sum or a product, as a QVector3D or a QMatrix4x4, depending on its size.
template <typename Derived>
auto toQt(const Eigen::MatrixBase<Derived>& expression) {
    if constexpr (Derived::IsVectorAtCompileTime)
        return toQt(Eigen::Vector3d(expression));
    else
        return toQt(Mat4(expression));
}

/// Returns @p vector as an Eigen vector.
inline Eigen::Vector3d fromQt(const QVector3D& vector) {
    return {double(vector.x()), double(vector.y()), double(vector.z())};
}

/// Returns @p rotation as a Quat. It is not normalised.
inline Quat fromQt(const QQuaternion& rotation) {
    return {double(rotation.scalar()), double(rotation.x()), double(rotation.y()), double(rotation.z())};
}

/// Returns @p matrix as a Mat4.
inline Mat4 fromQt(const QMatrix4x4& matrix) {
    Mat4 result;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            result(row, column) = double(matrix(row, column));
    }
    return result;
}

}  // namespace grip3d
