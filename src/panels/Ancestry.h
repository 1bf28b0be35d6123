// Questions about the tree of a scene. Each passes over objects that are gone.
#pragma once

#include <grip3d/Scene.h>

#include <QSet>

namespace grip3d {

QList<ObjectId> existingIn(const Scene& scene, QList<ObjectId> objects);
/// Those of `objects` that have no ancestor among them, in the order of the tree.
QList<ObjectId> topmostIn(const Scene& scene, const QList<ObjectId>& objects);
/// The selected objects that are not locked, by themselves or by an ancestor.
QList<ObjectId> unlockedSelection(const Scene& scene);
/// Those of `objects`, which exist, that have no locked descendant.
QList<ObjectId> withoutLocksBelow(const Scene& scene, QList<ObjectId> objects);
bool isLockedInTree(const Scene& scene, ObjectId object);
/// Whether `object` has neither triangles nor a proxy.
bool isBareGroup(const Scene& scene, ObjectId object);
/// The name of `object`, or a stand-in for an empty one.
QString displayNameOf(const Scene& scene, ObjectId object);

/// Whether `matches` holds for `object` or an ancestor. `object` exists, or is 0.
template <typename Predicate>
bool anyUpFrom(const Scene& scene, ObjectId object, Predicate matches) {
    for (; object != 0; object = scene.parentObject(object)) {
        if (matches(object))
            return true;
    }
    return false;
}

}  // namespace grip3d
