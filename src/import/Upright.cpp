#include <grip3d/Import.h>

#include "import/Format.h"

#include <numbers>

namespace grip3d {

std::optional<UpAxis> fileUpAxis(const QString& path) {
    return formatOfName(path) == Format::Gltf ? std::optional(YUp) : std::nullopt;
}

Model turnedUpright(const Model& model, UpAxis from, UpAxis to) {
    if (from == to)
        return model;
    const double sign = to == ZUp ? 1 : -1;
    const Quat turn(Eigen::AngleAxisd(sign * std::numbers::pi / 2, Eigen::Vector3d::UnitX()));
    Model turned;
    for (Model::Part part : model.parts()) {
        if (part.parent == Model::noParent) {
            // Swapped rather than multiplied, so that there and back again is exact.
            const Eigen::Vector3d old = part.transform.position;
            part.transform.position = {old.x(), -sign * old.z(), sign * old.y()};
            part.transform.rotation = turn * part.transform.rotation;
        }
        turned.add(part);
    }
    return turned;
}

}  // namespace grip3d
