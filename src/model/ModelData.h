#pragma once

#include <grip3d/Model.h>

namespace grip3d {

struct ModelData : QSharedData {
    QList<Model::Part> parts;
    QStringList warnings;
    std::optional<double> metersPerUnit;
    std::optional<UpAxis> upAxis;
};

}  // namespace grip3d
