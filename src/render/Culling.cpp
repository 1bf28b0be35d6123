#include "render/Culling.h"

#include "camera/Screen.h"

namespace grip3d {
namespace {

// Only small objects are drawn as dots, since a dot is a sphere impostor without any of the object's faces.
constexpr double largestDotRadiusInPixels = 5;

// A cloud is thinned until its points touch. Zoomed in, that would be all of it, so there is a budget too.
int levelOfPoints(const InstanceTable& table, const StoredMesh& mesh, double pointSizeInRadii) {
    const int coarsest = mesh.levelWithin(infinity);
    int level = mesh.levelWithin(pointSizeInRadii);
    while (level < coarsest && mesh.indices(level).size() > 2 * table.triangleBudget())
        ++level;
    return level;
}

// `pixelHeight` is that at the object's nearest point, and is not positive if that lies behind the eye.
DrawItem drawItemFor(const InstanceTable& table, Slot slot, const Camera& camera, double pixelHeight, Detail detail) {
    const Instance& instance = table[slot];
    const double pixelSize = std::max(pixelHeight, 0.0) * shortPixelSide(camera);
    const double pixelInRadii = pixelSize / double(instance.radius);
    DrawItem item{slot, instance.state, 0, float(pixelInRadii)};
    if (detail == Detail::Full)
        return item;
    const StoredMesh& mesh = table.meshes()[instance.mesh];
    // A dot is as many pixels wide as it is high, which a sphere is not if pixels are not square.
    const double dotError =
        double(instance.ballError) + double(instance.radius) * std::abs(camera.pixelAspectRatio() - 1);
    const bool isSmall = dotError <= pixelSize && pixelInRadii * largestDotRadiusInPixels >= 1;
    if (item.state.primitive == Primitive::Points)
        item.level = qint8(levelOfPoints(table, mesh, pixelInRadii * item.state.width / DrawState::stepsPerPixel / 2));
    else if (item.state.primitive == Primitive::Triangles && pixelSize > 0)
        item.level = qint8(isSmall && !mesh.isPainted() ? DrawItem::asDot : mesh.levelWithin(pixelInRadii));
    return item;
}

}  // namespace

std::optional<std::vector<Slot>> membersNear(const InstanceTable& table, Layer layer, Group group,
                                             const SceneView& view, const QRectF& window) {
    const QSizeF viewport = view.camera.viewport();
    if (layer != Layer::Static || table.members(layer, group).size() < 2000 ||
        window.width() * window.height() > viewport.width() * viewport.height() / 32)
        return std::nullopt;
    const double margin = largestDotRadiusInPixels + table.strokeReach();
    std::array<ClipPlane, 4> sides = frustumSides(view.camera, window.adjusted(-margin, -margin, margin, margin));
    for (ClipPlane& side : sides)
        side.normal = view.camera.orientation() * side.normal;
    const auto costOf = [&, eye = view.camera.eye()](const Bounds& box) {
        const auto excludes = [&](const ClipPlane& side) {
            return side.heightOf(box.center() - eye) < -side.spreadOver(box);
        };
        return std::ranges::any_of(sides, excludes) ? infinity : 0;
    };
    std::vector<Slot> found;
    view.scene.index().bvh().search(costOf, infinity, [&](Slot slot, double) {
        if (table[slot].isIn(layer, group))
            found.push_back(slot);
    });
    // The order decides between faces that are flush.
    std::ranges::sort(found);
    return found;
}

std::vector<DrawItem> chooseVisible(const InstanceTable& table, std::span<const Slot> members, const SceneView& view,
                                    const QRectF& window, Detail detail) {
    const Camera& camera = view.camera;
    const Sections& sections = view.look.sections;
    const Mat3 toView = camera.orientation().conjugate().toRotationMatrix();
    const Vec3 eye = camera.eye();
    const double pixelAtEye = camera.pixelSizeAt(0);
    const double pixelGrowth = camera.pixelSizeAt(1) - pixelAtEye;
    // Dots, lines and points reach past an object's bounds.
    const double margin = 1 + table.strokeReach();
    const std::array<ClipPlane, 4> sides = frustumSides(camera, window.adjusted(-margin, -margin, margin, margin));

    std::vector<DrawItem> items;
    items.reserve(members.size());
    for (const Slot slot : members) {
        const Instance& instance = table[slot];
        const Vec3 seen = toView * (instance.center - eye);
        const double depth = -seen.z();
        const auto reach = double(instance.reach);
        const double pixel = pixelAtEye + pixelGrowth * depth;
        if (depth + reach < camera.nearPlane() || depth - reach > camera.farPlane() ||
            std::ranges::any_of(sides, [&](const ClipPlane& side) { return side.heightOf(seen) < -reach; }))
            continue;
        const double cutDepth = sections.depthOf(instance.center);
        if (cutDepth > reach)
            continue;
        DrawItem& item = items.emplace_back(drawItemFor(table, slot, camera, pixel - pixelGrowth * reach, detail));
        item.state.isCut = cutDepth > -reach;
        // No back-face culling where the eye may be inside the object, since it sees only back faces there.
        if (pixelGrowth > 0 && seen.squaredNorm() < reach * reach && !item.state.isSingleSided)
            item.state.cullFace = CullFace::Neither;
    }
    return items;
}

std::vector<DrawItem> chooseAll(const InstanceTable& table, std::span<const Slot> members, const SceneView& view,
                                Detail detail) {
    const Displacement& displacement = view.scene.preview()->displacement;
    const double growth = displacement.motion().scale.cwiseAbs().maxCoeff();
    std::vector<DrawItem> items;
    items.reserve(members.size());
    for (const Slot slot : members) {
        const Vec3& center = table[slot].center;
        const double depth =
            view.camera.depthOf(center + displacement.offsetAt(center)) - double(table[slot].reach) * growth;
        DrawItem& item =
            items.emplace_back(drawItemFor(table, slot, view.camera, view.camera.pixelSizeAt(depth) / growth, detail));
        item.state.isCut = !view.look.sections.planes.empty();
        // The list is kept while the object grows on the screen.
        item.pixelSize /= float(draggedListTolerance);
    }
    return items;
}

std::vector<DrawItem> chooseEdges(InstanceTable& table, std::span<const DrawItem> items, const Look& look,
                                  Detail detail) {
    std::vector<DrawItem> edged;
    if (look.style == ShadedStyle)
        return edged;
    // Even at rest, curves are simplified where it cannot be seen, since a rasteriser may drop very short lines.
    const double error = detail == Detail::Reduced ? 1 : 0.2 / std::max(look.pixelRatio, 1.0);
    for (const DrawItem& item : items) {
        const double spacing = firstEdgeSpacing * double(item.pixelSize) / std::min(look.pixelRatio, 1.0);
        if (spacing >= EdgeLines::maxSpacing || item.level == DrawItem::asDot)
            continue;
        if (const EdgeLines* edges = table.meshes().edgesOf(table[item.slot].mesh);
            edges && spacing < edges->widestSpacing) {
            const DrawState state{.isCut = item.state.isCut, .opacity = item.state.opacity};
            edged.push_back(
                {item.slot, state, qint8(edges->levelFor(spacing, error * double(item.pixelSize))), item.pixelSize});
        }
    }
    return edged;
}

bool isHeavy(const InstanceTable& table, std::span<const Slot> members) {
    size_t triangles = 0;
    return std::any_of(members.begin(), members.end(), [&](Slot slot) {
        return (triangles += table.meshes()[table[slot].mesh].data->surface().pieceCount()) > table.triangleBudget();
    });
}

}  // namespace grip3d
