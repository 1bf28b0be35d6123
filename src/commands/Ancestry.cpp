#include "commands/Ancestry.h"

#include <QCoreApplication>
#include <ranges>

namespace grip3d {

QList<ObjectId> existingIn(const Scene& scene, QList<ObjectId> objects) {
    objects.removeIf([&](ObjectId object) { return !scene.contains(object); });
    return objects;
}

QList<ObjectId> topmostInTreeOrder(const Scene& scene, const QList<ObjectId>& objects) {
    QList<ObjectId> topmost = scene.topmost(objects);
    if (topmost.size() <= 1)
        return topmost;
    const QSet<ObjectId> listed(topmost.begin(), topmost.end());
    QList<ObjectId> ordered = scene.objects();
    ordered.removeIf([&](ObjectId object) { return !listed.contains(object); });
    return ordered;
}

QList<ObjectId> unlockedSelection(const Scene& scene) {
    QList<ObjectId> objects = scene.selection();
    // Each ancestor is asked once, or a selected chain would take quadratic time.
    QHash<ObjectId, bool> isLocked{{0, false}};
    objects.removeIf([&](ObjectId object) {
        QList<ObjectId> unknown;
        for (; !isLocked.contains(object); object = scene.parentObject(object))
            unknown.append(object);
        bool locked = isLocked.value(object);
        for (const ObjectId each : unknown | std::views::reverse)
            isLocked.insert(each, locked = locked || scene.isLocked(each));
        return locked;
    });
    return objects;
}

QList<ObjectId> withoutLocksBelow(const Scene& scene, QList<ObjectId> objects) {
    objects.removeIf([&](ObjectId object) {
        QList<ObjectId> below = scene.childObjects(object);
        while (!below.isEmpty() && !scene.isLocked(below.last()))
            below += scene.childObjects(below.takeLast());
        return !below.isEmpty();
    });
    return objects;
}

bool isLockedInTree(const Scene& scene, ObjectId object) {
    return anyAncestorOrSelf(scene, object, [&](ObjectId each) { return scene.isLocked(each); });
}

bool isBareGroup(const Scene& scene, ObjectId object) {
    return scene.mesh(object).bounds().isEmpty();
}

QString displayNameOf(const Scene& scene, ObjectId object) {
    if (QString name = scene.name(object); !name.isEmpty())
        return name;
    return isBareGroup(scene, object) ? QCoreApplication::translate("grip3d::SceneModel", "Group")
                                      : QCoreApplication::translate("grip3d::SceneModel", "Part");
}

}  // namespace grip3d
