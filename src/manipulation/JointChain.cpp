#include "manipulation/JointChain.h"

#include "camera/Screen.h"

#include <QVarLengthArray>

namespace grip3d {

std::vector<Slot> jointsAbove(const SceneData& scene, Slot link) {
    std::vector<Slot> joints;
    for (; link != rootSlot; link = scene.node(link).parent) {
        if (scene.node(link).extra().joint)
            joints.push_back(link);
    }
    std::ranges::reverse(joints);
    return joints;
}

// Damped least squares (Levenberg-Marquardt) within bounds. Each step is the smallest that reduces the error, so joints
// that need not move stay still.
class JointChain::Solver {
public:
    /// The error of an offset is `linear * offset + constant`. On screen, that is in homogeneous coordinates.
    struct Goal {
        enum class Space { World, Screen };
        Space space;
        Mat3 linear;
        Vec3 constant;
        double size;       // the length of the chain, in the unit of the error
        double tolerance;  // likewise
    };

    Solver(const JointChain& chain, Goal goal) : m_chain(chain), m_goal(std::move(goal)) {
        for (const Axis& joint : chain.m_joints)
            bounds.emplace_back(joint.toChange(joint.minimum), joint.toChange(joint.maximum));
    }

    Pose solve(const Pose& from) const {
        const Trial direct = descend(from);
        if (direct.distance <= m_goal.tolerance)
            return direct.pose;
        // A straight arm is at a saddle point, where no joint alone brings the point nearer. Bend it a little.
        Pose bent = direct.pose;
        for (size_t i = 0; i < bent.size(); ++i) {
            const double bend = !m_chain.m_joints[i].isHinge ? 0 : i % 2 == 0 ? 0.004 : -0.007;
            bent[i] = within(i, within(i, bent[i] + bend) == bent[i] + bend ? bent[i] + bend : bent[i] - bend);
        }
        const Trial second = descend(bent);
        const bool isBetter =
            second.distance <= m_goal.tolerance || second.distance < direct.distance - 1e-4 * m_goal.size;
        return isBetter ? second.pose : direct.pose;
    }

    std::vector<std::pair<double, double>> bounds;

private:
    struct Trial {
        Pose pose;
        std::vector<Influence> influences = {};
        Vec3 error = Vec3::Zero();
        Mat3 slope = Mat3::Zero();  // of the error, by the point's position
        double distance = infinity;
    };

    double within(size_t joint, double change) const {
        return std::clamp(change, bounds[joint].first, bounds[joint].second);
    }

    void evaluate(Trial& trial) const {
        trial.error = m_goal.linear * m_chain.place(trial.pose, &trial.influences) + m_goal.constant;
        trial.slope = m_goal.linear;
        const double depth = trial.error.z();
        if (m_goal.space == Goal::Space::Screen) {
            trial.slope = (m_goal.linear - trial.error * (m_goal.linear.row(2) / depth)) / depth;
            trial.error = Vec3(trial.error.x(), trial.error.y(), 0) / depth;
        }
        const bool isBehindEye = m_goal.space == Goal::Space::Screen && !(depth > 1e-3 * m_goal.constant.z());
        trial.distance = isBehindEye ? infinity : trial.error.norm();
    }

    // Fills the pose of `next`, and returns the distance that it would have if the joints were linear.
    double step(const Trial& now, double damping, Trial& next) const {
        // A joint with a short lever counts for more, or it would take many steps to matter.
        const auto weightOf = [&](size_t i) {
            const double rise = now.error.dot(now.slope * now.influences[i].velocity);
            if (now.pose[i] == (rise > 0 ? bounds[i].first : bounds[i].second))
                return 0.0;
            return m_chain.m_joints[i].isHinge
                       ? m_chain.m_size / std::max(now.influences[i].lever, 0.05 * m_chain.m_size)
                       : m_chain.m_size * m_chain.m_size;
        };
        Mat3 normal = Mat3::Identity() * (damping * now.distance * m_goal.size + 1e-14 * m_goal.size * m_goal.size);
        for (size_t i = 0; i < now.pose.size(); ++i) {
            const Vec3 column = now.slope * now.influences[i].velocity;
            normal += column * (column.transpose() * weightOf(i));
        }
        const Vec3 pull = -(normal.inverse() * now.error);
        Vec3 expected = now.error;
        for (size_t i = 0; i < now.pose.size(); ++i) {
            const Vec3 column = now.slope * now.influences[i].velocity;
            const double change = weightOf(i) * column.dot(pull);
            next.pose[i] =
                within(i, now.pose[i] + (m_chain.m_joints[i].isHinge ? std::clamp(change, -0.5, 0.5) : change));
            expected += column * (next.pose[i] - now.pose[i]);
        }
        return expected.norm();
    }

