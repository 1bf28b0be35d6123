#pragma once

#include "files/3mf/ZipArchive.h"

#include <map>
#include <vector>

namespace grip3d {

// What the slicers of Prusa and Bambu store about an object of the root model file.
struct SlicedObject {
    struct Range {
        quint32 first, last;
    };

    QString name;
    // The triangles of modifiers, support blockers and negative volumes, which are not part of the model.
    std::vector<Range> helpers;
};

std::map<quint32, SlicedObject> readSlicerSettings(ZipArchive& archive);

}  // namespace grip3d
