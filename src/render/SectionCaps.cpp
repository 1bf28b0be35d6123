#include "render/SectionCaps.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

// Removes what the planes other than `own` cut away.
void trim(CrossSection& section, const Plane& own, const Sections& sections) {
    std::vector<ClipPlane> others;
    for (const Plane& plane : sections.planes) {
        if (plane != own)
            others.push_back({-plane.normal, plane.normal.dot(plane.point)});
    }
    if (others.empty())
        return;
    const std::vector<Vec3> outline = std::exchange(section.outline, {});
    for (size_t i = 0; i < outline.size(); i += 2) {
        if (const auto line = clipped(std::array{outline[i], outline[i + 1]}, others))
            section.outline.append_range(*line);
    }
    const std::vector<Vec3> cap = std::exchange(section.cap, {});
    for (size_t i = 0; i < cap.size(); i += 3) {
        const auto polygon = clipped(std::array{cap[i], cap[i + 1], cap[i + 2]}, others);
        for (qsizetype corner = 2; corner < polygon.size(); ++corner)
            section.cap.insert(section.cap.end(), {polygon[0], polygon[corner - 1], polygon[corner]});
    }
}

template <size_t count>
void addAll(std::span<const Vec3> points, const Camera& camera, const Vec3& normal, ViewSpaceGeometry& geometry) {
    const Mat3 axes = camera.orientation().conjugate().toRotationMatrix();
    for (size_t first = 0; first < points.size(); first += count) {
        std::array<ViewSpaceGeometry::Corner, count> corners;
        for (size_t i = 0; i < count; ++i)
            corners[i] << axes * (points[first + i] - camera.eye()), normal;
        geometry.add(corners);
    }
}

}  // namespace

const std::vector<SectionCaps::Face>& SectionCaps::facesOf(Slot slot, const SceneView& view) {
    const AffineMatrix world = view.scene.shownWorld(slot);
    const auto [entry, isNew] = m_cuts.try_emplace(slot);
    Cut& cut = entry->second;
    if (!isNew && cut.world.matrix() == world.matrix())
        return cut.faces;
    cut = {world, {}};
    const MeshData& mesh = *MeshData::of(view.scene.node(slot).mesh);
    const Bounds& box = mesh.surface().bounds;
    for (const Plane& plane : view.look.sections.planes) {
        const double spread = (world.linear().transpose() * plane.normal).cwiseAbs().dot(box.sizes()) / 2;
        if (std::abs(Sections::heightOver(plane, world * Vec3(box.center()))) > spread)
            continue;
        cut.faces.push_back({plane, CrossSection(mesh, world, plane)});
        trim(cut.faces.back().section, plane, view.look.sections);
    }
    return cut.faces;
}

void SectionCaps::add(std::span<const DrawItem> items, const SceneView& view, ViewSpaceGeometry& geometry) {
    const Camera& camera = view.camera;
    for (const DrawItem& item : items) {
        if (!item.state.isCut || item.state.primitive != Primitive::Triangles || item.level == DrawItem::asDot)
            continue;
        const DrawState state{.opacity = item.state.opacity};
        for (const auto& [plane, section] : facesOf(item.slot, view)) {
            const double facing =
                isPerspective(camera) ? Sections::heightOver(plane, camera.eye()) : -plane.normal.dot(camera.forward());
            if (facing > 0) {
                geometry.begin(DrawnShape::Cap, state, item.slot);
                addAll<3>(section.cap, camera, camera.orientation().conjugate() * plane.normal, geometry);
            }
            // Its spacing is the object's radius, so that it fades only on small objects.
            if (firstEdgeSpacing * double(item.pixelSize) < 1) {
                geometry.begin(DrawnShape::Edges, state, item.slot);
                addAll<2>(section.outline, camera, Vec3::Zero(), geometry);
            }
        }
    }
}

}  // namespace grip3d
