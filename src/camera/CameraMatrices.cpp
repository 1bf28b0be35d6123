// Converts between a Camera and OpenGL's view and projection matrices.
#include <grip3d/Camera.h>

#include "camera/Lens.h"
#include "camera/Screen.h"

namespace grip3d {
namespace {

// How far a view matrix may be from a scaled rotation: a chain of float products, or 0.01 pixels in 1,000.
constexpr double shearTolerance = 10 * floatRounding;

// A view matrix, taken apart.
struct ViewParts {
    Vec3 eye;
    Mat3 axes;
    double scale;
    // How far the matrix's x and y lean towards its z, which is what floats leave of a right angle.
    QPointF lean;
};

// A projection matrix, taken apart. Lengths are in the units of view space.
struct ProjectionParts {
    Projection kind;
    QPointF magnification, lensShift;
    double nearPlane, farPlane;
};

std::optional<ViewParts> splitView(const Mat4& view, Projection kind) {
    if (!view.allFinite() || view(3, 0) != 0 || view(3, 1) != 0 || view(3, 2) != 0 || !(view(3, 3) > 0))
        return std::nullopt;
    const Mat3 linear = view.topLeftCorner<3, 3>() / view(3, 3);
    const double scale = linear.row(1).norm();
    const Mat3 rows = linear / scale;
    if (!isPositive(scale) || !(rows.determinant() > 0) ||
        !((rows * rows.transpose() - Mat3::Identity()).cwiseAbs().maxCoeff() <= shearTolerance))
        return std::nullopt;
    const Vec3 x = rows.row(0);
    const Vec3 y = rows.row(1);
    // The axis along which the projection divides or discards is kept exactly, since depth magnifies its error.
    const Vec3 back = (kind == PerspectiveProjection ? Vec3(rows.row(2)) : x.cross(y)).normalized();
    const Vec3 right = y.cross(back).normalized();
    Mat3 axes;
    axes << right, back.cross(right), back;
    // The transpose would not do for the inverse: it is off by the rounding of floats times the distance of the eye.
    const Vec3 eye = -(rows.inverse() * Vec3(view.topRightCorner<3, 1>() / (view(3, 3) * scale)));
    return ViewParts{eye, axes, scale, {x.dot(back), y.dot(back)}};
}

std::optional<ProjectionParts> splitProjection(const Mat4& projection) {
    const bool perspective = projection(3, 2) != 0;
    const double factor = perspective ? -projection(3, 2) : projection(3, 3);
    const Mat4 p = projection / factor;
    const int unused = perspective ? 3 : 2;
    const std::array zeros{p(0, 1), p(1, 0),      p(2, 0),      p(2, 1),     p(3, 0),
                           p(3, 1), p(0, unused), p(1, unused), p(3, unused)};
    if (!(factor > 0) || !p.allFinite() || zeros != decltype(zeros){} || !(p(0, 0) > 0) || !(p(1, 1) > 0))
        return std::nullopt;
    if (!perspective)
        return ProjectionParts{OrthographicProjection,
                               {p(0, 0), p(1, 1)},
                               {p(0, 3), p(1, 3)},
                               (p(2, 3) + 1) / p(2, 2),
                               (p(2, 3) - 1) / p(2, 2)};
    // Hosts often nudge an infinite projection by a few float steps, so that nothing rounds to beyond the far plane.
    const double excess = p(2, 2) + 1;
    return ProjectionParts{PerspectiveProjection,
                           {p(0, 0), p(1, 1)},
                           {-p(0, 2), -p(1, 2)},
                           p(2, 3) / (p(2, 2) - 1),
                           excess >= 0 && excess <= 2 * floatRounding ? infinity : p(2, 3) / excess};
}

// Removes the rounding of doubles, so that an ordinary lens is recognised as one.
double snappedTo(double usual, double value) {
    return std::abs(value - usual) < 1e-13 ? usual : value;
}

}  // namespace

std::optional<Camera> Camera::fromMatrices(const Mat4& view, const Mat4& projection, const QSizeF& viewport) {
    const std::optional<ProjectionParts> lens = splitProjection(projection);
    const std::optional<ViewParts> pose = lens ? splitView(view, lens->kind) : std::nullopt;
    if (!lens || !pose || !isPositive(viewport.width()) || !isPositive(viewport.height()))
        return std::nullopt;
    Camera camera;
    camera.m_eye = pose->eye;
    camera.m_axes = pose->axes;
    camera.m_viewport = viewport;
    camera.m_projection = lens->kind;
    camera.m_near = lens->nearPlane / pose->scale;
    camera.m_far = lens->farPlane / pose->scale;
    const QPointF magnification = lens->magnification;
    camera.m_pixelAspectRatio =
        snappedTo(1, magnification.y() * viewport.height() / (magnification.x() * viewport.width()));
    QPointF shift = lens->lensShift;
    if (isPerspective(camera)) {
        shift -= QPointF(magnification.x() * pose->lean.x(), magnification.y() * pose->lean.y());
        camera.m_viewHeightPerDepth = 2 / magnification.y();
        camera.m_fieldOfView = degrees(2 * std::atan(1 / magnification.y()));
        camera.m_distance = std::sqrt(camera.m_near * std::min(camera.m_far, 1e6 * camera.m_near));
    } else {
        camera.m_distance = 2 / (magnification.y() * pose->scale * camera.m_viewHeightPerDepth);
    }
    camera.m_lensShift = {snappedTo(0, shift.x()), snappedTo(0, shift.y())};
    const bool usable = isInRange(camera.m_eye) && isPositive(camera.m_distance) && hasValidClipPlanes(camera) &&
                        Lens{camera.m_fieldOfView, camera.m_lensShift, camera.m_pixelAspectRatio}.isValid();
    return usable ? std::optional(camera) : std::nullopt;
}

Mat4 Camera::viewMatrix() const {
    Mat4 matrix = Mat4::Identity();
    matrix.topLeftCorner<3, 3>() = m_axes.transpose();
    matrix.topRightCorner<3, 1>() = -(m_axes.transpose() * m_eye);
    return matrix;
}

Mat4 Camera::projectionMatrix() const {
    Mat4 matrix = Mat4::Zero();
    matrix(0, 0) = 2 / (pixelSizeAt(1) * m_pixelAspectRatio * m_viewport.width());
    matrix(1, 1) = 2 / (pixelSizeAt(1) * m_viewport.height());
    const double range = m_far - m_near;
    if (isPerspective(*this)) {
        matrix(0, 2) -= m_lensShift.x();
        matrix(1, 2) -= m_lensShift.y();
        matrix(2, 2) = m_far < infinity ? -(m_far + m_near) / range : -1;
        matrix(2, 3) = m_far < infinity ? -2 * m_far * m_near / range : -2 * m_near;
        matrix(3, 2) = -1;
    } else {
        matrix(0, 3) = m_lensShift.x();
        matrix(1, 3) = m_lensShift.y();
        matrix(2, 2) = -2 / range;
        matrix(2, 3) = -(m_far + m_near) / range;
        matrix(3, 3) = 1;
    }
    return matrix;
}

}  // namespace grip3d
