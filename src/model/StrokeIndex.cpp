#include "model/StrokeIndex.h"

#include "model/PieceClusters.h"

namespace grip3d {

StrokeIndex::StrokeIndex(const Surface& surface) {
    constexpr size_t maxPerLeaf = 32;
    m_leaves = clusterPieces(surface, maxPerLeaf, m_tree);
}

}  // namespace grip3d
