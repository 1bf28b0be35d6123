// Queries on a scene's hierarchy. They skip objects that no longer exist.
#pragma once

#include <grip3d/Scene.h>

#include <QSet>

namespace grip3d {

GRIP3D_PRIVATE_EXPORT QList<ObjectId> existingIn(const Scene& scene, QList<ObjectId> objects);
/// Returns Scene::topmost(), in the order of Scene::objects().
GRIP3D_PRIVATE_EXPORT QList<ObjectId> topmostInTreeOrder(const Scene& scene, const QList<ObjectId>& objects);
/// Returns the selected objects that are not locked, either directly or through an ancestor.
GRIP3D_PRIVATE_EXPORT QList<ObjectId> unlockedSelection(const Scene& scene);
/// Returns those of `objects` that have no locked descendant. All of `objects` must exist.
GRIP3D_PRIVATE_EXPORT QList<ObjectId> withoutLocksBelow(const Scene& scene, QList<ObjectId> objects);
GRIP3D_PRIVATE_EXPORT bool isLockedInTree(const Scene& scene, ObjectId object);
/// Whether `object` has neither triangles nor a proxy.
GRIP3D_PRIVATE_EXPORT bool isBareGroup(const Scene& scene, ObjectId object);
/// Returns the name of `object`, or a placeholder if it is empty.
GRIP3D_PRIVATE_EXPORT QString displayNameOf(const Scene& scene, ObjectId object);

/// Returns true if `matches` is true for `object` or an ancestor. `object` must exist or be 0.
template <typename Predicate>
bool anyAncestorOrSelf(const Scene& scene, ObjectId object, Predicate matches) {
    for (; object != 0; object = scene.parentObject(object)) {
        if (matches(object))
            return true;
    }
    return false;
}

}  // namespace grip3d
