#include "files/SinglePrecision.h"

namespace grip3d {

bool survivesSinglePrecision(const Mesh& mesh, const AffineMatrix& placement) {
    std::vector<double> errors;
    errors.reserve(mesh.vertices().size());
    for (const Eigen::Vector3d& vertex : mesh.vertices()) {
        const Eigen::Vector3d placed = placement * vertex;
        errors.push_back((roundedToFloats(placed) - placed).norm());
    }
    const double worst = errors.empty() ? 0 : *std::max_element(errors.begin(), errors.end());
    if (worst == 0)
        return true;

    const Eigen::Vector3d sizes = mesh.bounds().sizes().cwiseProduct(placement.linear().colwise().norm().transpose());
    // Ignore the thickness of a flat mesh, even if rounding has made it slightly greater than zero.
    const double thickness = (sizes.array() > 1e-5 * sizes.maxCoeff()).select(sizes, sizes.maxCoeff()).minCoeff();
    if (worst > std::min(1e-3 * sizes.maxCoeff(), 0.05 * thickness))
        return false;

    const std::vector<quint32>& indices = mesh.indices();
    qsizetype distorted = 0;
    for (size_t i = 0; i < 3 * size_t(mesh.triangleCount()); i += 3) {
        const auto edge = [&](size_t to) {
            return (placement.linear() * (mesh.vertices()[indices[i + to]] - mesh.vertices()[indices[i]])).norm();
        };
        const double length = std::max(edge(1), edge(2));
        const double error = std::max({errors[indices[i]], errors[indices[i + 1]], errors[indices[i + 2]]});
        distorted += length > 0 && error > length / 10 ? 1 : 0;
    }
    return distorted <= mesh.triangleCount() / 100;
}

}  // namespace grip3d
