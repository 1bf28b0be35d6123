#include "interaction/tools/ObjectLabels.h"

#include "overlay/LabelImage.h"

#include <QFontMetricsF>

namespace grip3d {
namespace {

struct LabelPlace {
    double depth;
    QPointF position;
    const QString* text;
};

// Returns the middle of the side of the mesh's box that is highest on the screen, so that a label covers little of it.
Vec3 topOf(const Bounds& box, const AffineMatrix& world, const Camera& camera) {
    if (box.isEmpty())
        return world.translation();
    const Mat3 halfAxes = world.linear() * (box.sizes() / 2).asDiagonal();
    const Vec3 heights = halfAxes.transpose() * camera.up();
    const int axis = dominantIndex(heights);
    return world * Vec3(box.center()) + halfAxes.col(axis) * std::copysign(1, heights[axis]);
}

std::vector<LabelPlace> placesOf(const ViewContext& context, const Camera& camera) {
    const SceneData& scene = context.scene();
    std::vector<LabelPlace> places;
    for (const ObjectId object : scene.census().labelled()) {
        const Slot slot = scene.table().find(object);
        const Node& node = scene.node(slot);
        const Vec3 point = topOf(node.mesh.bounds(), scene.shownWorld(slot), camera);
        const std::optional<QPointF> position = camera.project(point);
        const bool isShown =
            !node.is(State::InHidden) && node.shownOpacity > 0 && context.sections().depthOf(point) <= 0;
        if (isShown && position && viewRect(camera, 0).contains(*position))
            places.push_back({camera.depthOf(point), *position - QPointF(0, 6), &node.extra().label});
    }
    std::ranges::stable_sort(places, {}, &LabelPlace::depth);
    return places;
}

}  // namespace

void drawObjectLabels(Overlay& overlay, const ViewContext& context, const Camera& camera) {
    constexpr qsizetype maxLength = 200;
    constexpr double maxWidth = 280;
    const std::vector<LabelPlace> places = placesOf(context, camera);
    if (places.empty())
        return;
    const QFontMetricsF metrics(context.settings.font);
    const LabelStyle style{context.settings.font, 1, camera.viewport()};
    const double rowHeight = boxOf({QStringLiteral("X"), {}, context.theme().panel, {}, {}}, style).height() + 2;
    std::vector<QRectF> taken;
    const auto isFree = [&](const QRectF& box) {
        return std::ranges::none_of(taken, [&](const QRectF& each) { return each.intersects(box); });
    };
    for (const LabelPlace& place : places) {
        // A label that would overlap a nearer one tries the row above.
        for (const QPointF position :
             {place.position, place.position - QPointF(0, rowHeight), place.position - QPointF(0, 2 * rowHeight)}) {
            // Most labels of a crowd are ruled out without measuring their text.
            if (!isFree({position - QPointF(8, rowHeight - 4), QSizeF(16, rowHeight - 6)}))
                continue;
            const QString text = metrics.elidedText(place.text->left(maxLength).simplified(), Qt::ElideRight, maxWidth);
            const Label label{text, context.theme().text, context.theme().panel, position, {0.5, 1}};
            if (const QRectF box = boxOf(label, style); isFree(box)) {
                taken.push_back(box);
                overlay.label(label);
                break;
            }
        }
    }
}

}  // namespace grip3d
