#pragma once

#include <grip3d/Types.h>

#include <vector>

namespace grip3d {

/// What an interaction lights up in a view, besides the hover and the selection.
struct Highlights {
    struct Patch {
        ObjectId object;
        quint32 index;  // see Patches
    };

    std::vector<Patch> patches;
    std::vector<ObjectId> objects;
};

}  // namespace grip3d
