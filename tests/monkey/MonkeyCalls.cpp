// Monkey: what a host does. Every call is a valid one, so any warning is a fault.
#include "monkey/Monkey.h"

#include <grip3d/SceneCommand.h>
#include <grip3d/SceneEditor.h>

#include <QMetaProperty>
#include <QSignalSpy>

namespace grip3d::test {

ObjectId Monkey::someObject() {
    const QList<ObjectId> objects = m_widget->scene()->objects();
    return objects.isEmpty() ? 0 : objects[m_dice.below(objects.size())];
}

Transform Monkey::someTransform() {
    return {m_dice.vector(3),
            m_dice.oneIn(2) ? Transform().rotation : m_dice.rotation(),
            {m_dice.pick({1.0, 1.0, -1.0}), m_dice.pick({1.0, 0.5}), m_dice.pick({1.0, 1.0, 4.0})}};
}

void Monkey::call() {
    const int kind = m_dice.below(100);
    if (m_dice.oneIn(6)) {
        m_dice.oneIn(2) ? changeValueHandle() : changeJointOrElements();
    } else if (kind < 30) {
        changeProperty();
    } else if (kind < 55) {
        changeScene();
    } else if (kind < 60) {
        m_dice.oneIn(2) ? changeStructure() : keepingShapes([this] { changeStructure(); });
    } else if (kind < 62) {
        writeEverythingBack();
    } else if (kind < 80) {
        changeCamera();
    } else if (kind < 93) {
        driveEdit();
    } else if (kind < 97) {
        // QUndoStack cannot be entered again from within an undo.
        if (!SceneCommand::isReplaying())
            m_dice.oneIn(3) ? m_undoStack.redo() : m_undoStack.undo();
    } else if (!m_dice.oneIn(10)) {
        m_widget->setScene(m_dice.oneIn(2) ? m_otherScene.get() : nullptr);
    } else {
        m_initial.removeIf(
            [this](const decltype(m_initial)::iterator& each) { return each.key().first == m_otherScene.get(); });
        auto fresh = std::make_unique<Scene>();
        populate(*fresh);
        m_otherScene.swap(fresh);
    }
}

void Monkey::changeProperty() {
    const QMetaObject& type = ManipulatorWidget::staticMetaObject;
    // The tool is the first, and matters most.
    const QMetaProperty property = type.property(
        type.propertyOffset() + (m_dice.oneIn(3) ? 0 : m_dice.below(type.propertyCount() - type.propertyOffset())));
    if (property.isFlagType())
        property.write(m_widget, m_dice.below(property.metaType() == QMetaType::fromType<SnapTargets>() ? 32 : 8));
    else if (property.isEnumType())
        property.write(m_widget, property.enumerator().value(m_dice.below(property.enumerator().keyCount())));
    else if (property.typeId() == QMetaType::Double)
        property.write(m_widget, m_dice.pick({1.0, 2.5, 45.0, 150.0}));
    else
        property.write(m_widget, m_dice.pick({0, 4}));
}

void Monkey::changeScene() {
    const QPointer<Scene> scene = m_widget->scene();
    const ObjectId object = someObject();
    const ObjectId other = someObject();
    const auto isBelow = [&](ObjectId lower, ObjectId upper) {
        while (lower != 0 && lower != upper)
            lower = scene->parentObject(lower);
        return lower == upper;
    };
    if (scene->objects().size() < 4)
        return void(scene->add(m_meshes[m_dice.below(m_meshes.size())], {m_origin + m_dice.vector(3)}));
    switch (m_dice.below(21)) {
    case 0:
        if (!m_initial.contains({scene, object}) || m_dice.oneIn(300))
            scene->remove(object);
        break;
    case 1:
        if (scene->objects().size() < 12)
            scene->add(m_meshes[m_dice.below(m_meshes.size())], someTransform(), other);
        break;
    case 2:
        if (!m_initial.contains({scene, object}))
            scene->setTransform(object, scene->parentObject(object) == 0 ? Transform{m_origin} : someTransform());
        break;
    case 3:
        if (!m_initial.contains({scene, object}) && !isBelow(other, object) && m_undoStack.count() < 200)
            scene->setParentObject(object, other);
        break;
    case 4: scene->setVisible(object, !m_dice.oneIn(6)); break;
    case 5:
        m_dice.oneIn(2) ? scene->setLocked(object, m_dice.oneIn(6)) : scene->setSealed(object, m_dice.oneIn(2));
        break;
    case 6: scene->setSpin(object, m_dice.direction(), m_dice.oneIn(6) ? 2 : 0); break;
    case 7: scene->setMesh(object, m_meshes[m_dice.below(m_meshes.size())]); break;
    case 8: {
        const auto axes = [this] { return Axes::fromInt(m_dice.oneIn(2) ? 0 : m_dice.below(8)); };
        const auto range = [this](double reach) {
            return m_dice.oneIn(2) ? Bounds() : Bounds(Vec::Constant(-reach), Vec::Constant(reach));
        };
        scene->setLimits(object, m_dice.oneIn(3)
                                     ? Limits{axes(), axes(), axes(), range(5), range(m_dice.pick({60, 400})), range(3),
                                              m_dice.oneIn(3), range(6).translated(m_origin), m_dice.oneIn(6)}
                                     : Limits());
        break;
    }
    case 9:
        keepingShapes([&] {
            Transform turned = scene->committedTransform(object);
            turned.rotation = m_dice.rotation();
            m_widget->manipulator()->place({object}, {turned});
        });
        break;
    case 12: scene->setOpacity(object, m_dice.pick({1.0, 0.5, 0.0})); break;
    case 13: scene->setLabel(object, m_dice.oneIn(2) ? QStringLiteral("Part") : QString()); break;
    case 14: {
        QList<Plane> planes(m_dice.pick({0, 0, 1, 3}));
        for (Plane& plane : planes)
            plane = {m_origin + m_dice.vector(2), m_dice.direction()};
        m_widget->setSectionPlanes(planes);
        break;
    }
    case 15: scene->setCollidable(object, !m_dice.oneIn(4)); break;
    case 16: {
        const std::optional<Gap> gap = scene->distanceBetween(object, other);
        insist(!scene->intersects(object, other) || (gap && gap->distance == 0), "intersecting objects have no gap");
        scene->objectsTouching(object);
        break;
    }
    case 10: scene->selectAll(); break;
    case 11: scene->setSelection({object, other}); break;
    default: scene->setSelection({object});
    }
}

void Monkey::changeStructure() {
    SceneEditor editor(m_widget->scene(), &m_undoStack);
    const QList<ObjectId> objects{someObject(), someObject()};
    const bool hasRoom = m_widget->scene()->objects().size() < 12;
    switch (m_dice.below(6)) {
    case 0: hasRoom ? void(editor.duplicate(objects)) : editor.remove(objects.first(1)); break;
    case 1: editor.group(hasRoom ? objects : QList<ObjectId>()); break;
    case 2: editor.ungroup(objects); break;
    case 3: editor.reparent(objects.first(1), objects.last()); break;
    case 4: editor.reparent(objects, 0); break;
    default: editor.setLocked(objects, m_dice.oneIn(6));
    }
}

void Monkey::writeEverythingBack() {
    Scene& scene = *m_widget->scene();
    const QSignalSpy changed(&scene, &Scene::objectsChanged);
    const bool wasEditing = m_widget->manipulator()->isActive();
    for (const ObjectId object : scene.objects()) {
        const Transform shown = scene.transform(object);
        scene.setTransform(object, shown.isValid() && m_dice.oneIn(2) ? shown : scene.committedTransform(object));
        scene.setLimits(object, scene.limits(object));
        scene.setMesh(object, scene.mesh(object));
        scene.setColor(object, scene.color(object));
        scene.setName(object, scene.name(object));
    }
    m_widget->manipulator()->setSettings(m_widget->manipulator()->settings());
    insist(changed.isEmpty() && m_widget->manipulator()->isActive() == wasEditing, "an equal value does nothing");
}

void Monkey::changeCamera() {
    CameraController& controller = *m_widget->cameraController();
    const Vec target = m_widget->manipulator()->pivotPoint().value_or(m_origin);
    switch (m_dice.below(8)) {
    case 0: m_widget->fitAll(); break;
    case 1: m_widget->setView(StandardView(m_dice.below(7))); break;
    case 2: controller.restoreState(controller.saveState()); break;
    case 3: controller.setLimits(m_dice.oneIn(5) ? CameraLimits{1, 100, 0, 80, {}} : CameraLimits()); break;
    default:
        if (target.norm() < 1e12)
            controller.lookAt(target + (m_dice.oneIn(4) ? Vec::Unit(m_dice.below(3)) : m_dice.direction()) * 12,
                              target);
    }
}

void Monkey::driveEdit() {
    Manipulator& manipulator = *m_widget->manipulator();
    const ObjectId object = someObject();
    switch (m_dice.below(14)) {
    case 0: manipulator.begin(); break;
    case 1:
        manipulator.update({m_dice.vector(3), {m_dice.between(-7, 7), m_dice.direction()}, someTransform().scale});
        break;
    case 2: m_widget->dropToGround(); break;
    case 3: m_dice.oneIn(2) ? m_widget->pickPivot() : m_widget->pickFaceToLayFlat(); break;
    case 4:
    case 5:
    case 6:
        // Back into view, since drags to the horizon soon take everything out of it.
        if (const auto initial = m_initial.constFind({m_widget->scene(), object}); initial != m_initial.cend())
            manipulator.place({object}, {initial->transform});
        break;
    case 7: manipulator.cancel(); break;
    case 8:
        m_dice.oneIn(3)   ? m_widget->pickMate()
        : m_dice.oneIn(2) ? manipulator.releaseMates()
                          : void(manipulator.flipMate());
        break;
    case 9:
        if (object != 0) {
            const QList<AnalyticShape> own = m_widget->scene()->shapesOf(object),
                                       other = m_widget->scene()->shapesOf(someObject());
            if (!own.isEmpty() && !other.isEmpty() && own.first().point.norm() + other.first().point.norm() < 1e12)
                manipulator.mate(own[m_dice.below(own.size())], other[m_dice.below(other.size())]);
        }
        break;
    default: manipulator.commit();
    }
}

}  // namespace grip3d::test
