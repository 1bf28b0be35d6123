#include "render/DrawThrottle.h"

namespace grip3d {

DrawThrottle::DrawThrottle(Gl& gl)
    : m_gl(gl), m_pieceSize(isSoftware(gl) ? 16'384 : std::numeric_limits<quint32>::max()) {}

DrawThrottle::~DrawThrottle() {
    for (GLsync fence : m_underWay)
        m_gl.glDeleteSync(fence);
}

void DrawThrottle::drew(size_t triangles) {
    constexpr size_t mostUnderWay = 3;
    constexpr GLuint64 patienceInNanoseconds = 1'000'000'000;
    if ((m_unsent += triangles) < m_pieceSize / 4 * 3)
        return;
    m_unsent = 0;
    m_underWay.push_back(m_gl.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    m_gl.glFlush();
    if (m_underWay.size() > mostUnderWay) {
        m_gl.glClientWaitSync(m_underWay.front(), 0, patienceInNanoseconds);
        m_gl.glDeleteSync(m_underWay.front());
        m_underWay.pop_front();
    }
}

}  // namespace grip3d
