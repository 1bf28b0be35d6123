#include "support/HostStage.h"
#include "support/Lathe.h"

#include <grip3d/Measurement.h>

namespace grip3d::test {
namespace {

class Measure : public HostTest {
protected:
    Measure() {
        view.setLocale(QLocale::c());
        view.setMeasuring(true);
    }
    std::string after(std::initializer_list<Vec> points) {
        click({5, 300});
        for (const Vec& point : points)
            click(onScreen(point));
        return view.status().toStdString();
    }

    ObjectId disc = scene.add(washer().mesh(), {{5, 2, 0}});
};

TEST_F(Measure, GivesLengthsRadiiDistancesAndAnglesInTheViewsUnit) {
    view.setLengthUnit(Inches);
    EXPECT_EQ(after({{0.4, -1, 1}}), "Length 2 in");
    EXPECT_EQ(after({{5, -1, -0.5}}), "Radius 3 in  Diameter 6 in");
    EXPECT_EQ(after({{4.7, 2.4, 0}}), "Radius 0.5 in  Diameter 1 in");
    EXPECT_EQ(after({{-1, -1, 1}, {1, -1, -1}}), "Distance 2.828 in");
    EXPECT_EQ(after({{0.3, 0.2, 1}, {6.5, 2, 0}}), "Distance 1 in");
    EXPECT_EQ(after({{5, -1, -0.5}, {0.3, -1, 0.2}}), "Distance 3 in");
    EXPECT_EQ(after({{0.3, 0.2, 1}, {0.3, -1, 0.2}}), "Angle 90°");
    EXPECT_EQ(std::pair(undoStack.count(), scene.selection()), std::pair(0, QList{box}));
}

TEST_F(Measure, WorksWithFingersAndEndsWithEscape) {
    fingers.tap(onScreen({1, -1, 1}));
    const Vec eye = camera().eye();
    fingers.down(0, {100, 100});
    fingers.down(1, {200, 100});
    fingers.move({{0, {100, 140}}, {1, {200, 140}}});
    fingers.liftAll();
    EXPECT_NE(camera().eye(), eye);
    fingers.tap(onScreen({1, -1, -1}));
    EXPECT_EQ(view.status(), "Distance 2 mm");
    loseFocus();
    EXPECT_TRUE(view.isMeasuring());
    key(Qt::Key_Escape);
    EXPECT_FALSE(view.isMeasuring());
}

TEST(Measurements, AreTheSameInEitherOrder) {
    using enum AnalyticShape::Kind;
    const AnalyticShape floor{Plane, {9, 9, 0}, Vec::UnitZ()},
        ramp{Plane, {0, 0, 1}, turn(pi / 6, Vec::UnitX()) * Vec::UnitZ()};
    const AnalyticShape pin{Cylinder, {0, 0, 4}, Vec::UnitX(), 1}, rim{Circle, {7, 3, 8}, Vec::UnitY(), 2};
    const AnalyticShape edge{Line, {1, 1, 1}, Vec(1, 0, -1).normalized()};
    const std::tuple<AnalyticShape, AnalyticShape, double, double> cases[] = {
        {floor, ramp, 0, 150}, {floor, pin, 4, 0}, {pin, rim, 5, 0},
        {floor, rim, 8, 0},    {edge, pin, 0, 45}, {edge, floor, 0, 45}};
    for (const auto& [first, second, distance, angle] : cases) {
        for (const Measurement& result : {Measurement::between(first, second), Measurement::between(second, first)}) {
            EXPECT_NEAR(result.distance.value_or(0), distance, 1e-12);
            EXPECT_NEAR(result.angle.value_or(0), angle, 1e-12);
        }
    }
}

}  // namespace
}  // namespace grip3d::test
