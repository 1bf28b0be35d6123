// Updates with contact and mates, through each interface.
#include "benchmarks/Crowd.h"
#include "benchmarks/Obstacles.h"
#include "support/Fingers.h"
#include "support/Lathe.h"

namespace grip3d::test {
namespace {

enum class ContactDriver { Api, Mouse, Keys, Touch, Rotation, Gap };

void reportTimes(benchmark::State& state, const std::vector<double>& seconds) {
    state.counters["median_us"] = 1e6 * percentileOf(seconds, 50);
    state.counters["p99_us"] = 1e6 * percentileOf(seconds, 99);
}

// The pointer winds through the obstacles, as a user's would, by about a twentieth of the part in each move.
void dragAmongObstacles(benchmark::State& state, Mesh (*makeMesh)(), double height, ContactDriver driver) {
    Stage stage;
    const ObjectId floor = addObstacles(stage.scene, int(state.range())).first();
    const ObjectId part = stage.scene.add(makeMesh(), {{0, 0, height}});
    stage.scene.setSelection({part});
    stage.widget.setCollisionsEnabled(true);
    stage.widget.setGapVisible(driver == ContactDriver::Gap);
    stage.widget.setTool(DirectTool);
    stage.widget.setDirectPlane(GroundPlane);
    stage.lookFrom({0, -25, 45});
    state.counters["prepare_ms"] = 1e3 * secondsFor([&] { stage.scene.distanceBetween(part, floor); });
    if (driver == ContactDriver::Touch)
        stage.showAlone();
    Fingers fingers(&stage.widget);
    stage.moveTo(stage.onScreen(Vec::Zero()));
    if (driver == ContactDriver::Mouse)
        stage.press();
    else if (driver == ContactDriver::Keys)
        stage.type("gZ");
    else if (driver == ContactDriver::Touch)
        fingers.down(0, stage.pointer());
    else
        stage.manipulator.begin();

    std::vector<double> seconds;
    double blocked = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double time = double(seconds.size()) / 100;
        const Vec goal(9 * std::sin(1.1 * time), 7 * std::sin(1.7 * time), -0.1);
        const QPointF position = stage.onScreen(goal);
        seconds.push_back(secondsFor([&] {
            if (driver == ContactDriver::Mouse || driver == ContactDriver::Keys)
                stage.moveTo(position);
            else if (driver == ContactDriver::Touch)
                fingers.move({{0, position}});
            else
                stage.manipulator.update(
                    {goal, {driver == ContactDriver::Rotation ? std::sin(3 * time) : 0, Vec::UnitZ()}});
        }));
        blocked += std::ranges::any_of(stage.manipulator.contacts(),
                                       [&](const Contact& each) { return each.obstacle != floor; });
    }
    reportTimes(state, seconds);
    state.counters["blocked"] = blocked / double(seconds.size());
}

void dragOverHoles(benchmark::State& state) {
    Stage stage;
    const Mesh plate = washer(64).mesh();
    for (int i = 0; i < 10'000; ++i) {
        const int row = i / 100;
        stage.scene.add(plate, {Vec(7 * (i % 100 - 50), 7 * (row - 50), 0)});
    }
    const ObjectId bolt = stage.scene.add(boltMesh(64), {{3.5, 3.5, 4}, turn(-0.9, {1, 1, 0})});
    stage.widget.setCollisionsEnabled(true);
    stage.widget.setSnapEnabled(true);
    stage.widget.setSnapTargets(SnapToMates);
    stage.widget.setTool(DirectTool);
    stage.lookFrom({0, -25, 45});
    stage.pressAt(stage.onScreen(stage.scene.worldMatrix(bolt) * Vec(0, 0, -1.5)));
    std::vector<double> seconds;
    double mated = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double time = double(seconds.size()) / 100;
        const QPointF position = stage.onScreen({15 * std::sin(1.1 * time), 12 * std::sin(1.7 * time), 0});
        seconds.push_back(secondsFor([&] { stage.moveTo(position); }));
        mated += stage.manipulator.snap() ? 1 : 0;
    }
    reportTimes(state, seconds);
    if (mated == 0)
        state.SkipWithError("nothing was mated");
    state.counters["mated"] = mated / double(seconds.size());
}

const bool contactIsRegistered = [] {
    using enum ContactDriver;
    const std::pair<const char*, ContactDriver> drivers[] = {{"api", Api},     {"mouse", Mouse},       {"keys", Keys},
                                                             {"touch", Touch}, {"rotating", Rotation}, {"gap", Gap}};
    for (const auto& [name, driver] : drivers) {
        for (const auto& [shape, makeMesh, height] : {std::tuple("ball", &dentedBall, 0.3), {"cube", &griddedCube, 0}})
            benchmark::RegisterBenchmark((std::string("contact/") + shape + '/' + name).c_str(), dragAmongObstacles,
                                         makeMesh, height, driver)
                ->Arg(100)
                ->Iterations(3000);
    }
    benchmark::RegisterBenchmark("contact/ball/api", dragAmongObstacles, dentedBall, 0.3, Api)
        ->Arg(316)
        ->Iterations(3000);
    benchmark::RegisterBenchmark("contact/mates", dragOverHoles)->Iterations(3000);
    return true;
}();

}  // namespace
}  // namespace grip3d::test
