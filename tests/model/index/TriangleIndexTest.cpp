#include "Shapes.h"
#include "model/TriangleIndex.h"
#include "model/TriangleRuns.h"

#include <gtest/gtest.h>
#include <chrono>

namespace grip3d::test {
namespace {

// Where the ray meets the triangle, grown by `margin` on every side. It shares no code with what is tested.
double distanceTo(const Corners& corners, const Ray& ray, double margin) {
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    const double distance = normal.dot(corners[0] - ray.origin) / normal.dot(ray.direction);
    for (int i = 0; i < 3; ++i) {
        const Vec3 inward = normal.cross(corners[(i + 1) % 3] - corners[i]).normalized();
        if (!(inward.dot(ray.origin - corners[i] + distance * ray.direction) >= -margin))
            return infinity;
    }
    return distance >= 0 ? distance : infinity;
}

// Embree works in floats, so a ray this close to an edge, in radii, may hit or miss.
constexpr double edgeTolerance = 1e-5;

template <typename Index>
class CastAtTriangles : public testing::Test {
protected:
    // Half of the rays aim at a triangle. They start inside and outside the mesh, and some run along an axis.
    Ray randomRay(const Triangles& triangles, const Surface& surface) {
        const Corners& aim = triangles[random.bounded(int(triangles.size()))];
        const Vec3 target = random.bounded(2) == 0
                                ? Vec3(aim[0] + 0.3 * (aim[1] - aim[0]) + 0.4 * (aim[2] - aim[0]))
                                : Vec3(surface.bounds.center() + surface.radius * randomPoint(random));
        const Vec3 direction = random.bounded(4) == 0 ? Vec3(-Vec3::Unit(random.bounded(3))) : randomPoint(random);
        const double distance = surface.radius * std::pow(10, random.bounded(3.0) - 1);
        return {target - distance * direction, direction * std::pow(10, random.bounded(4.0) - 2)};
    }

    void expectSameAsBruteForce(const Triangles& triangles) {
        constexpr int rayCount = 400;
        const Surface surface = surfaceOf(triangles);
        const Index index(surface);
        const double margin = edgeTolerance * surface.radius;
        int sureHits = 0;
        for (int i = 0; i < rayCount; ++i) {
            SCOPED_TRACE(i);
            const Ray ray = randomRay(triangles, surface);
            const double tolerance = margin / ray.direction.norm();
            double nearest = infinity;
            for (const Corners& corners : triangles)
                nearest = std::min(nearest, distanceTo(corners, ray, -margin));
            sureHits += int(nearest < infinity);

            const std::optional<TriangleHit> hit = index.cast(ray, infinity);
            if (!hit) {
                ASSERT_EQ(nearest, infinity);
                continue;
            }
            ASSERT_LE(hit->distance, nearest + tolerance);
            ASSERT_NEAR(hit->distance, distanceTo(triangles.at(hit->triangle), ray, margin), 1e-3 * tolerance);
            ASSERT_TRUE(index.cast(ray, hit->distance + tolerance));
            ASSERT_FALSE(index.cast(ray, hit->distance - tolerance));
        }
        EXPECT_GT(sureHits, rayCount / 4);
    }

    QRandomGenerator random{1};
};

using Indices = testing::Types<TriangleIndex, TriangleRuns>;
TYPED_TEST_SUITE(CastAtTriangles, Indices, );

TYPED_TEST(CastAtTriangles, InAnyOrder) {
    this->expectSameAsBruteForce(torus(40));
    this->expectSameAsBruteForce(shuffled(torus(40), this->random));
}

TYPED_TEST(CastAtTriangles, OfAnyNumber) {
    Triangles triangles;
    for (int count = 1; count <= 40; ++count) {
        triangles.push_back({randomPoint(this->random), randomPoint(this->random), randomPoint(this->random)});
        this->expectSameAsBruteForce(triangles);
    }
}

TYPED_TEST(CastAtTriangles, ThatAreSlivers) {
    Triangles triangles(2000);
    for (Corners& corners : triangles) {
        corners = {randomPoint(this->random), randomPoint(this->random), randomPoint(this->random)};
        corners[2] = corners[1] + 1e-3 * corners[2];
    }
    this->expectSameAsBruteForce(triangles);
}

TYPED_TEST(CastAtTriangles, OfAnySizeFarFromTheOrigin) {
    for (const double size : {1e-6, 1.0, 1e6}) {
        Triangles triangles = shuffled(torus(30), this->random);
        for (Corners& corners : triangles) {
            for (Vec3& corner : corners)
                corner = size * (corner + Vec3(3e7, -5e7, 1e7));
        }
        this->expectSameAsBruteForce(triangles);
    }
}

TYPED_TEST(CastAtTriangles, ThatAllHaveTheSameCentre) {
    Triangles triangles(500);
    for (Corners& corners : triangles) {
        const Vec3 corner = randomPoint(this->random);
        corners = {corner, -corner, corner.cwiseProduct(randomPoint(this->random))};
    }
    this->expectSameAsBruteForce(triangles);
}

TYPED_TEST(CastAtTriangles, NoRaySlipsThroughAnEdgeOrAVertex) {
    constexpr int side = 32;
    Triangles floor;
    for (int x = 0; x < side; ++x) {
        for (int y = 0; y < side; ++y) {
            floor.push_back({Vec3(x, y, 0), Vec3(x + 1, y, 0), Vec3(x + 1, y + 1, 0)});
            floor.push_back({Vec3(x, y, 0), Vec3(x + 1, y + 1, 0), Vec3(x, y + 1, 0)});
        }
    }
    const Surface surface = surfaceOf(shuffled(floor, this->random));
    const TypeParam index(surface);
    for (int x = 1; x < 2 * side; ++x) {
        for (int y = 1; y < 2 * side; ++y) {
            for (const Vec3& direction : {Vec3(0, 0, -1), Vec3(randomPoint(this->random) - Vec3(0, 0, 2))}) {
                const auto hit = index.cast({Vec3(x, y, 0) / 2 - 7 * direction, direction}, infinity);
                ASSERT_NEAR(hit ? hit->distance : infinity, 7, 1e-12) << x << ", " << y;
            }
        }
    }
}

// The best of several rounds, so that other processes do not count.
double secondsToCastAt(const Triangles& triangles) {
    const Surface surface = surfaceOf(triangles);
    const TriangleIndex index(surface);
    double best = infinity;
    for (int round = 0; round < 10; ++round) {
        QRandomGenerator random(2);
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < 100; ++i)
            EXPECT_TRUE(index.cast({Vec3(0.7, 0, 5) + 0.1 * randomPoint(random), -Vec3::UnitZ()}, infinity));
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

TEST(TriangleIndexSpeed, DependsLittleOnTheOrderAndNumberOfTriangles) {
    QRandomGenerator random(3);
    // With 100 times the triangles, a tree that is not sorted takes about 100 times as long.
    EXPECT_LT(secondsToCastAt(shuffled(torus(200), random)), 10 * secondsToCastAt(torus(20)));
}

}  // namespace
}  // namespace grip3d::test
