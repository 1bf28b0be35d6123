// What value handles, joints and element selection cost the GUI thread.
#include "benchmarks/Crowd.h"
#include "support/Arm.h"
#include "support/ValueSlip.h"

#include <grip3d/FrameHandle.h>
#include <grip3d/LengthHandle.h>

namespace grip3d::test {
namespace {

// Times one pointer move at each of `positions` in turn, and also reports the slowest position.
void timePointer(benchmark::State& state, Stage& stage, const std::vector<QPointF>& positions) {
    std::vector<std::vector<double>> times(positions.size());
    for ([[maybe_unused]] auto iteration : state) {
        for (size_t i = 0; i < positions.size(); ++i)
            times[i].push_back(secondsFor([&] { stage.moveTo(positions[i]); }));
    }
    std::vector<double> typical;
    std::ranges::transform(times, std::back_inserter(typical), medianOf);
    state.counters["median_us"] = medianOf(typical) * 1e6;
    state.counters["worst_us"] = std::ranges::max(typical) * 1e6;
}

std::vector<QPointF> loopAbout(QPointF center, double radius) {
    std::vector<QPointF> positions;
    positions.reserve(200);
    for (int i = 0; i < 200; ++i)
        positions.push_back(center + polar(radius * (1 + 0.9 * std::sin(i * pi / 25)), i * pi / 100));
    return positions;
}

template <typename Make>
void hoverAmong(benchmark::State& state, Make make) {
    Stage stage;
    Dice dice(3);
    stage.lookFrom({14, -20, 12});
    for (qsizetype i = 0; i < state.range(); ++i) {
        ValueHandle* handle = make(dice, &stage.widget);
        handle->setLabel(QString::number(i));
        stage.widget.addHandle(handle);
    }
    timePointer(state, stage, loopAbout({640, 360}, 150));
}

void hoverAmongArrows(benchmark::State& state) {
    hoverAmong(state,
               [](Dice& dice, QObject* parent) { return new LengthHandle(dice.vector(8), dice.direction(), parent); });
}

void hoverAmongFrames(benchmark::State& state) {
    hoverAmong(state,
               [](Dice& dice, QObject* parent) { return new FrameHandle({dice.vector(8), dice.rotation()}, parent); });
}

void dragValue(benchmark::State& state) {
    Crowd crowd(state.range());
    LengthHandle handle(crowd.camera().target(), Vec::UnitX());
    crowd.widget.addHandle(&handle);
    crowd.pressAt(crowd.onScreen(handle.origin()));
    timePointer(state, crowd, loopAbout(crowd.pointer(), 100));
    if (!handle.isActive())
        state.SkipWithError("nothing has moved");
}

// About a third of the path is out of the arm's reach.
void dragArm(benchmark::State& state) {
    Stage stage;
    const Arm arm(stage.scene, int(state.range()));
    const auto height = double(state.range());
    stage.widget.setTool(DirectTool);
    stage.lookFrom(Vec(1, -3, 1) * height, Vec(0, 0, height / 2));
    stage.pressAt(stage.onScreen({0, 0, height - 0.5}));
    timePointer(state, stage, loopAbout(stage.onScreen({0, 0, height / 4}), 150));
    if (arm.values() == QList<double>(state.range(), 0))
        state.SkipWithError("nothing has moved");
}

void hoverElements(benchmark::State& state) {
    Stage stage;
    const Mesh mesh = Mesh::torus(5, 2, int(state.range(1)));
    stage.scene.add(mesh);
    stage.lookFrom({7, -10, 12});
    state.counters["triangles"] = double(mesh.triangleCount());
    state.counters["faces_ms"] = secondsFor([&] { benchmark::DoNotOptimize(mesh.faceCount()); }) * 1e3;
    state.counters["edges_ms"] = secondsFor([&] { benchmark::DoNotOptimize(mesh.edgeCount()); }) * 1e3;
    stage.widget.setSelectionMode(SelectionMode(state.range(0)));
    timePointer(state, stage, loopAbout({640, 360}, 150));
}

void worstSlipOfValues(benchmark::State& state) {
    using enum Dragged;
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& [name, kind] : {std::pair("length", Length), std::pair("angle", Angle),
                                         std::pair("point", PointInPlane), std::pair("arm", Chain)}) {
            const Vec origin = Vec(1, 1, 0) * double(state.range());
            state.counters[name] = std::max(worstValueSlip(kind, PerspectiveProjection, origin, 400),
                                            worstValueSlip(kind, OrthographicProjection, origin, 400));
        }
    }
}

BENCHMARK(hoverAmongArrows)->Arg(16)->Arg(1000)->Arg(10'000)->Iterations(5);
BENCHMARK(hoverAmongFrames)->Arg(16)->Arg(1000)->Iterations(5);
BENCHMARK(dragValue)->Arg(100)->Arg(100'000)->Iterations(5);
BENCHMARK(dragArm)->Arg(7)->Arg(70)->Iterations(5);
BENCHMARK(hoverElements)->ArgsProduct({{FaceSelection, EdgeSelection, VertexSelection}, {48, 1400}})->Iterations(5);
BENCHMARK(worstSlipOfValues)->Arg(0)->Arg(10'000'000)->Iterations(1);

}  // namespace
}  // namespace grip3d::test
