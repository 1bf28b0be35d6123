// Leaving out triangles and edges that cannot be seen must change no pixel.
#include "support/Background.h"
#include "support/Pictures.h"

#include <QScopeGuard>

namespace grip3d::test {
namespace {

class PixelRatioCulling : public PictureTest {
protected:
    QImage plainImage(QSize size) {
        qputenv("GRIP3D_NO_TRIANGLE_CULLING", "1");
        const auto restore = qScopeGuard([] { qunsetenv("GRIP3D_NO_TRIANGLE_CULLING"); });
        return widget.renderImage(size);
    }

    /// Enough triangles for culling to be used, in closed and open meshes, some mirrored, some flush, and some huge.
    void fill(Dice& dice, const Vec& middle) {
        const Mesh sheet = Mesh::fromTriangles({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0.3}}, {0, 1, 2, 1, 3, 2});
        const std::array meshes{Mesh::torus(0.5, 0.1, 40), Mesh::cylinder(0.2, 1.5, 200), Mesh::box({1, 0.02, 0.5}),
                                sheet};
        for (size_t i = 0; i < 120; ++i) {
            const Transform place{middle + dice.vector(3), dice.rotation(), {dice.pick({1.0, -1.0, 3.0}), 1, 1}};
            parts.append(addColored(meshes[i % meshes.size()], place, QColor::fromHsv(dice.below(360), 200, 230)));
        }
        // These are large enough to be culled by runs of triangles, once the background has found their bounds.
        const Mesh ring = Mesh::torus(2, 0.4, 160);
        for (const double mirror : {1, -1})
            parts.append(addColored(ring, {middle + dice.vector(2), dice.rotation(), {mirror, 1, 2}}, Qt::cyan));
        parts.append(addColored(Mesh::box({500, 500, 1}), {middle - Vec(0, 0, 3)}, Qt::gray));
        parts.append(addColored(Mesh::box(Vec::Ones()), {middle - Vec(0, 0, 3)}, Qt::red));
        picture();
        finishBackgroundWork();
    }

    QList<ObjectId> parts;
};

TEST_F(PixelRatioCulling, ChangesNoPixelInAnyView) {
    Dice dice(195);
    const Vec middle(1e6, -2e6, 0);
    fill(dice, middle);
    widget.setDisplayStyle(ShadedStyle);
    for (int round = 0; round < 8; ++round) {
        widget.setSamples(round % 2 * 4);
        widget.setProjection(round % 4 == 3 ? OrthographicProjection : PerspectiveProjection);
        widget.setSectionPlanes(round == 4 ? QList<Plane>{{middle, {0.3, -1, 1}}} : QList<Plane>());
        lookFrom(middle + dice.direction() * std::array{14.0, 2.0, 5.0}[round % 3], middle + dice.vector(1));
        const QSize size(301 + round, 200);
        EXPECT_EQ(differingPixels(widget.renderImage(size), plainImage(size), 0), 0) << round;
    }
}

TEST_F(PixelRatioCulling, ChangesNoPixelAtAnyScale) {
    Dice dice(198);
    fill(dice, Vec::Zero());
    widget.setDisplayStyle(ShadedStyle);
    widget.setSamples(0);
    const ObjectId all = scene.add(Mesh());
    for (const ObjectId part : std::as_const(parts))
        scene.setParentObject(part, all);
    for (const double scale : {1e-8, 1e8}) {
        scene.setTransform(all, {Vec::Zero(), Quat::Identity(), Vec::Constant(scale)});
        lookFrom(scale * Vec(2, -3, 1));
        EXPECT_EQ(differingPixels(widget.renderImage({300, 200}), plainImage({300, 200}), 0), 0) << scale;
    }
}

TEST_F(PixelRatioCulling, KeepsEveryEdgeThatShows) {
    Dice dice(196);
    fill(dice, Vec::Zero());
    // Where edges cross, their order would show if their colours differed.
    for (const ObjectId part : std::as_const(parts))
        scene.setColor(part, Qt::yellow);
    for (const int samples : {0, 4}) {
        widget.setSamples(samples);
        lookFrom({6, -7.0 - samples, 5});
        const QSize size(401 * (1 + samples / 4), 301 * (1 + samples / 4));
        EXPECT_EQ(differingPixels(widget.renderImage(size), plainImage(size), 2), 0) << samples;
    }
}

TEST_F(PixelRatioCulling, OfAPartOfTheViewEqualsThatOfTheWhole) {
    Dice dice(197);
    fill(dice, Vec::Zero());
    lookFrom({9, -12, 8});
    for (const int samples : {0, 4}) {
        widget.setSamples(samples);
        for (int step = 0; step < 4; ++step) {
            picture();
            scene.setTransform(parts[dice.below(100)], {dice.vector(3), dice.rotation()});
        }
        const QImage patched = picture();
        EXPECT_EQ(differingPixels(patched, wholePicture()), 0) << samples;
    }
}

}  // namespace
}  // namespace grip3d::test
