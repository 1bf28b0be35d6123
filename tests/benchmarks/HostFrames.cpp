// Whole frames, in milliseconds, for changes that the host makes and for changes that several views show.
#include "benchmarks/FrameTime.h"

#include <QTest>

namespace grip3d::test {
namespace {

/// Starts a drag by the X arrow. The function that it returns moves the mouse to and fro.
auto beginDrag(Stage& stage) {
    const QPointF arrow = stage.onScreen(stage.fromPivot(Vec::UnitX(), 70));
    stage.pressAt(arrow);
    return [&stage, arrow](int step) { stage.moveTo(arrow + QPointF(5 + 3 * step, 0)); };
}

void shift(Scene& scene, ObjectId object, int step) {
    Transform moved = scene.transform(object);
    moved.position.z() += step % 2 ? 0.5 : -0.5;
    scene.setTransform(object, moved);
}

void hostChangesDuringADrag(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Crowd crowd(state.range(0));
        crowd.widget.setSamples(int(state.range(1)));
        Scene& scene = crowd.scene;
        scene.setSelection({crowd.boxes.last()});
        crowd.showAlone({1280, 720});
        const auto drag = beginDrag(crowd);
        const double alone = state.counters["drag"] = medianFrame(crowd.widget, drag);
        const auto withChange = [&](auto change, qsizetype stride) {
            return medianFrame(crowd.widget,
                               [&](int step) {
                                   drag(step);
                                   change(crowd.boxes[1 + step * stride], step);
                                   change(crowd.boxes[crowd.boxes.size() - 100 - step * stride], step);
                               }) /
                   alone;
        };
        const auto move = [&](ObjectId object, int step) { shift(scene, object, step); };
        const auto paint = [&](ObjectId object, int step) { scene.setColor(object, QColor(6 * step, 0, 0)); };
        state.counters["move_two_ratio"] = withChange(move, 0);
        state.counters["color_two_ratio"] = withChange(paint, 0);
        state.counters["data_two_ratio"] = withChange([&](ObjectId each, int step) { scene.setData(each, step); }, 0);
        state.counters["move_two_others_ratio"] = withChange(move, 7);
    }
}

void hostAnimates(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Crowd crowd(state.range(0));
        crowd.widget.setSamples(int(state.range(1)));
        crowd.showAlone({1280, 720});
        crowd.pressAt({10, 10}, rightButton);
        const double orbit = state.counters["user_orbit"] =
            medianFrame(crowd.widget, [&](int step) { crowd.moveTo({15.0 + step, 10}); });
        crowd.release(rightButton);
        const auto moveThousand = [&](int step, qsizetype first) {
            for (qsizetype i = first; i < crowd.boxes.size(); i += crowd.boxes.size() / 1000)
                shift(crowd.scene, crowd.boxes[i], step);
        };
        const Vec target = crowd.camera().target();
        const auto turnCamera = [&](int) {
            crowd.lookFrom(target + turn(0.005, Vec::UnitZ()) * (crowd.camera().eye() - target), target);
        };
        state.counters["move_1000_ratio"] = medianFrame(crowd.widget, [&](int step) { moveThousand(step, 0); }) / orbit;
        state.counters["move_1000_others_ratio"] =
            medianFrame(crowd.widget, [&](int step) { moveThousand(step, step); }) / orbit;
        state.counters["host_orbit_ratio"] = medianFrame(crowd.widget, turnCamera) / orbit;
    }
}

void dragInSeveralViews(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Stage stage;
        stage.scene.setSelection({stage.scene.add(Mesh::torus(3, 1, 700))});
        stage.showAlone({640, 360});
        stage.lookFrom({10, -20, 15});
        std::vector<ManipulatorWidget> others(size_t(state.range()) - 1);
        for (size_t i = 0; i < others.size(); ++i) {
            others[i].setScene(&stage.scene);
            others[i].setGeometry(640 * int((i + 1) % 2), 360 * int((i + 1) / 2), 640, 360);
            others[i].cameraController()->lookAt({10, -20, 15}, Vec::Zero());
            showAndWait(others[i]);
        }
        finishBackgroundWork();
        const auto drag = beginDrag(stage);
        state.counters["per_view"] = medianFrame(stage.widget,
                                                 [&](int step) {
                                                     drag(step);
                                                     QCoreApplication::processEvents();
                                                     stage.widget.update();
                                                 }) /
                                     double(state.range());
    }
}

void newMeshEveryFrame(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Stage stage;
        const ObjectId part = stage.scene.add(Mesh::torus(3, 1, 220));
        stage.showAlone({1280, 720});
        stage.lookFrom({10, -20, 15});
        const std::clock_t before = std::clock();
        state.counters["frame"] = medianFrame(
            stage.widget, [&](int step) { stage.scene.setMesh(part, Mesh::torus(3, 1 + 0.01 * step, 220)); });
        state.counters["cpu_per_frame"] = 1e3 * double(std::clock() - before) / CLOCKS_PER_SEC / timedFrames;
    }
}

BENCHMARK(hostChangesDuringADrag)->Args({100'000, 0})->Args({100'000, 4})->Args({1'000'000, 4})->Iterations(1);
BENCHMARK(hostAnimates)->Args({100'000, 0})->Args({100'000, 4})->Iterations(1);
BENCHMARK(dragInSeveralViews)->Arg(1)->Arg(2)->Arg(4)->Iterations(1);
BENCHMARK(newMeshEveryFrame)->Iterations(1);

}  // namespace
}  // namespace grip3d::test
