#include "files/ModelBuilder.h"

#include "files/Limits.h"

#include <Eigen/SVD>
#include <algorithm>

namespace grip3d {
namespace {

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
    if (!std::ranges::all_of(shapes, isVisible))
        warnOfEmptyMesh();
    if (std::ranges::count_if(shapes, isVisible) == 1) {
        const Shape& only = *std::ranges::find_if(shapes, isVisible);
        part.mesh = only.mesh;
        part.color = only.color;
        const double ownOpacity = std::exchange(part.opacity, part.opacity * only.opacity);
        const qsizetype index = append(std::move(part));
        if (only.opacity < 1)
            m_translucent.insert(index, {only, ownOpacity});
        return index;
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
    // Children would inherit the opacity of their parent's shape, so that shape becomes a child like them.
    if (m_translucent.contains(part.parent)) {
        const auto [shape, ownOpacity] = m_translucent.take(part.parent);
        Model::Part& parent = m_parts[part.parent];
        std::tie(parent.mesh, parent.color, parent.opacity) = std::tuple(Mesh(), QColor(), ownOpacity);
        add({shape.name, {}, {}, {}, part.parent}, {&shape, 1});
    }
    checkPartCount(m_parts.size() + 1);
    m_levels.append(part.parent == Model::noParent ? 1 : m_levels[part.parent] + 1);
    checkNesting(m_levels.back());
    part.transform.scale = withoutZeros(part.transform.scale);
    if (!part.transform.isValid())
        throw outOfRange(part);
    m_parts.append(std::move(part));
    return m_parts.size() - 1;
}

void ModelBuilder::setFrame(std::optional<double> metersPerUnit, std::optional<UpAxis> upAxis) {
    if (const double meters = metersPerUnit.value_or(1); std::isnan(meters) || meters < 1e-12 || meters > 1e12)
        throw Refusal(FileText::tr("The file's unit of length is impossible."));
    m_model.setMetersPerUnit(metersPerUnit);
    m_model.setUpAxis(upAxis);
}

void ModelBuilder::warn(const QString& text) {
    constexpr qsizetype maxWarnings = 100;
    if (m_model.warnings().size() < maxWarnings && !m_model.warnings().contains(text))
        m_model.addWarning(text);
}

void ModelBuilder::warnOfEmptyMesh() {
    warn(FileText::tr("A mesh without any area is left out."));
}

Model ModelBuilder::finish(const QString& baseName) {
    if (m_levels.count(1) == 1 && m_parts.front().name.isNull())
        m_parts.front().name = baseName;
    Model model = m_model;
    for (const Model::Part& part : std::as_const(m_parts))
        model.add(part);
    if (m_needsMeshes && std::ranges::none_of(m_parts, &Mesh::isDrawn, &Model::Part::mesh))
        throw Refusal(
            FileText::tr("The file has nothing to draw: no triangles with any area, no lines and no points."));

    checkPlacements(model);
    return model;
}

}  // namespace grip3d
