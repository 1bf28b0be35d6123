#pragma once

#include "interaction/input/Interaction.h"

namespace grip3d {

/// A cube in the corner of the view that turns with the camera. Its faces, edges and corners are views.
class ViewCube {
public:
    explicit ViewCube(const NavigationContext& context);

    /// Returns the direction to look from for the face, edge or corner at `position`.
    std::optional<Vec3> partAt(QPointF position) const;
    void draw(Overlay& overlay, const std::optional<Vec3>& highlighted) const;

private:
    struct Face {
        StandardView view;
        Vec3 normal, right, up;
        /// From the face's own square, which runs from -1 to 1, to the screen.
        QTransform toScreen;
    };

    void drawAxes(Overlay& overlay) const;

    const NavigationContext& m_context;
    Camera m_camera;
    double m_half;
    QPointF m_center;
    std::vector<Face> m_faces;  // those that can be seen
};

/// A press on the cube: a click goes to the part's view, and a drag orbits.
std::shared_ptr<Interaction> pressViewCube(NavigationContext& context, const PointerInput& press, const Vec3& part);

}  // namespace grip3d
