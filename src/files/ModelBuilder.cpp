#include "files/ModelBuilder.h"

#include "files/Limits.h"

#include <Eigen/SVD>
#include <algorithm>

namespace grip3d {
namespace {

bool hasArea(const MeshSource& triangles) {
    const auto corner = [&](size_t i) { return triangles.positions[triangles.indices[i]]; };
    for (size_t i = 0; i < triangles.indices.size(); i += 3) {
        // NaN passes this test, so that Mesh reports it as an error.
        if ((corner(i + 1) - corner(i)).cross(corner(i + 2) - corner(i)).squaredNorm() != 0)
            return true;
    }
    return false;
}

// Files use a zero scale to flatten or hide a part. Transform does not allow zero, but a billionth looks the same.
Eigen::Vector3d withoutZeros(Eigen::Vector3d scale) {
    constexpr double smallest = 1 / largestCoordinate;
    const double largest = scale.cwiseAbs().maxCoeff();
    for (double& factor : scale) {
        if (std::abs(factor) < smallest)
            factor = std::max(smallest, 1e-9 * (largest < smallest ? 1 : largest));
    }
    return scale;
}

}  // namespace

Mesh meshOf(const MeshSource& source) {
    if (source.indices.empty())
        return {};
    if (std::ranges::max(source.indices) >= source.positions.size())
        throw Refusal(FileText::tr("A mesh has an index that is out of range."));
    if (source.primitive == Primitive::Triangles && !hasArea(source))
        return {};
    QString fault;
    Mesh mesh = Mesh::fromSource(source, &fault);
    if (!mesh.isValid())
        throw Refusal(fault);
    return mesh;
}

std::pair<Transform, Transform> splitInTwo(const Eigen::Vector3d& position, const Eigen::Matrix3d& linear) {
    const Eigen::JacobiSVD<Eigen::Matrix3d> svd(linear, Eigen::ComputeFullU | Eigen::ComputeFullV);
    if (svd.info() != Eigen::Success)
        throw Refusal(FileText::tr("A matrix has a number that is not finite."));
    const double outerSign = std::copysign(1, svd.matrixU().determinant());
    const double innerSign = std::copysign(1, svd.matrixV().determinant());
    return {{position, Quat(Eigen::Matrix3d(outerSign * svd.matrixU())), outerSign * innerSign * svd.singularValues()},
            {.rotation = Quat(Eigen::Matrix3d(innerSign * svd.matrixV().transpose()))}};
}

qsizetype ModelBuilder::add(Model::Part part, std::span<const Shape> shapes) {
    const auto isVisible = [](const Shape& shape) { return shape.mesh.isDrawn(); };
    if (std::ranges::count_if(shapes, isVisible) == 1) {
        const Shape& only = *std::ranges::find_if(shapes, isVisible);
        part.mesh = only.mesh;
        part.color = only.color;
        part.opacity *= only.opacity;
        return append(std::move(part));
    }
    // Sealed, because the user sees the shapes as one part. They are separate only for their colours or names.
    part.sealed = part.sealed || std::ranges::any_of(shapes, isVisible);
    const qsizetype group = append(std::move(part));
    for (const Shape& shape : shapes) {
        if (isVisible(shape))
            append({.name = shape.name,
                    .mesh = shape.mesh,
                    .transform = {},
                    .color = shape.color,
                    .parent = group,
                    .opacity = shape.opacity});
    }
    return group;
}

qsizetype ModelBuilder::add(Model::Part part, const AffineMatrix& matrix, std::span<const Shape> shapes) {
    if (!(matrix.affine().array().abs() <= largestCoordinate).all())
        throw outOfRange(part);
    part.transform = Transform::fromMatrix(matrix);
    const Eigen::Matrix3d shear = part.transform.correction.matrix();
    // The tolerance allows for matrices that were written with six digits.
    if (shear.isIdentity(1e-5))
        part.transform.correction = {};
    if (!part.transform.isValid() || std::abs(shear.determinant()) < 1e-6) {
        // The matrix is singular. Put the zero scale on an extra group, where append() replaces it with a tiny one.
        const auto [outer, inner] = splitInTwo(matrix.translation(), matrix.linear());
        part.parent = append({part.name, {}, outer, {}, part.parent});
        part.transform = inner;
    }
    return add(std::move(part), shapes);
}

qsizetype ModelBuilder::append(Model::Part part) {
    checkPartCount(m_parts.size() + 1);
    m_levels.append(part.parent == Model::noParent ? 1 : m_levels[part.parent] + 1);
    checkNesting(m_levels.back());
    part.transform.scale = withoutZeros(part.transform.scale);
    if (!part.transform.isValid())
        throw outOfRange(part);
    m_parts.append(std::move(part));
    return m_parts.size() - 1;
}

void ModelBuilder::warn(const QString& text) {
    constexpr qsizetype maxWarnings = 100;
    if (m_warnings.size() < maxWarnings && !m_warnings.contains(text))
        m_warnings.append(text);
}

Model ModelBuilder::finish(const QString& baseName) {
    if (m_levels.count(1) == 1 && m_parts.front().name.isNull())
        m_parts.front().name = baseName;
    Model model;
    for (const Model::Part& part : std::as_const(m_parts))
        model.add(part);
    if (m_needsTriangles && std::ranges::none_of(m_parts, &Mesh::isDrawn, &Model::Part::mesh))
        throw Refusal(
            FileText::tr("The file has no triangles with any area. Points and lines are read only from glTF."));
    for (const QString& warning : std::as_const(m_warnings))
        model.addWarning(warning);

    checkPlacements(model);
    return model;
}

}  // namespace grip3d
