// What edges, translucency, sections and point clouds cost, as whole frames.
#include "benchmarks/FrameTime.h"
#include "support/Background.h"

#include <grip3d/PlaneHandle.h>

namespace grip3d::test {
namespace {

enum class Content { Boxes, Pins, LargeMesh };

void fill(Crowd& crowd, Content content) {
    if (content == Content::Pins) {
        const Mesh pin = Mesh::cylinder(0.4, 1.2, 48);
        for (const ObjectId box : std::as_const(crowd.boxes))
            crowd.scene.setMesh(box, pin);
    } else if (content == Content::LargeMesh) {
        crowd.scene.setMesh(crowd.boxes.first(), Mesh::torus(1, 0.4, 1000));
        crowd.widget.fitAll();
    }
}

void showAndSettle(Stage& stage) {
    stage.showAlone({1280, 720});
    stage.widget.grabFramebuffer();
    finishBackgroundWork();
}

// Each orbit is the same, and ends where it began.
double orbitTime(Stage& stage) {
    stage.pressAt({10, 10}, rightButton);
    const double time = medianFrame(stage.widget, [&](int i) { stage.moveTo({15.0 + i, 10}); });
    stage.key(Qt::Key_Escape);
    stage.release(rightButton);
    return time;
}

void looks(benchmark::State& state, Content content, qsizetype count) {
    for ([[maybe_unused]] auto iteration : state) {
        Crowd crowd(count);
        fill(crowd, content);
        showAndSettle(crowd);
        const auto orbitIn = [&](DisplayStyle style) {
            crowd.widget.setDisplayStyle(style);
            return orbitTime(crowd);
        };
        const double shaded = state.counters["shaded_ms"] = orbitIn(ShadedStyle);
        state.counters["x_ray_ratio"] = orbitIn(XRayStyle) / shaded;
        const double withEdges = orbitIn(ShadedWithEdgesStyle);
        state.counters["edges_ratio"] = withEdges / shaded;

        const Vec center = crowd.scene.bounds().center();
        PlaneHandle handle(Plane{center, Vec::UnitZ()});
        crowd.widget.addHandle(&handle);
        QObject::connect(&handle, &PlaneHandle::valueChanged,
                         [&](const Plane& plane) { crowd.widget.setSectionPlanes({plane}); });
        const QPointF arrow = crowd.onScreen(center) - QPointF(0, 50);
        crowd.pressAt(arrow);
        state.counters["section_ratio"] =
            medianFrame(crowd.widget, [&](int i) { crowd.moveTo(arrow + QPointF(0, i - 26.5)); }) / withEdges;
        if (crowd.widget.sectionPlanes().isEmpty())
            return state.SkipWithError("the handle was missed");
    }
}

void pointCloud(benchmark::State& state) {
    Dice dice(1);
    std::vector<Eigen::Vector3f> points(size_t(state.range()));
    for (Eigen::Vector3f& point : points)
        point = dice.direction().cast<float>();
    for ([[maybe_unused]] auto iteration : state) {
        Stage stage;
        state.counters["load_ms"] =
            1e3 * secondsFor([&] {
                stage.scene.add(Mesh::fromSource({.positions = points, .primitive = Primitive::Points}));
            });
        stage.widget.fitAll();
        state.counters["first_frame_ms"] = 1e3 * secondsFor([&] { stage.showAlone({1280, 720}); });
        finishBackgroundWork();
        state.counters["orbit_ms"] = orbitTime(stage);
        state.counters["pick_ms"] =
            1e3 * secondsFor([&] { benchmark::DoNotOptimize(stage.widget.viewController()->pickAt({600, 300})); });
    }
}

BENCHMARK_CAPTURE(looks, boxes, Content::Boxes, 1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(looks, manyBoxes, Content::Boxes, 100'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(looks, pins, Content::Pins, 1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(looks, largeMesh, Content::LargeMesh, 1)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(pointCloud)->Arg(5'000'000)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace grip3d::test
