#pragma once

#include "geometry/TrianglePair.h"
#include "model/contact/ContactTree.h"

namespace grip3d {

/// A mesh, with the changes to its surface that apply to its contact with one other mesh.
struct Body {
    using Vector = ContactTree::Vector;

    /// The same body with its surface where it really is. Holes stay widened.
    Body withoutInset() const { return {tree, 0, isWidened}; }
    Vector vertex(quint32 index) const {
        const Vector point = tree->vertexAt(index, inset);
        if (isWidened.empty() || tree->wideningOf[index] == ContactTree::noWidening)
            return point;
        const ContactTree::Widening& widening = tree->widenings[tree->wideningOf[index]];
        return isWidened[widening.hole] ? point + widening.offset : point;
    }
    Corners triangle(size_t index) const {
        const auto& [a, b, c] = tree->triangles[index];
        return {vertex(a), vertex(b), vertex(c)};
    }

    const ContactTree* tree;
    double inset = 0;                  // in the mesh's coordinates
    std::vector<char> isWidened = {};  // by hole; empty if none is
};

/// Two meshes, prepared for their contact with each other.
struct BodyPair {
    /// The matrices give their sizes in the world. The insets follow the size of `moving`.
    BodyPair(const ContactTree& moving, const AffineMatrix& movingWorld, const ContactTree& obstacle,
             const AffineMatrix& obstacleWorld);

    /// The same pair with the insets that it would have if the obstacle moved.
    static BodyPair withRolesSwapped(const ContactTree& moving, const AffineMatrix& movingWorld,
                                     const ContactTree& obstacle, const AffineMatrix& obstacleWorld) {
        BodyPair pair(obstacle, obstacleWorld, moving, movingWorld);
        std::swap(pair.first, pair.second);
        return pair;
    }

    Body first, second;
    /// In the world: the distance at which the inset surfaces stop each other, and the most by which that lets the real
    /// ones overlap.
    double skin, slack;
};

/// The inset in the world of a moving mesh that is not a foil. Its path may be off by a fraction of this.
double usualInset(const Bounds& meshBounds, const AffineMatrix& world);

}  // namespace grip3d
