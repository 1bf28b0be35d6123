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
    /// The objects that were taken, without those that went with an ancestor.
    QList<ObjectId> roots() const;

private:
    friend class Scene;
    std::shared_ptr<const SubtreeData> m_data;
};

}  // namespace grip3d
