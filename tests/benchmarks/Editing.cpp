// What editing costs the GUI thread, apart from drawing, through each interface.
#include "benchmarks/Crowd.h"
#include "support/Fingers.h"

namespace grip3d::test {
namespace {

template <typename Move>
void timeMoves(benchmark::State& state, const Stage& stage, Move move) {
    int step = 0;
    for ([[maybe_unused]] auto iteration : state)
        move(QPointF(20 + ++step % 50, 0));
    if (stage.log.motion.translation == Vec::Zero())
        state.SkipWithError("nothing has moved");
}

void timeArrowDrag(benchmark::State& state, Crowd& crowd) {
    crowd.scene.selectAll();
    const QPointF start = crowd.onScreen(crowd.fromPivot(Vec::UnitX(), 70));
    crowd.pressAt(start);
    crowd.moveTo(start + QPointF(10, 0));
    timeMoves(state, crowd, [&](QPointF offset) { crowd.moveTo(start + offset); });
}

void moveByMouse(benchmark::State& state) {
    Crowd crowd(state.range());
    timeArrowDrag(state, crowd);
}

// Every selected object has limits, and a move has to keep to all of them.
void moveByMouseWithLockedAxis(benchmark::State& state) {
    Crowd crowd(state.range());
    crowd.lockMovesAlongZ();
    timeArrowDrag(state, crowd);
}

void moveByKeys(benchmark::State& state) {
    Crowd crowd(state.range());
    crowd.scene.selectAll();
    crowd.type(QStringLiteral("gx1"));
    timeMoves(state, crowd, [&](QPointF offset) { crowd.key(int(offset.x()) % 2 ? Qt::Key_5 : Qt::Key_Backspace); });
}

void moveByTouch(benchmark::State& state) {
    Crowd crowd(state.range());
    crowd.showAlone({1280, 720});
    crowd.scene.selectAll();
    crowd.widget.setTool(DirectTool);
    const QPointF start = crowd.onScreen(crowd.scene.transform(crowd.boxes.last()).position);
    Fingers fingers(&crowd.widget);
    fingers.down(0, start);
    fingers.move({{0, start + QPointF(15, 0)}});
    timeMoves(state, crowd, [&](QPointF offset) { fingers.move({{0, start + offset}}); });
}

void moveByApi(benchmark::State& state) {
    Crowd crowd(state.range());
    crowd.scene.selectAll();
    crowd.manipulator.begin();
    timeMoves(state, crowd, [&](QPointF offset) { crowd.manipulator.update({{offset.x(), 0, 0}}); });
}

// Each step includes the pointer move after it, which brings the pivot and the pick tree up to date.
void bulkEdits(benchmark::State& state) {
    Crowd crowd(state.range());
    std::map<std::string, std::vector<double>> times;
    const auto measure = [&](const char* name, auto work) {
        times[name].push_back(1e3 * secondsFor([&] {
                                  work();
                                  crowd.moveTo(crowd.pointer() + QPointF(1, 0));
                              }));
    };
    for ([[maybe_unused]] auto iteration : state) {
        measure("box", [&] { crowd.drag({5, 5}, {1275, 715}); });
        crowd.scene.setSelection({});
        measure("all", [&] { crowd.scene.selectAll(); });
        measure("begin", [&] { crowd.type(QStringLiteral("rz5")); });
        measure("commit", [&] { crowd.key(Qt::Key_Return); });
        measure("undo", [&] { crowd.undoStack.undo(); });
        measure("remove", [&] { crowd.scene.removeObjects(crowd.boxes); });
        measure("add", [&] { crowd.fill(); });
    }
    for (const auto& [name, values] : times)
        state.counters[name + "_ms"] = medianOf(values);
}

BENCHMARK(moveByMouse)->Arg(100)->Arg(100'000)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(moveByMouseWithLockedAxis)->Arg(100)->Arg(100'000)->Iterations(1000)->Unit(benchmark::kMicrosecond);
BENCHMARK(moveByKeys)->Arg(100)->Arg(100'000)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(moveByTouch)->Arg(100)->Arg(100'000)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(moveByApi)->Arg(100)->Arg(100'000)->Iterations(20'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(bulkEdits)->Arg(100'000)->Arg(1'000'000)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grip3d::test
