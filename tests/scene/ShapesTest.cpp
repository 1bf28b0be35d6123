#include "support/Checks.h"
#include "support/Lathe.h"

#include <ranges>

namespace grip3d::test {
namespace {

class Shapes : public testing::Test {
protected:
    using Kind = AnalyticShape::Kind;

    QList<AnalyticShape> found(const Mesh& mesh, Kind kind) {
        QList<AnalyticShape> shapes = scene.shapesOf(scene.add(mesh));
        shapes.removeIf([&](const AnalyticShape& shape) { return shape.kind != kind; });
        std::ranges::sort(shapes, {}, &AnalyticShape::radius);
        return shapes;
    }
    // The numbers of planes, cylinders, cones and circles.
    std::array<qsizetype, 4> counts(const Mesh& mesh) {
        return {found(mesh, Kind::Plane).size(), found(mesh, Kind::Cylinder).size(), found(mesh, Kind::Cone).size(),
                found(mesh, Kind::Circle).size()};
    }
    using Counts = std::array<qsizetype, 4>;

    Scene scene;
};

TEST_F(Shapes, OfACountersunkHoleAreFoundInAnyPlacement) {
    Dice dice(17);
    for (int round = 0; round < 40; ++round) {
        SCOPED_TRACE(round);
        const double size = std::pow(10, dice.between(-2, 3));
        const Transform place{dice.vector(3) * size, dice.rotation(), Vec::Constant(size)};
        Triangles part = lathe({{0.5, -2}, {3, -2}, {3, 0}, {1, 0}, {0.5, -0.5}}, 10 + dice.below(90));
        const bool inFloats = dice.oneIn(2);
        for (Vec& vertex : part.vertices) {
            vertex = place.matrix() * vertex;
            if (inFloats)
                vertex = Eigen::Vector3f(vertex.cast<float>()).cast<double>();
        }
        const Mesh mesh = part.mesh();
        const double tolerance = inFloats ? 2e-6 : 1e-9;
        ASSERT_EQ(counts(mesh), (Counts{2, 2, 1, 5}));
        const AnalyticShape bore = found(mesh, Kind::Cylinder).first(), cone = found(mesh, Kind::Cone).first();
        EXPECT_TRUE(isNear(bore.point, place.matrix() * Vec(0, 0, -1.25), tolerance * size));
        EXPECT_LT(bore.direction.cross(place.rotation * Vec::UnitZ()).norm(), tolerance);
        EXPECT_TRUE(isNear(Vec(bore.radius, bore.length, cone.radius) / size, {0.5, 1.5, 0.75}, tolerance));
        EXPECT_TRUE(isNear(cone.direction, place.rotation * Vec::UnitZ(), tolerance));
        EXPECT_NEAR(cone.halfAngle, 45, 100 * tolerance);
        EXPECT_EQ(bore.sweep, 360);
        EXPECT_TRUE(bore.isHole && cone.isHole && !found(mesh, Kind::Cylinder).last().isHole);
    }
}

TEST_F(Shapes, EndWhereAFaceRunsSmoothlyIntoAnother) {
    // A key: two flats between two half cylinders.
    Triangles key = lathe({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 34);
    for (size_t i = 0; i < key.vertices.size(); ++i) {
        const int side = int(i / 4);
        const double angle = pi * (side < 17 ? side : side - 1) / 16;
        if (Vec& vertex = key.vertices[i]; i % 4 == 1 || i % 4 == 2)
            vertex = {std::cos(angle), std::sin(angle) + (side < 17 ? 2 : -2), vertex.z()};
    }
    ASSERT_EQ(counts(key.mesh()), (Counts{4, 2, 0, 4}));
    for (const AnalyticShape& end : found(key.mesh(), Kind::Cylinder))
        EXPECT_TRUE(isNear({end.radius, std::abs(end.point.y()), end.sweep}, {1, 2, 180}));

    std::vector<std::pair<double, double>> pin{{0, 0}, {1, 0}};
    for (int step = 0; step <= 6; ++step)
        pin.emplace_back(0.8 + 0.2 * std::cos(step * pi / 12), 3 + 0.2 * std::sin(step * pi / 12));
    pin.emplace_back(0, 3.2);
    EXPECT_EQ(counts(lathe(pin, 40).mesh()), (Counts{2, 1, 0, 1}));
}

TEST_F(Shapes, AreNotSeenInDoublyCurvedSurfaces) {
    for (const Mesh& mesh : {Mesh::sphere(1), Mesh::sphere(1, 20), Mesh::torus(2, 0.5), Mesh::torus(2, 0.5, 200)})
        EXPECT_EQ(counts(mesh), Counts());
    EXPECT_EQ(counts(Mesh::cone(1, 2)), (Counts{1, 0, 1, 1}));
    EXPECT_EQ(counts(Mesh::box({1, 2, 3})), (Counts{6, 0, 0, 0}));
}

TEST_F(Shapes, OfAHoleWithFewSidesIncludeItsCentre) {
    for (const int sides : {5, 6, 7, 8})
        EXPECT_EQ(counts(washer(sides).mesh()), (Counts{2 + 2 * sides, 0, 0, 4}));
    EXPECT_EQ(counts(washer(4).mesh()), (Counts{10, 0, 0, 0}));
}

TEST_F(Shapes, AndEdgesAreTheSameWithDuplicatesAndSlivers) {
    const Triangles clean = washer();
    Triangles doubled = clean, twoSided = clean, oneExtra = clean, filled = clean;
    doubled.indices.append_range(clean.indices);
    twoSided.indices.append_range(clean.indices | std::views::reverse);
    oneExtra.indices.append_range(std::span(clean.indices).subspan(12, 3));
    // Each side of a triangle on the top face is split, and a triangle without area closes the seam.
    for (const size_t side : {0, 1, 2}) {
        const size_t first = 12 + 24 * 3 * side;
        const auto corner = [&](size_t step) { return clean.indices[first + (side + step) % 3]; };
        const auto middle = quint32(filled.vertices.size());
        filled.vertices.emplace_back((clean.vertices[corner(0)] + clean.vertices[corner(1)]) / 2);
        filled.indices[first + (side + 1) % 3] = middle;
        filled.indices.insert(filled.indices.end(), {middle, corner(1), corner(2), corner(0), corner(1), middle});
    }
    for (const Triangles& dirty : {doubled, twoSided, oneExtra, filled}) {
        const Mesh mesh = dirty.mesh();
        EXPECT_EQ(std::pair(mesh.faceCount(), mesh.edgeCount()), (std::pair<qsizetype, qsizetype>(4, 4)));
        EXPECT_EQ(found(mesh, Kind::Circle).size(), 4);
        EXPECT_EQ(found(mesh, Kind::Plane).size(), 2);
        EXPECT_NEAR(found(mesh, Kind::Cylinder).value(0).radius, 0.5, 1e-3);
    }
}

TEST_F(Shapes, AreWholeWhereZeroWasWrittenAsARoundingError) {
    const Triangles clean = washer();
    Triangles soup;
    for (const quint32 index : clean.indices) {
        soup.indices.push_back(quint32(soup.vertices.size()));
        soup.vertices.emplace_back(clean.vertices[index] + Vec(0, 0, soup.vertices.size() % 2 == 0 ? 3e-17 : 0));
    }
    EXPECT_EQ(soup.mesh().edgeCount(), 4);
    EXPECT_EQ(counts(soup.mesh()), (Counts{2, 2, 0, 4}));
}

TEST_F(Shapes, OfAnEdgeInRoundedPiecesAreOneLine) {
    Triangles fan;
    fan.vertices.emplace_back(30, 60, 0);
    for (quint32 i = 0; i <= 100; ++i) {
        fan.vertices.emplace_back((Vec(1, 0.31, 0.77).normalized() * i * 1e4).array().round() / 1e4);
        if (i > 0)
            fan.indices.insert(fan.indices.end(), {0, i, i + 1});
    }
    const ObjectId object = scene.add(fan.mesh());
    ASSERT_EQ(scene.mesh(object).edgeCount(), 3);
    QList<double> lengths;
    for (qsizetype edge = 0; edge < 3; ++edge)
        lengths.append(scene.shapeOf({object, Element::Kind::Edge, edge}).value_or(AnalyticShape()).length);
    EXPECT_THAT(lengths, testing::Contains(testing::DoubleNear(100, 1e-3)));
    EXPECT_EQ(scene.shapeOf({object, Element::Kind::Face, 0}).value().kind, Kind::Plane);
}

TEST_F(Shapes, FollowTheirObjectUnlessItMakesThemElliptical) {
    const ObjectId pin = scene.add(Mesh::cylinder(1, 2), {{5, 0, 0}, turn(pi / 2, Vec::UnitX()), {2, -2, 3}});
    const Ray ray{{20, 0.5, 0.3}, -Vec::UnitX()};
    const AnalyticShape wall = scene.shapeAt(scene.pick(ray).value()).value();
    EXPECT_EQ(std::tuple(wall.kind, wall.object, wall.isHole), std::tuple(Kind::Cylinder, pin, false));
    EXPECT_TRUE(isNear(wall.point, {5, 0, 0}));
    EXPECT_TRUE(isNear({wall.radius, wall.length, std::abs(wall.direction.y())}, {2, 6, 1}));
    scene.setTransform(pin, {{5, 0, 0}, Quat::Identity(), {1, 2, 1}});
    EXPECT_FALSE(scene.shapeAt(scene.pick(ray).value()));
    EXPECT_EQ(scene.shapesOf(pin).size(), 2);
    EXPECT_TRUE(warnsOnce("no such element", [&] { scene.shapeOf({pin, Element::Kind::Edge, 9}); }));
}

}  // namespace
}  // namespace grip3d::test
