// Snapping, waiting for pick structures, and slip.
#include "benchmarks/Crowd.h"
#include "support/Background.h"
#include "support/Slip.h"

#include <future>

namespace grip3d::test {
namespace {

// 2,000,000 triangles in terraces, so that it is full of creases to snap to.
Mesh terraces() {
    constexpr quint32 side = 1001;
    std::vector<Vec> vertices;
    std::vector<quint32> indices;
    for (quint32 y = 0; y < side; ++y) {
        for (quint32 x = 0; x < side; ++x) {
            vertices.emplace_back(x, y, 3 * std::round(12 * std::sin(x / 70.0) * std::cos(y / 90.0)));
            if (const quint32 at = y * side + x; x + 1 < side && y + 1 < side)
                indices.insert(indices.end(), {at, at + 1, at + side + 1, at, at + side + 1, at + side});
        }
    }
    return Mesh::fromTriangles(vertices, indices);
}

void beginSnapping(Stage& stage) {
    stage.widget.fitAll();
    stage.widget.setSnapEnabled(true);
    stage.widget.setSnapTargets(SnapToVertices | SnapToEdges | SnapToFaces);
    stage.scene.setSelection({stage.addBox(stage.camera().target())});
    stage.manipulator.begin();
}

double secondsToSnap(Stage& stage, Dice& dice) {
    const Camera camera = stage.camera();
    const Motion motion{camera.unproject(QPointF(640, 360) + dice.offset(150), camera.distance()) - camera.target()};
    return secondsFor([&] { stage.manipulator.update(motion); });
}

void timeSnaps(benchmark::State& state, Stage& stage) {
    Dice dice(2);
    std::vector<double> times;
    double caught = 0;
    for ([[maybe_unused]] auto iteration : state) {
        times.push_back(1e6 * secondsToSnap(stage, dice));
        caught += stage.manipulator.snap() ? 1 : 0;
    }
    std::sort(times.begin(), times.end());
    state.counters["p99_us"] = times[times.size() * 99 / 100];
    state.counters["caught"] = caught / double(times.size());
}

void snapAmongObjects(benchmark::State& state) {
    Crowd crowd(100'000);
    beginSnapping(crowd);
    timeSnaps(state, crowd);
}

// The box around each rod holds a good part of all the others.
void snapAmongRods(benchmark::State& state) {
    Stage stage;
    Dice dice(4);
    const Mesh rod = Mesh::box({0.05, 0.05, 60});
    for (int i = 0; i < 30'000; ++i)
        stage.scene.add(rod, {dice.vector(50), dice.rotation()});
    beginSnapping(stage);
    timeSnaps(state, stage);
}

void snapOnLargeMesh(benchmark::State& state) {
    Stage stage;
    stage.scene.add(terraces());
    beginSnapping(stage);
    // Until the mesh's structures are built, the longest query is the longest that the GUI thread is held.
    Dice dice(3);
    double longest = secondsToSnap(stage, dice);
    const std::future<void> building = std::async(std::launch::async, finishBackgroundWork);
    while (building.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        longest = std::max(longest, secondsToSnap(stage, dice));
    state.counters["longest_while_building_ms"] = 1e3 * longest;
    timeSnaps(state, stage);
}

void objectTree(benchmark::State& state) {
    Crowd crowd(state.range());
    for ([[maybe_unused]] auto iteration : state) {
        for (const ObjectId box : std::as_const(crowd.boxes)) {
            Transform moved = crowd.scene.transform(box);
            moved.position.z() += 1;
            crowd.scene.setTransform(box, moved);
        }
        state.SetIterationTime(secondsFor([&] { crowd.scene.pick(crowd.camera().rayAt({640, 360})); }));
    }
}

// In pixels: the worst of 400 drags in each projection.
void worstSlip(benchmark::State& state) {
    using enum GizmoHandle;
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& [name, kind] : {std::pair("arrow", TranslateX), std::pair("plane", TranslateXY),
                                         std::pair("ring", RotateX), std::pair("scale", ScaleX)}) {
            for (const Projection projection : {PerspectiveProjection, OrthographicProjection})
                state.counters[name] =
                    std::max(state.counters[name].value,
                             worstHandleSlip(kind, projection, Vec(1, 1, 0) * double(state.range()), 400));
        }
    }
}

BENCHMARK(snapAmongObjects)->Iterations(3000)->Unit(benchmark::kMicrosecond);
BENCHMARK(snapAmongRods)->Iterations(200)->Unit(benchmark::kMicrosecond);
BENCHMARK(snapOnLargeMesh)->Iterations(3000)->Unit(benchmark::kMicrosecond);
BENCHMARK(objectTree)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(worstSlip)->Arg(0)->Arg(10'000'000)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grip3d::test
