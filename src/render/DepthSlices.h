#pragma once

#include "camera/Screen.h"

namespace grip3d {

/// Splits a deep frustum into slices, each drawn into its own range of the depth buffer. Within a slice, 24 bits of
/// depth separate surfaces that are a pixel's width apart. Most views need only one slice.
class DepthSlices {
public:
    explicit DepthSlices(const Camera& camera) : m_camera(camera) {
        if (!isPerspective(camera))
            return;
        if (camera.farPlane() == infinity)
            m_camera = camera.withClipPlanes(camera.nearPlane(), 1e12 * camera.nearPlane());
        const double span = std::log(farPlane() / camera.nearPlane());
        m_count = std::max(1, int(std::ceil(span / std::log(1e4))));
        m_ratio = std::exp(span / m_count);
    }

    int count() const { return m_count; }
    /// Returns the far plane of the last slice, which is finite even if the camera's is not.
    double farPlane() const { return m_camera.farPlane(); }
    /// Returns the ratio of each slice's far plane to its near plane.
    double ratio() const { return m_ratio; }
    /// Returns the camera for one slice. Slices overlap a little, so that no seam shows.
    Camera camera(int slice) const {
        const double nearPlane = m_camera.nearPlane() * std::pow(m_ratio, slice);
        return m_count == 1 ? m_camera : m_camera.withClipPlanes(nearPlane * 0.999, nearPlane * m_ratio);
    }
    float depthAtStartOf(int slice) const { return float(slice) / float(m_count); }

private:
    Camera m_camera;
    int m_count = 1;
    double m_ratio = 1;
};

}  // namespace grip3d
