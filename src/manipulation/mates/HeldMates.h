#pragma once

#include "manipulation/mates/Mate.h"

namespace grip3d {

/// The mates that hold a scene's selection after their edits. They end with that selection, or when their parts are
/// moved out of them.
class HeldMates {
public:
    /// Call it after the edit has been committed. `change` is what that did to the world matrix of the moving part.
    void add(const SceneData& scene, const Mate& mate, const AffineMatrix& change);
    bool isEmpty() const { return m_held.empty(); }
    void dropEnded(const SceneData& scene);
    void clear() { m_held.clear(); }
    /// Removes the latest mate, and returns it as it is now.
    Mate takeLast(const SceneData& scene);

    size_t count() const { return m_held.size(); }
    std::optional<Freedom> freedom(const SceneData& scene) const;

private:
    /// A shape in the coordinates of its object.
    struct Side {
        Side(const SceneData& scene, const ShapeOnMesh& shape);
        std::optional<ShapeOnMesh> inWorld(const SceneData& scene) const;

        Mesh mesh;
        ShapeOnMesh local;
    };
    struct Held {
        Side moving, fixed;
        Vec3 anchor;  // in the coordinates of the moving object
        double size;
    };

    std::vector<Held> m_held;
    quint64 m_selectionRevision = 0;
};

}  // namespace grip3d
