#pragma once

#include "render/InstanceTable.h"
#include "render/OcclusionBuffer.h"

namespace grip3d {

/// A view as an OcclusionBuffer needs it: the projection, and how far OpenGL's results may be from ours.
class CullingView {
public:
    /// An object whose vertices may be further off than this is drawn whole.
    static constexpr float largestErrorInPixels = 0.1F;

    /// `subpixel` is the step to which OpenGL rounds vertices, in pixels.
    CullingView(const InstanceTable& instances, const SceneView& sceneView, OcclusionBuffer::SamplePattern samples,
                double subpixel);

    /// Maps an offset from the eye to the grid of a buffer that holds `area`.
    Mat4 toGrid(const QRect& area) const;
    /// Returns the pixel column of a point in front of the eye.
    double columnOf(const Vec3& point) const;
    /// Returns the four planes around `area` as rows, in the coordinates that `toGrid` maps from.
    Mat4 sidesOf(const QRect& area, const Mat4& toGrid) const;
    float errorInPixels(const DrawItem& item) const;
    OcclusionBuffer::Tolerance surfaceTolerance(float errorInPixels) const;
    OcclusionBuffer::Tolerance edgeTolerance() const;
    float nearPlane() const { return m_nearPlane; }

    const InstanceTable& table;
    const SceneView& view;
    const OcclusionBuffer::SamplePattern pattern;
    const Vec3 eye = view.camera.eye(), forward = view.camera.forward();

private:
    double m_subpixel;
    Vec3 m_origin;  // of the shader's coordinates
    double m_mostPixelsPerUnit;
    Mat4 m_toPixels;  // from an offset from the eye
    float m_nearPlane;
    OcclusionBuffer::Tolerance m_tolerance{};
};

}  // namespace grip3d
