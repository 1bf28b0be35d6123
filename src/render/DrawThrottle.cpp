#include "render/DrawThrottle.h"

namespace grip3d {

DrawThrottle::DrawThrottle(Gl& gl)
    : m_gl(gl), m_pieceSize(isSoftware(gl) ? 16'384 : std::numeric_limits<quint32>::max()) {}

DrawThrottle::~DrawThrottle() {
    for (GLsync fence : m_pendingFences)
        m_gl.glDeleteSync(fence);
}

void DrawThrottle::drew(size_t triangles) {
    constexpr size_t maxPendingFences = 3;
    constexpr GLuint64 timeoutInNanoseconds = 1'000'000'000;
    if ((m_unflushedTriangles += triangles) < m_pieceSize / 4 * 3)
        return;
    m_unflushedTriangles = 0;
    m_pendingFences.push_back(m_gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    m_gl.glFlush();
    if (m_pendingFences.size() > maxPendingFences) {
        m_gl.glClientWaitSync(m_pendingFences.front(), 0, timeoutInNanoseconds);
        m_gl.glDeleteSync(m_pendingFences.front());
        m_pendingFences.pop_front();
    }
}

}  // namespace grip3d
