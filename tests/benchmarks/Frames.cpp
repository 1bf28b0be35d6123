// Whole frames as a user gets them, with default settings and Qt's composition of the window.
#include "benchmarks/FrameTime.h"

#include <QFile>
#include <QOpenGLFunctions>
#include <QTest>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace grip3d::test {
namespace {

class EmptyWidget : public QOpenGLWidget {
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

void wholeFrames(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        EmptyWidget empty;
        empty.resize(1280, 720);
        empty.show();
        if (!QTest::qWaitForWindowExposed(&empty))
            return state.SkipWithError("no window");
        const double baseline = state.counters["empty_ms"] = medianFrame(empty, [&](int) { empty.update(); });
        empty.hide();

        Crowd crowd(state.range(0));
        crowd.widget.setSamples(int(state.range(1)));
        crowd.scene.setSelection({crowd.boxes.last()});
        crowd.showAlone({1280, 720});
        const QPointF arrow = crowd.onScreen(crowd.fromPivot(Vec::UnitX(), 70));
        const QPointF object = crowd.onScreen(crowd.scene.transform(crowd.boxes.first()).position);
        state.counters["hover_ratio"] =
            medianFrame(crowd.widget, [&](int i) { crowd.moveTo(i % 2 ? arrow : object); }) / baseline;
        crowd.pressAt(arrow);
        state.counters["drag_ratio"] =
            medianFrame(crowd.widget, [&](int i) { crowd.moveTo(arrow + QPointF(5 + 3 * i, 0)); }) / baseline;
        crowd.release();
        const auto selectAnother = [&](int i) { crowd.scene.setSelection({crowd.boxes[crowd.boxes.size() - 1 - i]}); };
        state.counters["select_ratio"] = medianFrame(crowd.widget, selectAnother) / baseline;
        crowd.pressAt({10, 10}, rightButton);
        state.counters["orbit_ms"] = medianFrame(crowd.widget, [&](int i) { crowd.moveTo({15.0 + i, 10}); });
    }
}

double residentMegabytes() {
    QFile file(QStringLiteral("/proc/self/statm"));
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() * 4096 / 1e6 : qQNaN();
}

void growth(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
#ifdef __GLIBC__
        // Or what earlier benchmarks have freed would be used again, and not counted.
        malloc_trim(0);
#endif
        const double before = residentMegabytes();
        Crowd crowd(state.range());
        crowd.widget.setSamples(0);
        crowd.showAlone({1280, 720});
        crowd.widget.grabFramebuffer();
        state.counters["added_MB"] = residentMegabytes() - before;
    }
}

BENCHMARK(wholeFrames)->ArgsProduct({{1000, 100'000}, {0, 4}})->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(growth)->Arg(100'000)->Arg(1'000'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grip3d::test
