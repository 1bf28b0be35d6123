// Setting a value to what it already is does nothing.
#include "support/Checks.h"

#include <grip3d/Outliner.h>

#include <QMetaProperty>
#include <QSignalSpy>
#include <list>

namespace grip3d::test {
namespace {

struct WithoutEquality {
    int number;
};

class EqualValue : public BoxTest {
protected:
    /// The names of the signals that `senders` emit during `action`.
    static QByteArrayList signalsOf(const QList<const QObject*>& senders, const std::function<void()>& action) {
        std::list<QSignalSpy> spies;
        for (const QObject* sender : senders) {
            for (int i = 0; i < sender->metaObject()->methodCount(); ++i) {
                if (const QMetaMethod method = sender->metaObject()->method(i);
                    method.methodType() == QMetaMethod::Signal)
                    spies.emplace_back(sender, method);
            }
        }
        action();
        QByteArrayList names;
        for (const QSignalSpy& spy : spies) {
            if (!spy.isEmpty())
                names.append(spy.signal());
        }
        return names;
    }

    void writeObjectsBack() {
        for (const ObjectId object : scene.objects()) {
            scene.setTransform(object, scene.transform(object));
            scene.setTransform(object, scene.committedTransform(object));
            scene.setLimits(object, scene.limits(object));
            scene.setMesh(object, scene.mesh(object));
            scene.setColor(object, scene.color(object));
            scene.setName(object, scene.name(object));
            scene.setData(object, scene.data(object));
            scene.setVisible(object, scene.isVisible(object));
            scene.setLocked(object, scene.isLocked(object));
            scene.setSealed(object, scene.isSealed(object));
            scene.setSpin(object, Vec::UnitZ(), 0);
            scene.setParentObject(object, scene.parentObject(object));
        }
        scene.setSelection(scene.selection());
    }

    void writeSettingsBack() {
        const QMetaObject& type = ManipulatorWidget::staticMetaObject;
        for (int i = type.propertyOffset(); i < type.propertyCount(); ++i)
            type.property(i).write(&widget, type.property(i).read(&widget));
        widget.setBindings(widget.bindings());
        widget.setTheme(std::nullopt);
        widget.setScene(widget.scene());
        manipulator.setSettings(manipulator.settings());
        controller.setLimits(controller.limits());
        controller.setMapBounds(controller.mapBounds());
        controller.restoreState(controller.saveState());
    }

    ObjectId child = addBox({3, 0, 0}, Vec::Ones(), box);
};

TEST_F(EqualValue, EmitsNothingAndDrawsNothing) {
    scene.setData(box, QVariant::fromValue(WithoutEquality{3}));
    scene.setData(child, qQNaN());
    show();
    waitForFirstFrames(widget);
    // A frame emits frameSwapped().
    EXPECT_EQ(signalsOf({&widget, &scene, &manipulator, &controller},
                        [&] {
                            writeObjectsBack();
                            writeSettingsBack();
                            QTest::qWait(50);
                        })
                  .join(' ')
                  .toStdString(),
              "");
}

TEST_F(EqualValue, LetsADragGoOn) {
    scene.setSelection({child});
    type("gx2");
    writeObjectsBack();
    writeSettingsBack();
    type("\n");
    EXPECT_EQ(scene.transform(child).position, Vec(5, 0, 0));
}

TEST_F(EqualValue, EndsTheLoopOfASlotThatWrites) {
    int calls = 0;
    QObject::connect(&scene, &Scene::objectsChanged, &widget, [&] {
        if (++calls < 10) {
            scene.setColor(box, QColor::fromHsvF(0.123F, 0.456F, 0.789F, 0.5F));
            scene.setSpin(box, {1, 2, 3}, 0, 1);
        }
    });
    scene.setName(box, "other");
    EXPECT_EQ(calls, 2);
}

TEST_F(EqualValue, DataOfAnotherTypeIsNotEqual) {
    scene.setData(box, 1);
    scene.setData(box, 1.0);
    EXPECT_EQ(scene.data(box).typeId(), QMetaType::Double);
}

TEST_F(EqualValue, KeepsTheHostsOwnBindings) {
    Bindings own = widget.bindings();
    own.drags = {{CameraAction::Pan, Qt::RightButton}};
    widget.setBindings(own);
    widget.setNavigation(widget.navigation());
    EXPECT_EQ(widget.bindings().drags.size(), 1);
    EXPECT_THAT(signalsOf({&widget}, [&] { widget.setNavigation(BlenderNavigation); }),
                testing::Contains("bindingsChanged()"));
}

TEST_F(EqualValue, KeepsTheRowsOfAnOutliner) {
    Outliner outliner;
    outliner.setView(&widget);
    EXPECT_TRUE(signalsOf({outliner.sceneModel()}, [&] { outliner.setView(&widget); }).isEmpty());
}

}  // namespace
}  // namespace grip3d::test
