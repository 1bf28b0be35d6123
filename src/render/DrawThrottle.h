#pragma once

#include "render/Gl.h"

#include <deque>

namespace grip3d {

/// Feeds a software OpenGL in pieces. Left alone, it sets up every triangle of a frame on one core, keeping some
/// 200 bytes for each, before its other cores fill any. A GPU gets each draw whole.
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
    /// To be told of each draw.
    void drew(size_t triangles);

private:
    Gl& m_gl;
    size_t m_pieceSize;
    size_t m_unsent = 0;
    std::deque<GLsync> m_underWay;
};

}  // namespace grip3d
