#pragma once

#include "scene/SceneData.h"

#include <grip3d/Edit.h>

#include <map>

namespace grip3d {

/// The objects that the host moves during an edit, with their transforms from before it did.
class Enlisted {
public:
    /// Ignores an object that it has already, or that the edit itself moves.
    void add(const SceneData& scene, Slot slot);
    /// Those that still exist and have moved.
    QList<Change> changes(const SceneData& scene) const;
    void restore(SceneData& scene) const;
    bool isEmpty() const { return m_before.empty(); }

private:
    std::map<ObjectId, Transform> m_before;
};

}  // namespace grip3d
