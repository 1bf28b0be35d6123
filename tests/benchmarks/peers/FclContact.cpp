// Compares contact and distance with FCL: the same seeded moves in the same scene, with the answers checked.
#include "benchmarks/Obstacles.h"

#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/narrowphase/distance.h>

#include <QCoreApplication>
#include <chrono>
#include <cstdio>
#include <map>

namespace grip3d::test {
namespace {

using FclModel = fcl::BVHModel<fcl::OBBRSSd>;

class FclScene {
public:
    FclScene(const Scene& scene, const QList<ObjectId>& obstacles, ObjectId part) : m_part(objectOf(scene, part)) {
        std::vector<fcl::CollisionObjectd*> all;
        for (const ObjectId object : obstacles)
            all.push_back((m_obstacles[object] = objectOf(scene, object)).get());
        m_tree.registerObjects(all);
        m_tree.setup();
    }

    double distance(const AffineMatrix& placement, ObjectId obstacle) {
        place(placement);
        return nearestTo(*m_obstacles.at(obstacle)).min_distance;
    }

    // Conservative advancement through FCL's broad phase: step by the distance, until that is within the tolerance.
    double timeOfImpact(const AffineMatrix& start, const Vec& way, double tolerance) {
        double time = 0;
        while (time < 1) {
            place(Eigen::Translation3d(way * time) * start);
            Nearest nearest{this, way.norm() * (1 - time)};
            m_tree.distance(m_part.get(), &nearest, visit);
            if (nearest.distance < tolerance)
                return time;
            time += nearest.distance / way.norm() + 1e-15;
        }
        return 1;
    }

    double clearance(const AffineMatrix& placement) {
        place(placement);
        Nearest nearest{this, qInf()};
        m_tree.distance(m_part.get(), &nearest, visit);
        return nearest.distance;
    }

private:
    struct Nearest {
        FclScene* scene;
        double distance;
    };

    static bool visit(fcl::CollisionObjectd* a, fcl::CollisionObjectd* b, void* data, double& bound) {
        Nearest& nearest = *static_cast<Nearest*>(data);
        const fcl::CollisionObjectd& other = a == nearest.scene->m_part.get() ? *b : *a;
        bound = nearest.distance = nearest.scene->nearestTo(other, nearest.distance).min_distance;
        return bound <= 0;
    }
    fcl::DistanceResultd nearestTo(const fcl::CollisionObjectd& other, double bound = qInf()) const {
        fcl::DistanceResultd result(bound);
        fcl::distance(m_part.get(), &other, fcl::DistanceRequestd(), result);
        return result;
    }
    void place(const AffineMatrix& placement) {
        m_part->setTransform(fcl::Transform3d(fcl::Transform3d::MatrixType(placement.matrix())));
        m_part->computeAABB();
    }
    std::unique_ptr<fcl::CollisionObjectd> objectOf(const Scene& scene, ObjectId object) {
        const Mesh mesh = scene.mesh(object);
        std::shared_ptr<FclModel>& model = m_models[&mesh.vertices()];
        if (!model) {
            std::vector<fcl::Triangle> triangles;
            for (size_t i = 0; i < mesh.indices().size(); i += 3)
                triangles.emplace_back(mesh.indices()[i], mesh.indices()[i + 1], mesh.indices()[i + 2]);
            model = std::make_shared<FclModel>();
            model->beginModel();
            model->addSubModel(mesh.vertices(), triangles);
            model->endModel();
        }
        return std::make_unique<fcl::CollisionObjectd>(
            model, fcl::Transform3d(fcl::Transform3d::MatrixType(scene.worldMatrix(object).matrix())));
    }

    std::map<const void*, std::shared_ptr<FclModel>> m_models;
    std::map<ObjectId, std::unique_ptr<fcl::CollisionObjectd>> m_obstacles;
    std::unique_ptr<fcl::CollisionObjectd> m_part;
    fcl::DynamicAABBTreeCollisionManagerd m_tree;
};

class Row {
public:
    explicit Row(const char* name) : m_name(name) {}

