#include "geometry/Fitting.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace grip3d {
namespace {

// Linear least squares in up to six unknowns. Those that the rows leave open come out as zero.
class LeastSquares {
public:
    using Row = Eigen::Matrix<double, 6, 1>;

    void add(const Row& row, double value) {
        m_normal += row * row.transpose();
        m_right += row * value;
    }
    Row solve() const {
        return decltype(m_normal)(m_normal + Row::Constant(1e-14 * m_normal.trace()).asDiagonal().toDenseMatrix())
            .ldlt()
            .solve(m_right);
    }

private:
    Eigen::Matrix<double, 6, 6> m_normal = Eigen::Matrix<double, 6, 6>::Zero();
    Row m_right = Row::Zero();
};

Vec3 meanOf(std::span<const Vec3> points) {
    Vec3 sum = Vec3::Zero();
    for (const Vec3& point : points)
        sum += point - points.front();
    return points.front() + sum / double(points.size());
}

// Returns the direction in which `points` differ least from `center`.
Vec3 thinnestDirection(std::span<const Vec3> points, const Vec3& center) {
    Mat3 scatter = Mat3::Zero();
    for (const Vec3& point : points)
        scatter += (point - center) * (point - center).transpose();
    return Eigen::SelfAdjointEigenSolver<Mat3>(scatter).eigenvectors().col(0);
}

// A surface of revolution whose radius changes linearly along its axis. Lengths are relative to the size of the points,
// which keeps the equations well conditioned.
class RoundFitter {
public:
    RoundFitter(std::span<const Vec3> points, const Vec3& axis, bool tapers) : m_points(points), m_tapers(tapers) {
        for (const Vec3& point : points)
            m_size = std::max(m_size, (point - m_center).norm());
        turnTo(axis);
    }

    // Finds the centre for the present axis. The squared radius is then linear in the unknowns.
    void locate() {
        LeastSquares center;
        for (const Vec3& point : m_points) {
            const Vec3 at = local(point);
            const double z = m_tapers ? at.z() : 0;
            center.add({2 * at.x(), 2 * at.y(), 1, z, z * z, 0}, at.head<2>().squaredNorm());
        }
        m_center += m_axes.leftCols<2>() * center.solve().head<2>() * m_size;
        LeastSquares radius;
        for (const Vec3& point : m_points)
            radius.add({1, m_tapers ? local(point).z() : 0, 0, 0, 0, 0}, local(point).head<2>().norm());
        const LeastSquares::Row found = radius.solve();
        m_radius = found[0];
        m_slope = found[1];
    }

    // One Gauss-Newton step. Returns how large it was.
    double refine() {
        LeastSquares step;
        for (const Vec3& point : m_points) {
            const Vec3 at = local(point);
            const double distance = at.head<2>().norm();
            // The tip of a cone has no direction from the axis.
            if (distance < 1e-9)
                continue;
            const double x = at.x() / distance, y = at.y() / distance;
            const double lever = at.z() + m_slope * distance;
            step.add({x, y, x * lever, y * lever, 1, m_tapers ? at.z() : 0}, distance - m_radius - m_slope * at.z());
        }
        const LeastSquares::Row change = step.solve();
        m_center += m_axes.leftCols<2>() * change.head<2>() * m_size;
        turnTo((m_axes * Vec3(change[2], change[3], 1)).normalized());
        m_radius += change[4];
        m_slope += change[5];
        return change.norm();
    }

    AnalyticShape shape(AnalyticShape::Kind kind) const {
        Bounds extent;
        for (const Vec3& point : m_points)
            extent.extend(local(point));
        const double middle = extent.center().z();
        const Vec3 axis = m_axes.col(2);
        return {.kind = kind,
                .point = m_center + axis * middle * m_size,
                .direction = m_tapers ? Vec3(axis * std::copysign(1, m_slope)) : pointingPositive(axis),
                .radius = (m_radius + m_slope * middle) * m_size,
                .length = extent.sizes().z() * m_size,
                .halfAngle = degrees(std::atan(std::abs(m_slope)))};
    }

private:
    void turnTo(const Vec3& axis) { m_axes << axis.unitOrthogonal(), axis.cross(axis.unitOrthogonal()), axis; }
    Vec3 local(const Vec3& point) const { return m_axes.transpose() * (point - m_center) / m_size; }

    std::span<const Vec3> m_points;
    bool m_tapers;
    Vec3 m_center = meanOf(m_points);
    Mat3 m_axes;
    double m_size = 0, m_radius = 0, m_slope = 0;
};

Fit withError(const AnalyticShape& shape, std::span<const Vec3> points) {
    if (!shape.point.allFinite() || !shape.direction.allFinite() || !isPositive(shape.radius))
        return {shape, infinity};
    double error = 0;
    for (const Vec3& point : points)
        error = std::max(error, distanceToRound(shape, point));
    return {shape, error};
}

}  // namespace

Fit fitCircle(std::span<const Vec3> points) {
    RoundFitter fitter(points, thinnestDirection(points, meanOf(points)), false);
    fitter.locate();
    Fit fit = withError(fitter.shape(AnalyticShape::Kind::Circle), points);
    fit.error = std::max(fit.error, std::exchange(fit.shape.length, 0));
    return fit;
}

Fit fitRound(AnalyticShape::Kind kind, std::span<const Vec3> points, std::span<const Vec3> normals) {
    // The normals of a cylinder lie in a plane through zero, and those of a cone in a plane beside it.
    const bool tapers = kind == AnalyticShape::Kind::Cone;
    RoundFitter fitter(points, thinnestDirection(normals, tapers ? meanOf(normals) : Vec3::Zero()), tapers);
    fitter.locate();
    for (int step = 0; step < 8 && fitter.refine() > 1e-12; ++step) {
    }
    return withError(fitter.shape(kind), points);
}

double distanceToRound(const AnalyticShape& shape, const Vec3& point) {
    const double angle = radians(shape.halfAngle);
    return std::abs((offsetFromAxis(shape, point).norm() - shape.radius) * std::cos(angle) -
                    shape.direction.dot(point - shape.point) * std::sin(angle));
}

Vec3 normalOfRound(const AnalyticShape& shape, const Vec3& point) {
    const double angle = radians(shape.halfAngle);
    return offsetFromAxis(shape, point).normalized() * std::cos(angle) - shape.direction * std::sin(angle);
}

}  // namespace grip3d
