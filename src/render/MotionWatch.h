#pragma once

#include "render/SceneView.h"

namespace grip3d {

/// Tells a motion that the host makes from a single change, by how closely changed frames follow each other.
class MotionWatch {
public:
    /// Returns the detail that a frame may have. `given` is Detail::Reduced if it is known to be part of a user's
    /// motion, which ends when the user lets go.
    Detail follow(Detail given, std::optional<IdleTime> now, bool hasChanged) {
        if (given == Detail::Reduced || !now) {
            *this = {};
            return given;
        }
        m_isMoving = m_changedAt && *now - *m_changedAt < restTime && (m_isMoving || hasChanged);
        if (hasChanged)
            m_changedAt = now;
        return m_isMoving ? Detail::Reduced : Detail::Full;
    }

private:
    std::optional<IdleTime> m_changedAt;
    bool m_isMoving = false;
};

}  // namespace grip3d