    template <typename Work>
    static double timed(std::vector<double>& times, Work work) {
        const auto start = std::chrono::steady_clock::now();
        const double result = work();
        times.push_back(std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
        return result;
    }
    void print(const char* shape) const {
        std::printf("| %s, %s |", m_name, shape);
        for (const size_t percent : {50, 99}) {
            const double own = percentileOf(ours, percent), other = percentileOf(theirs, percent);
            std::printf(" %.0f | %.0f | %.1f× |", own, other, other / own);
        }
        std::printf("\n");
    }

    std::vector<double> ours, theirs;

private:
    const char* m_name;
};

// Returns the number of answers that differ.
int compare(const char* shape, const Mesh& mesh) {
    Scene scene;
    CameraController camera;
    Manipulator manipulator(camera);
    ManipulatorSettings settings;
    settings.collisionsEnabled = true;
    manipulator.setSettings(settings);
    manipulator.setScene(&scene);
    const QList<ObjectId> obstacles = addObstacles(scene);
    const ObjectId part = scene.add(mesh);
    scene.setSelection({part});
    FclScene peer(scene, obstacles, part);
    for (const ObjectId object : obstacles.first(4))
        scene.distanceBetween(part, object);

    const double tolerance = 1e-4 * mesh.bounds().diagonal().norm();
    Dice dice(4);
    Row move("a move into an obstacle"), oneQuery("the same, against one distance"), distance("the distance to it");
    int faults = 0;
    for (int round = 0; round < 300; ++round) {
        const ObjectId target = obstacles[1 + dice.below(obstacles.size() - 1)];
        const Quat frame = turn(dice.between(0, 2 * pi), Vec::UnitZ()) * turn(dice.between(1.2, pi / 2), Vec::UnitY());
        const Vec way = frame * Vec::UnitX() * 3;
        scene.setTransform(part, {scene.transform(target).position - way, dice.rotation()});
        const AffineMatrix start = scene.worldMatrix(part);
        manipulator.begin();
        const double ours = Row::timed(move.ours, [&] {
            manipulator.update({way}, {XAxis, Snapping::Off, frame, {}, {}});
            return manipulator.motion().translation.norm() / way.norm();
        });
        manipulator.cancel();
        const double theirs = Row::timed(move.theirs, [&] { return peer.timeOfImpact(start, way, tolerance); });
        const AffineMatrix stop = Eigen::Translation3d(way * ours) * start;
        // FCL stops at a near miss too, so it may stop sooner.
        faults += theirs > ours + 1e-9 || peer.clearance(stop) > tolerance ||
                  peer.clearance(Eigen::Translation3d(way.normalized() * -tolerance) * stop) <= 0;

        const AffineMatrix nearby = Eigen::Translation3d(way * (ours - 0.03)) * start;
        oneQuery.ours.push_back(move.ours.back());
        Row::timed(oneQuery.theirs, [&] { return peer.clearance(nearby); });
        scene.setTransform(part, Transform::fromMatrix(nearby));
        faults += std::abs(Row::timed(distance.ours,
                                      [&] { return scene.distanceBetween(part, target).value_or(Gap()).distance; }) -
                           Row::timed(distance.theirs, [&] { return peer.distance(nearby, target); })) > 1e-9;
    }
    for (const Row& row : {move, oneQuery, distance})
        row.print(shape);
    return faults;
}

}  // namespace
}  // namespace grip3d::test

int main(int argc, char** argv) {
    using namespace grip3d::test;
    const QCoreApplication application(argc, argv);
    std::printf("| µs | median | FCL | ratio | 99th percentile | FCL | ratio |\n|---|---|---|---|---|---|---|\n");
    const int faults = compare("ball", dentedBall()) + compare("cube", griddedCube());
    std::printf("%d answers differ from FCL's.\n", faults);
    return faults == 0 ? 0 : 1;
}
