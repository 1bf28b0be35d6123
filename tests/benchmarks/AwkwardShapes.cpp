// Scenes whose shape, and not their size, could make an operation slow. Times are in milliseconds.
#include "benchmarks/FrameTime.h"

#include <grip3d/Outliner.h>

namespace grip3d::test {
namespace {

template <typename Work>
double millisecondsFor(Work work) {
    return 1e3 * secondsFor(work);
}

void lockedAxes(benchmark::State& state) {
    Crowd crowd(state.range());
    crowd.lockMovesAlongZ();
    crowd.scene.setSelection(crowd.boxes);
    crowd.manipulator.begin();
    double step = 0;
    for ([[maybe_unused]] auto iteration : state)
        crowd.manipulator.update({Vec::Constant(++step)});
}

void longChain(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Stage stage;
        Scene& scene = stage.scene;
        const Mesh cube = Mesh::box(Vec::Ones());
        QList<ObjectId> links;
        for (int i = 0; i < state.range(); ++i)
            links.append(scene.add(cube, {{1.5, 0, 0}}, links.isEmpty() ? 0 : links.last()));
        Outliner outliner;
        outliner.setView(&stage.widget);
        stage.widget.fitAll();
        stage.showAlone();
        showAndWait(outliner);
        const auto pick = [&] { benchmark::DoNotOptimize(scene.pick(stage.camera().rayAt({320, 240}))); };
        state.counters["pose_all"] = millisecondsFor([&] {
            for (const ObjectId link : std::as_const(links))
                scene.setTransform(link, {{1.5, 0, 0}, turn(1e-5, Vec::UnitZ())});
            pick();
        });
        scene.setSelection({links.first()});
        stage.manipulator.begin();
        stage.manipulator.update({{0, 1, 0}});
        state.counters["pick_in_drag"] = millisecondsFor(pick);
        stage.manipulator.cancel();
        for (const auto& [name, objects] :
             {std::pair("select_all", links), std::pair("deselect_all", QList<ObjectId>())}) {
            state.counters[name] = millisecondsFor([&] {
                scene.setSelection(objects);
                outliner.sceneModel()->refresh();
                QCoreApplication::processEvents();
            });
        }
    }
}

// From showing a cone or a grid of 100,000 triangles until all its background work is done.
void fan(benchmark::State& state) {
    constexpr quint32 count = 100'000;
    std::vector<Vec> points{{0, 0, double(state.range())}};
    std::vector<quint32> indices;
    for (quint32 i = 0; i < count; ++i) {
        points.emplace_back(std::cos(2 * pi * i / count), std::sin(2 * pi * i / count), 0);
        indices.insert(indices.end(), {0, 1 + i, 1 + (i + 1) % count});
    }
    for ([[maybe_unused]] auto iteration : state) {
        Stage stage;
        stage.showAlone({200, 200});
        state.counters["background"] = millisecondsFor([&] {
            stage.scene.add(Mesh::fromTriangles(points, indices));
            stage.widget.grabFramebuffer();
            finishBackgroundWork();
        });
    }
}

BENCHMARK(lockedAxes)->Arg(100)->Arg(100'000)->Iterations(200)->Unit(benchmark::kMicrosecond);
BENCHMARK(longChain)->Arg(1000)->Arg(10'000)->Iterations(1);
BENCHMARK(fan)->Arg(0)->Arg(1)->Iterations(1);

}  // namespace
}  // namespace grip3d::test
