#include "Arrangement.h"

double offsetToClear(const grip3d::Bounds& bounds, const grip3d::Bounds& occupied) {
    if (!bounds.intersects(occupied))
        return 0;
    const double gap = roundLength(bounds, 0.2);
    return std::ceil((occupied.max().x() - bounds.min().x()) / gap + 0.5) * gap;
}

void arrangeSideBySide(grip3d::ManipulatorWidget& view, const QString& undoText) {
    const grip3d::Scene& scene = *view.scene();
    const QList<grip3d::ObjectId> chosen = scene.selection().size() > 1 ? scene.selection() : scene.childObjects(0);
    grip3d::Bounds occupied;
    QList<grip3d::ObjectId> objects;
    for (const grip3d::ObjectId object : scene.topmost(chosen)) {
        bool isLocked = false;
        for (auto each = object; each != 0; each = scene.parentObject(each))
            isLocked = isLocked || scene.isLocked(each);
        if (isLocked)
            occupied.extend(scene.boundsOf({object}));
        else
            objects.append(object);
    }
    QList<grip3d::Transform> transforms;
    for (const grip3d::ObjectId object : objects) {
        const grip3d::Bounds bounds = scene.boundsOf({object});
        Eigen::Vector3d offset(offsetToClear(bounds, occupied), 0, 0);
        occupied.extend(bounds.translated(offset));
        if (const grip3d::ObjectId parent = scene.parentObject(object))
            offset = scene.worldMatrix(parent).linear().inverse() * offset;
        transforms.append(scene.transform(object));
        transforms.last().position += offset;
    }
    view.manipulator()->place(objects, transforms, undoText);
}

double roundLength(const grip3d::Bounds& bounds, double fraction) {
    const double length = fraction * (bounds.isEmpty() ? 100 : bounds.sizes().maxCoeff());
    const double decade = std::pow(10, std::floor(std::log10(length)));
    return decade * (length >= 5 * decade ? 5 : length >= 2 * decade ? 2 : 1);
}
