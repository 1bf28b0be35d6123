// Seeded random motions, checked against brute force.
#include "support/Contacts.h"
#include "support/Lathe.h"
#include "support/Oracle.h"
#include "support/Shapes.h"

namespace grip3d::test {
namespace {

class RandomContacts : public Contacts {
protected:
    oracle::Soup soupOf(ObjectId object, const AffineMatrix& change = AffineMatrix::Identity()) const {
        return oracle::soupOf(scene.mesh(object), change * scene.worldMatrix(object));
    }
    static Mesh someMesh(Dice& dice) {
        return dice.pick({Mesh::torus(1, 0.3, 6), Mesh::box({2, 1, 0.1}), squareTube(), Mesh::cone(1, 2, 5),
                          washer(5).mesh(), Square().mesh()});
    }
    static Transform someTransform(Dice& dice, const Vec& position) {
        return {position, dice.rotation(), {dice.pick({1.0, -1.0}), dice.pick({1.0, 0.5}), dice.pick({1.0, 2.0})}};
    }
};

TEST_F(RandomContacts, OfMovesAgreeWithBruteForce) {
    Dice dice(171);
    const ObjectId other = addBox(Vec::Zero());
    int hits = 0;
    for (int round = 0; round < 150; ++round) {
        SCOPED_TRACE(round);
        const Quat frame = dice.rotation();
        const Vec way = frame * Vec::UnitX() * 30;
        for (const auto& [object, position] : {std::pair(box, Vec(-way / 2)), std::pair(other, dice.vector(1))}) {
            scene.setMesh(object, someMesh(dice));
            scene.setTransform(object, someTransform(dice, position));
        }
        const double expected =
            std::min(1.0, oracle::timeToImpact(soupOf(box), {way.x(), way.y(), way.z()}, soupOf(other)));
        const double size = scene.boundsOf({box}).diagonal().norm();
        hits += expected < 1 ? 1 : 0;
        edit({way}, dice.pick({1, 7, 100}), {XAxis, Snapping::Off, frame, {}, {}});
        const Vec miss = placed().position - way * (expected - 0.5);
        EXPECT_LT(miss.norm(), 1e-4 * size);
        EXPECT_LT(scene.distanceBetween(box, other).value().distance, expected < 1 ? 1e-4 * size : qInf());
    }
    EXPECT_GT(hits, 100);
}

TEST_F(RandomContacts, OfDragsAndRotationsLeaveNoOverlap) {
    Dice dice(172);
    const ObjectId other = addBox(Vec::Zero());
    int stops = 0;
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        for (const auto& [object, position] :
             {std::pair(box, Vec(dice.direction() * 12)), std::pair(other, Vec(0, 0, 0))}) {
            scene.setMesh(object, someMesh(dice));
            scene.setTransform(object, someTransform(dice, position));
        }
        const double tolerance = 1e-4 * scene.boundsOf({box}).diagonal().norm();
        for (int step = 0; step < 6; ++step) {
            const Motion motion = step % 2 == 0 ? Motion{dice.vector(1) - placed().position}
                                                : Motion{Vec::Zero(), {dice.between(-3, 3), dice.direction()}};
            ASSERT_TRUE(manipulator.begin());
            manipulator.update(motion);
            const QList<Contact> contacts = manipulator.contacts();
            manipulator.commit();
            EXPECT_FALSE(scene.intersects(box, other));
            if (contacts.isEmpty())
                continue;
            ++stops;
            EXPECT_LT(scene.distanceBetween(box, other).value().distance, tolerance);
        }
        // What the library calls clear must come apart when the part is backed off a little.
        const auto isClearAt = [&](const Vec& offset) {
            return !oracle::cross(soupOf(box, AffineMatrix(Eigen::Translation3d(offset))), soupOf(other));
        };
        bool isClear = false;
        for (int attempt = 0; attempt < 200 && !isClear; ++attempt)
            isClear = isClearAt(dice.direction() * dice.between(0, tolerance));
        EXPECT_TRUE(isClear);
    }
    EXPECT_GT(stops, 150);
}

TEST_F(RandomContacts, OfRotationsAreTheFirstOnTheWay) {
    Dice dice(173);
    const ObjectId other = addBox(Vec::Zero());
    int stops = 0;
    for (int round = 0; round < 40; ++round) {
        SCOPED_TRACE(round);
        scene.setMesh(box, Mesh::box({6, 0.02, 0.3}));
        scene.setTransform(box, {Vec::Zero(), dice.rotation()});
        scene.setMesh(other, Mesh::box({0.01, 1.5, 1.5}));
        scene.setTransform(other, {dice.direction() * 2, dice.rotation()});
        const Vec axis = placed().rotation * Vec::UnitZ();
        const auto crossesAt = [&](double angle) {
            return oracle::cross(soupOf(box, AffineMatrix(turn(angle, axis))), soupOf(other));
        };
        if (crossesAt(0))
            continue;
        ASSERT_TRUE(manipulator.begin());
        manipulator.update({Vec::Zero(), {pi, axis}});
        const double reached = manipulator.motion().rotation.angle();
        manipulator.cancel();
        for (int step = 0; step <= 100; ++step)
            ASSERT_FALSE(crossesAt((reached - 1e-4) * step / 100));
        stops += reached < pi ? 1 : 0;
        EXPECT_TRUE(reached == pi || crossesAt(reached + 1e-4));
    }
    EXPECT_GT(stops, 8);
}

}  // namespace
}  // namespace grip3d::test
