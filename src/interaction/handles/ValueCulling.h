// Quick tests that spare most parts of value handles their layout on screen.
#pragma once

#include "interaction/input/Contexts.h"

namespace grip3d {

inline bool isRing(HandleShape shape) {
    return shape == HandleShape::Ring || shape == HandleShape::AxisArc;
}
/// The point on which a part's shape stands, in the handle's coordinates.
Vec3 footOf(const HandlePart& part);
/// How far from its foot a shape can reach, in arrow lengths.
double reachOf(HandleShape shape);

/// Its tests never reject a part that does reach the place in question.
class PartCuller {
public:
    explicit PartCuller(const ViewContext& context);

    bool mayReach(const HandlePart& part, const AffineMatrix& toWorld, const QRectF& area) const;
    bool mayTouch(const QList<HandlePart>& parts, const AffineMatrix& toWorld, QPointF position,
                  double tolerance) const;
    bool mayTouch(const HandlePart& part, const AffineMatrix& toWorld, QPointF position, double tolerance) const;

private:
    bool isNear(const Vec3& foot, double reach, const QRectF& area) const;

    Camera m_camera;
    double m_arrow;      // in pixels
    double m_stretched;  // the most pixels that it can cover
};

}  // namespace grip3d
