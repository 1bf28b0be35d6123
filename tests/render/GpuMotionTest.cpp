#include "support/Pictures.h"

namespace grip3d::test {
namespace {

// Instanced and batched meshes, some mirrored, some off their origins, some below plain or stretched parents.
class GpuMotion : public PictureTest {
protected:
    GpuMotion() {
        Dice dice(20);
        widget.setGridVisible(true);
        const Mesh cone = Mesh::cone(0.4, 1, 24);
        std::vector<Vec> vertices = cone.vertices();
        for (Vec& vertex : vertices)
            vertex.x() += 0.6;
        const Mesh offCenter = Mesh::fromTriangles(vertices, cone.indices());
        const std::array parents{ObjectId(0), scene.add(Mesh(), {{1, 0, 0}, dice.rotation(), {-1, 1, 1}}),
                                 scene.add(Mesh(), {{0, 1, 0}, dice.rotation(), {1, 1.4, 0.7}})};
        for (int i = 0; i < 30; ++i) {
            const Transform transform{dice.vector(3),
                                      i % 5 ? dice.rotation() : Transform().rotation,
                                      {i % 4 ? 1.0 : -1.0, dice.between(0.6, 1.5), 1}};
            parts.append(addColored(i % 2 ? offCenter : Mesh::torus(0.4, 0.15, 20), transform,
                                    QColor::fromHsv(12 * i, 200, 230), parents[i % 3]));
        }
        addColored(offCenter, {{0, 0, 1}}, Qt::white, parts.first());
    }

    QList<ObjectId> parts;
};

TEST_F(GpuMotion, ThePreviewLooksLikeWhatIsCommitted) {
    const Eigen::AngleAxisd askew(2.2, Vec(1, 2, 3).normalized());
    const std::vector<Motion> motions{{{1, 0.5, -1}},
                                      {Vec::Zero(), askew},
                                      {{0, 0, 1}, askew, Vec::Constant(-0.8)},
                                      {Vec::Zero(), askew, {1.4, -0.7, 1}}};
    scene.setSelection(parts.mid(0, 24));
    for (const Pivot pivot : {CenterPivot, IndividualOriginsPivot}) {
        for (const Motion& motion : motions) {
            widget.setPivot(pivot);
            widget.setSamples(pivot == CenterPivot ? 4 : 0);
            const QImage before = picture();
            ASSERT_TRUE(manipulator.begin());
            manipulator.update({{-1, -1, 1}});
            picture();
            manipulator.update(motion);
            const QImage previewed = picture();
            manipulator.commit();
            EXPECT_GT(differingPixels(before, previewed), 2000);
            EXPECT_LT(differingPixels(previewed, picture()), 60 * roundingFactor()) << pivot << ' ' << motion.scale.x();
            undoStack.undo();
        }
    }
}

TEST_F(GpuMotion, SpinLooksAndPicksLikeTheSameRotationStored) {
    Dice dice(21);
    const double time = 86'400.5;
    QList<Transform> turned;
    for (const ObjectId part : std::as_const(parts)) {
        const Vec axis = dice.direction();
        const double speed = dice.between(-5, 5);
        const double phase = dice.between(0, 6);
        scene.setSpin(part, axis, speed, phase);
        turned.append(scene.transform(part));
        turned.last().rotation *= turn(phase + speed * time, axis);
    }
    const auto picks = [&] {
        QList<ObjectId> found;
        for (int i = 0; i < 600; ++i)
            found.append(scene.pick(camera().rayAt(QPointF(200, 150) + polar(i / 5.0, i))).value_or(Hit{}).object);
        return found;
    };
    for (const double earlier : {0.0, time - 1}) {
        scene.setTime(earlier);
        picture();
    }
    scene.setTime(time);
    const QImage spinning = picture();
    const QList<ObjectId> pickedSpinning = picks();
    for (qsizetype i = 0; i < parts.size(); ++i) {
        scene.setSpin(parts[i], Vec::UnitZ(), 0);
        manipulator.place({parts[i]}, {turned[i]});
    }
    EXPECT_LT(differingPixels(spinning, picture()), 60 * roundingFactor());
    EXPECT_EQ(picks(), pickedSpinning);
    EXPECT_LT(pickedSpinning.count(0), 560);
}

TEST_F(GpuMotion, SpinningPartsCanBeDragged) {
    scene.setTime(1);
    for (const ObjectId part : std::as_const(parts))
        scene.setSpin(part, {1, 1, 0}, 0.8);
    scene.setSelection(parts);
    ASSERT_TRUE(manipulator.begin());
    manipulator.update({{1, 0, 0}, {1, Vec::UnitZ()}, Vec::Constant(0.8)});
    const QImage previewed = picture();
    manipulator.commit();
    EXPECT_LT(differingPixels(previewed, picture()), 60 * roundingFactor());
}

}  // namespace
}  // namespace grip3d::test
