#pragma once

#include "render/Gl.h"

#include <deque>

namespace grip3d {

/// Splits draw calls into pieces for a software rasteriser. Otherwise it sets up every triangle of a frame on one CPU
/// core, at about 200 bytes each, before its other cores rasterise any. On a GPU, draw calls are not split.
class DrawThrottle {
public:
    explicit DrawThrottle(Gl& gl);
    ~DrawThrottle();
    Q_DISABLE_COPY_MOVE(DrawThrottle)

    /// Calls `draw(first, count)` for consecutive pieces of `total` items, each of which costs `triangles`.
    template <typename Draw>
    void inPieces(size_t total, size_t triangles, Draw draw) {
        const size_t most = std::max<size_t>(m_pieceSize / triangles, 1);
        for (size_t first = 0; first < total; first += most)
            draw(first, std::min(most, total - first));
    }
    /// Must be called after each draw call.
    void drew(size_t triangles);

private:
    Gl& m_gl;
    size_t m_pieceSize;
    size_t m_unflushedTriangles = 0;
    std::deque<GLsync> m_pendingFences;
};

}  // namespace grip3d