    Trial descend(const Pose& from) const {
        constexpr int maxSteps = 60;
        Trial now{from};
        Trial next{from};
        evaluate(now);
        double damping = 0.25;
        for (int i = 0; i < maxSteps && now.distance > m_goal.tolerance && now.distance < infinity; ++i) {
            const double promised = now.distance - step(now, damping, next);
            if (promised >= 0 && promised < 1e-3 * m_goal.tolerance)
                break;
            evaluate(next);
            const double gained = now.distance - next.distance;
            damping *= !(gained > 0) ? 4 : gained > 0.75 * promised ? 0.25 : gained < 0.25 * promised ? 2 : 1;
            if (gained > 0)
                std::swap(now, next);
        }
        return now;
    }

    const JointChain& m_chain;
    Goal m_goal;
};

JointChain::JointChain(const SceneData& scene, const std::vector<Slot>& joints, const Vec3& point) : m_point(point) {
    for (const Slot slot : joints) {
        // A spinning ancestor has turned the joint.
        Node parent = scene.node(scene.node(slot).parent);
        parent.world = scene.shownWorld(scene.node(slot).parent);
        if (const std::optional<PlacedJoint> joint = PlacedJoint::of(scene.node(slot), parent))
            m_joints.push_back({joint->isHinge(), parent.world * scene.node(slot).transform.position - point,
                                joint->axis(), joint->value(), joint->limited(-infinity), joint->limited(infinity)});
        m_size = std::max(m_size, m_joints.back().origin.norm());
    }
    m_size = m_size > 0 ? m_size : 1;
}

double JointChain::valueOf(const Pose& pose, size_t index) const {
    const Axis& joint = m_joints[index];
    for (const double end : {joint.minimum, joint.maximum}) {
        if (pose[index] == joint.toChange(end))
            return end;
    }
    return joint.value + (joint.isHinge ? degrees(pose[index]) : pose[index]);
}

double JointChain::turnBetween(const Pose& from, const Pose& to) const {
    double sum = 0;
    for (size_t i = 0; i < m_joints.size(); ++i)
        sum += m_joints[i].isHinge ? std::abs(to[i] - from[i]) : 0;
    return sum;
}

Vec3 JointChain::place(const Pose& pose, std::vector<Influence>* influences) const {
    // The motion of the links so far takes x to rotation * x + offset. The point is at x = 0.
    Quat rotation = Quat::Identity();
    Vec3 offset = Vec3::Zero();
    QVarLengthArray<std::pair<Vec3, Vec3>, 16> axes;
    for (size_t i = 0; i < m_joints.size(); ++i) {
        const Axis& joint = m_joints[i];
        const Vec3 lever = rotation * joint.origin;
        axes.append({offset + lever, rotation * joint.direction});
        if (joint.isHinge) {
            rotation = rotation * rotationAbout(joint.direction, pose[i]);
            offset += lever - rotation * joint.origin;
        } else {
            offset += axes.last().second * pose[i];
        }
    }
    if (influences) {
        influences->resize(m_joints.size());
        for (size_t i = 0; i < m_joints.size(); ++i) {
            const auto& [origin, direction] = axes[qsizetype(i)];
            (*influences)[i] = {m_joints[i].isHinge ? direction.cross(offset - origin) : direction,
                                (offset - origin).norm()};
        }
    }
    return offset;
}

JointChain::Pose JointChain::reach(const Pose& from, const Vec3& offset) const {
    return Solver(*this, {Solver::Goal::Space::World, Mat3::Identity(), -offset, m_size, 1e-10 * m_size}).solve(from);
}

JointChain::Pose JointChain::reach(const Pose& from, const Camera& camera, QPointF position, double travel) const {
    std::vector<Influence> influences;
    const double pixel = pixelSizeAt(camera, m_point + place(from, &influences));
    if (!isPositive(pixel) || !isInFront(camera, m_point))
        return from;
    Mat3 linear;
    for (int i = 0; i < 3; ++i)
        linear.col(i) = homogeneousPosition(camera, position, Vec3::Unit(i), 0);
    Solver solver(*this, {Solver::Goal::Space::Screen, linear,
                          homogeneousPosition(camera, position, m_point - camera.eye(), 1), m_size / pixel, 1e-5});
    for (size_t i = 0; i < from.size(); ++i) {
        const double allowed = m_joints[i].isHinge
                                   ? turnAllowedFor(travel * pixel / std::max(influences[i].lever, pixel))
                                   : 100 * travel * pixel;
        auto& [low, high] = solver.bounds[i];
        low = std::max(low, from[i] - allowed);
        high = std::min(high, from[i] + allowed);
    }
    return solver.solve(from);
}

}  // namespace grip3d
