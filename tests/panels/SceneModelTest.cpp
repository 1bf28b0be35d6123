#include "PanelFixture.h"

#include <grip3d/SceneModel.h>

#include <QAbstractItemModelTester>
#include <QItemSelectionModel>
#include <QMimeData>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QTextDocumentFragment>
#include <random>

namespace panels {
namespace {

class SceneModelTest : public testing::Test {
protected:
    SceneModelTest() { model.setScene(&scene, &stack); }

    bool mirrorsScene() const {
        for (const ObjectId parent : scene.objects() + Objects{0}) {
            Objects rows;
            for (int row = 0; row < model.rowCount(model.indexOf(parent)); ++row)
                rows.append(model.objectAt(model.index(row, 0, model.indexOf(parent))));
            if (rows != scene.childObjects(parent))
                return false;
        }
        return true;
    }
    bool drop(ObjectId object, ObjectId parent, int row) {
        const std::unique_ptr<QMimeData> data(model.mimeData({model.indexOf(object)}));
        return model.dropMimeData(data.get(), Qt::MoveAction, row, 0, model.indexOf(parent));
    }

    Scene scene;
    QUndoStack stack;
    const ObjectId base = addPart(scene, "Base");
    const ObjectId bolt = addPart(scene, "Bolt", {}, base);
    const ObjectId nut = addPart(scene, "Nut");
    const ObjectId pin = addPart(scene, "Pin");
    SceneModel model;
};

TEST_F(SceneModelTest, StaysConsistentThroughRandomBatches) {
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    QItemSelectionModel rows(&model);
    model.linkSelection(rows);
    SceneEditor editor(&scene, &stack);
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        std::optional<Scene::Batch> batch(std::in_place, scene);
        for (int i = 0; i < 4; ++i) {
            const Objects all = scene.objects();
            const auto any = [&] { return all.value(qsizetype(random() % (all.size() + 1))); };
            const std::function<void()> edits[] = {[&] { editor.group({any(), any()}); },
                                                   [&] { editor.ungroup({any()}); },
                                                   [&] { editor.reparent({any()}, any()); },
                                                   [&] { editor.reparent({any()}, 0, any()); },
                                                   [&] { all.size() > 8 ? editor.remove({any()}) : void(); },
                                                   [&] { editor.duplicate({all.size() < 12 ? any() : 0}); },
                                                   [&] { stack.undo(); },
                                                   [&] { model.refresh(); }};
            edits[random() % std::size(edits)]();
        }
        batch.reset();
        const Objects selection = scene.selection();
        model.refresh();
        ASSERT_TRUE(mirrorsScene()) << round;
        ASSERT_EQ(scene.selection(), selection);
        ASSERT_EQ(rows.selectedRows().size(), selection.size());
    }
}

TEST_F(SceneModelTest, OtherRowsKeepTheirIndexes) {
    const QPersistentModelIndex kept = model.indexOf(pin);
    scene.setParentObject(base, 0);
    scene.remove(nut);
    EXPECT_FALSE(model.indexOf(nut).data().isValid());
    settle();
    EXPECT_EQ(model.objectAt(kept), pin);
    EXPECT_EQ(kept.row(), 0);
}

TEST_F(SceneModelTest, EditsAreUndoableAndAnnounced) {
    const QSignalSpy changes(&model, &SceneModel::dataChanged);
    EXPECT_TRUE(model.setData(model.indexOf(bolt), "Screw"));
    EXPECT_TRUE(model.setData(model.indexOf(bolt, SceneModel::VisibleColumn), Qt::Unchecked, Qt::CheckStateRole));
    EXPECT_TRUE(model.setData(model.indexOf(bolt, SceneModel::LockedColumn), Qt::Checked, Qt::CheckStateRole));
    EXPECT_EQ(std::tuple(scene.name(bolt), scene.isVisible(bolt), scene.isLocked(bolt)),
              std::tuple("Screw", false, true));
    EXPECT_EQ(changes.size(), 3);
    stack.setIndex(0);
    EXPECT_EQ(std::tuple(scene.name(bolt), scene.isVisible(bolt), scene.isLocked(bolt)),
              std::tuple("Bolt", true, false));
}

TEST_F(SceneModelTest, NamesAreNeverMarkup) {
    const QString name = "<b>M3</b> & <img src=x>";
    scene.setName(nut, name);
    EXPECT_EQ(model.indexOf(nut).data().toString(), name);
    const QString tip = model.indexOf(nut).data(Qt::ToolTipRole).toString();
    EXPECT_EQ(QTextDocumentFragment::fromHtml(tip).toPlainText(), name);
}

TEST_F(SceneModelTest, ADropReparentsButMakesNoCycle) {
    EXPECT_FALSE(drop(base, bolt, -1));
    EXPECT_TRUE(drop(pin, base, 0));
    EXPECT_EQ(scene.childObjects(base), (Objects{pin, bolt}));
    scene.setLocked(base, true);
    EXPECT_FALSE(drop(bolt, 0, -1));
    EXPECT_EQ(stack.count(), 1);
}

TEST_F(SceneModelTest, RefusesRowsOfAnotherScene) {
    Scene other;
    const ObjectId stranger = addPart(other, "Stranger");
    SceneModel otherModel;
    otherModel.setScene(&other);
    const std::unique_ptr<QMimeData> data(otherModel.mimeData({otherModel.indexOf(stranger)}));
    EXPECT_FALSE(model.dropMimeData(data.get(), Qt::MoveAction, -1, 0, model.indexOf(pin)));
}

TEST_F(SceneModelTest, SelectionTravelsBothWaysThroughAProxy) {
    QSortFilterProxyModel sorted;
    sorted.setSourceModel(&model);
    sorted.sort(0, Qt::DescendingOrder);
    QItemSelectionModel rows(&sorted);
    model.linkSelection(rows);
    scene.setSelection({pin, bolt});
    settle();
    EXPECT_EQ(rows.selectedRows().size(), 2);
    EXPECT_EQ(rows.currentIndex().data().toString(), "Bolt");
    rows.setCurrentIndex(sorted.mapFromSource(model.indexOf(nut)), QItemSelectionModel::Select);
    EXPECT_EQ(scene.selection(), (Objects{pin, bolt, nut}));
}

TEST_F(SceneModelTest, FollowsAViewWhoseSceneIsDestroyed) {
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    auto view = std::make_unique<ManipulatorWidget>();
    addPart(*view->scene(), "Own");
    model.setView(view.get());
    auto shared = std::make_unique<Scene>();
    addPart(*shared, "Shared");
    view->setScene(shared.get());
    EXPECT_EQ(model.index(0, 0).data().toString(), "Shared");
    shared.reset();
    EXPECT_EQ(model.index(0, 0).data().toString(), "Own");
    view.reset();
    EXPECT_EQ(model.rowCount(), 0);
}

TEST_F(SceneModelTest, AHundredThousandObjectsCostOneUpdate) {
    QItemSelectionModel rows(&model);
    model.linkSelection(rows);
    const QSignalSpy insertions(&model, &SceneModel::rowsInserted);
    const QSignalSpy resets(&model, &SceneModel::modelReset);
    Objects everyOther;
    for (int i = 0; i < 100'000; ++i) {
        if (const ObjectId object = scene.add(Mesh()); i % 2 == 0)
            everyOther.append(object);
    }
    scene.selectAll();
    model.refresh();
    EXPECT_EQ(insertions.size(), 1);
    EXPECT_EQ(rows.selection().size(), 1);
    const QSignalSpy changes(&model, &SceneModel::dataChanged);
    EXPECT_EQ(model.indexOf(everyOther.last()).data().toString(), "Group");
    SceneEditor(&scene, nullptr).setLocked(everyOther, true);
    EXPECT_EQ(changes.size(), 1);
    scene.removeObjects(everyOther);
    scene.setSelection({});
    model.refresh();
    EXPECT_EQ(resets.size(), 1);
    EXPECT_EQ(model.rowCount(), 50'003);
}

}  // namespace
}  // namespace panels
