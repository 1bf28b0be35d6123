#pragma once

#include <grip3d/Types.h>

#include <QList>
#include <memory>

namespace grip3d {

struct SubtreeData;

/// Objects that were taken out of a Scene, with their descendants and all their data. It is cheap to copy.
/// See Scene::take().
class GRIP3D_EXPORT Subtree {
public:
    /// Returns the objects that were taken, excluding those that were taken as descendants of another.
    QList<ObjectId> roots() const;

private:
    friend class Scene;
    std::shared_ptr<const SubtreeData> m_data;
};

}  // namespace grip3d
