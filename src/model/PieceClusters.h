#pragma once

#include "geometry/Bvh.h"
#include "model/TriangleCast.h"

namespace grip3d {

/// Groups neighbouring triangles, lines or points, and builds `tree` with one leaf for each group.
inline Bvh::Clusters clusterPieces(const Surface& surface, size_t maxPerLeaf, Bvh& tree) {
    const auto boundsOf = [&](Bvh::Item piece) {
        const auto [a, b, c] = surface.piece(piece);
        return Bounds(Bounds(a).extend(b).extend(c));
    };
    Bvh::Clusters leaves = Bvh::cluster(
        surface.pieceCount(), [&](Bvh::Item piece) -> Vec3 { return boundsOf(piece).center(); }, surface.bounds,
        maxPerLeaf);
    std::vector<Bvh::Entry> entries;
    entries.reserve(leaves.size());
    for (quint32 leaf = 0; leaf < leaves.size(); ++leaf) {
        Bounds box;
        for (const quint32 piece : leaves[leaf])
            box.extend(boundsOf(piece));
        entries.push_back({leaf, inflated(box, TriangleCast::boxMargin(surface))});
    }
    tree.build(entries);
    return leaves;
}

}  // namespace grip3d
