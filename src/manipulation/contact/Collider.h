#pragma once

#include <grip3d/Contact.h>

#include "model/MeshData.h"
#include "model/contact/PairQueries.h"
#include "scene/SceneData.h"

#include <map>

namespace grip3d {

/// Finds where the objects of a scene's preview hit others on their way between two poses. It lives as long as an edit.
class Collider {
public:
    /// The objects in `exempt`, which may grow, stop nothing.
    Collider(SceneData& scene, const SlotSet& exempt) : m_scene(scene), m_exempt(exempt) {}

    /// Allows the calls that follow a limited amount of work. It is larger if the last amount was not enough.
    void beginUpdate(MeshData::Patience patience);
    /// Takes in what has changed in the scene. beginUpdate() does that too.
    void followScene();
    /// Whether the work has run out since then, or a mesh was not ready. A motion then stops early.
    bool isWaiting() const { return m_budget.isSpent() || m_lacksMesh; }
    /// Whether less than about 0.4 ms of work has been done since then.
    bool hasWorkToSpare() const { return m_allowance - m_budget.left < 2000; }
    /// Call it when the objects have got to where they are without a sweep.
    void forgetOverlaps() { m_pairs.clear(); }

    /// The world matrix of each moving mesh.
    using Placement = std::vector<AffineMatrix>;
    Placement placementIn(const SceneData::Pose& pose) const;

    struct Obstruction {
        /// The time at which the real surfaces touch. It is negative if they overlap a little at the start.
        double touchTime() const { return impact.time - impact.depth / impact.speed; }

        Impact impact;  // in world space
        double slack;   // see BodyPair
        Contact contact;
    };
    /// Moves each vertex in a straight line, in a time from 0 to 1. Meshes that overlap at the start are ignored. The
    /// impact may be just after 1 if the real surfaces touch before that.
    std::optional<Obstruction> sweep(const Placement& from, const Placement& to);

    struct Progress {
        double time;
        std::optional<Contact> contact = {};
    };
    using Path = std::function<SceneData::Pose(double time)>;
    /// Returns how far the objects get along `path`, in a time from 0 to 1. `turn` is the most by which any of them
    /// rotates on the way, in radians.
    Progress follow(const Path& path, double turn);

    /// Whether a mesh overlaps another at `to` that it is clear of at `from`.
    bool gainsOverlap(const Placement& from, const Placement& to);

private:
    struct Mover {
        Slot slot;
        Slot group;  // the edited object that it moves with
        Bounds bounds;
        double inset;
    };
    struct Pair {
        /// Returns false while the meshes overlap. Otherwise, `bodies` is what keeps them apart from now on.
        bool separate(const AffineMatrix& moving, const AffineMatrix& obstacle, WorkBudget& budget);

        /// The obstacle may have been pushed against the mover, within the tolerance of its own size.
        BodyPair bodies, swapped;
        bool isClear = false;
    };
    struct Waypoint {
        double time;
        Placement placement;
    };
    /// An obstacle, and its place in m_movers if it moves too.
    struct Candidate {
        Slot slot;
        std::optional<size_t> mover;
    };

    bool takesPart(Slot slot) const;
    bool areJoined(Slot a, Slot b) const;
    /// Null while a mesh is not ready.
    Pair* pairOf(Slot moving, Slot obstacle);
    /// Visits the obstacles whose boxes a mover may meet before `limit`, which `visit` may lower.
    template <typename Visit>
    void forEachCandidate(const Placement& from, const Placement& to, double margin, const double& limit, Visit visit);
    std::optional<Obstruction> firstObstruction(const Placement& from, const Placement& to);
    std::optional<Progress> followPiece(const Path& path, const Waypoint& from, const Waypoint& to, int depth);

    SceneData& m_scene;
    const SlotSet& m_exempt;
    std::optional<quint64> m_revision;
    std::vector<Mover> m_movers;
    bool m_moveApart = false;  // whether the movers can hit each other
    std::map<std::pair<Slot, Slot>, Pair> m_pairs;
    MeshData::Patience m_patience = MeshData::Patience::Waits;
    qint64 m_allowance = 0;
    WorkBudget m_budget{0};
    bool m_lacksMesh = false;
};

}  // namespace grip3d
