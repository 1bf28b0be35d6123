#include "interaction/handles/ValueHandles.h"

#include "interaction/handles/ValueDrag.h"

namespace grip3d {
namespace {

// With more named handles in view, their labels would hide each other, and only the hovered one gets its label.
constexpr size_t mostLabels = 16;

// Visits the parts that can reach into `area`. Most are rejected by their foot alone, without a layout.
template <typename Visit>
void forEachPartIn(const ViewContext& context, const QRectF& area, Visit visit) {
    if (context.settings.valueHandles.empty())
        return;
    const Camera camera = context.camera();
    const QSizeF viewport = camera.viewport();
    // Perspective stretches a shape that is far from the lens axis, or that points at the viewer.
    const double spread =
        isPerspective(camera) ? std::hypot(viewport.width(), viewport.height()) * camera.pixelSizeAt(1) / 2 : 0;
    const double arrow = arrowPixels(context.device) * (1.1 + 0.5 * spread) / shortPixelSide(camera);
    for (const auto& [serial, handle] : context.settings.valueHandles) {
        const std::optional<AffineMatrix> toWorld = placementOf(context, *handle);
        for (qsizetype i = 0; toWorld && i < handle->parts().size(); ++i) {
            const HandlePart& part = handle->parts()[i];
            const Vec3 foot = *toWorld * PartView::footOf(part);
            const double reach = arrow * PartView::reachOf(part.shape);
            if (reach > 0 && isInFront(camera, foot) &&
                area.adjusted(-reach, -reach, reach, reach).contains(screenPosition(camera, foot)))
                visit(ValuePart{handle, i}, *toWorld);
        }
    }
}

Field fieldWith(EditContext& context, const ValuePart& part, const Label& label) {
    return {label, [&context, part] { return editableValueOf(context, part); }, part.handle.get()};
}

QString describeNumbers(const ViewContext& context, const PartView& view) {
    return describe(context, readingOf(view.gauge(), view.gauge().tracker().coordinates));
}

}  // namespace

std::optional<AffineMatrix> placementOf(const ViewContext& context, const ValueHandleData& handle) {
    if (!handle.owner || !handle.visible)
        return std::nullopt;
    if (handle.followed == 0)
        return AffineMatrix::Identity();
    const SceneData& scene = context.scene();
    const Slot slot = scene.table().find(handle.followed);
    if (slot == rootSlot || scene.node(slot).is(State::InHidden))
        return std::nullopt;
    return scene.shownWorld(slot);
}

std::optional<AffineMatrix> placementOf(const ViewContext& context, const ValuePart& part) {
    const QList<HandlePart>& parts = part.handle->parts();
    const bool exists = part.index < parts.size() && parts[part.index].shape != HandleShape::None &&
                        context.settings.valueHandles.contains(part.handle->serial);
    return exists ? placementOf(context, *part.handle) : std::nullopt;
}

std::optional<ValuePart> valuePartAt(const ViewContext& context, QPointF position, double tolerance) {
    std::vector<ValuePart> near;
    std::vector<Handle> shapes;
    const QRectF area(position - QPointF(tolerance, tolerance), QSizeF(2, 2) * tolerance);
    forEachPartIn(context, area, [&](const ValuePart& part, const AffineMatrix& toWorld) {
        PartView(context, *part.handle, part.index, toWorld).addShapes(shapes, std::ssize(near));
        near.push_back(part);
    });
    return pickHandle(shapes, position, tolerance).transform([&](const HandleId& id) { return near[id.part]; });
}

void drawValueHandles(Overlay& overlay, const ViewContext& context, const std::optional<ValuePart>& highlighted) {
    std::vector<Handle> shapes;
    std::optional<HandleId> highlightedId;
    qsizetype count = 0;
    forEachPartIn(context, viewRect(context.camera(), 0), [&](const ValuePart& part, const AffineMatrix& toWorld) {
        const PartView view(context, *part.handle, part.index, toWorld);
        view.drawGuides(overlay);
        view.addShapes(shapes, ++count);
        if (part == highlighted || (part.handle->edit && part.handle->edit->part == part.index))
            highlightedId = {GizmoHandle::TranslateView, {}, count};
    });
    sortBackToFront(shapes);
    drawHandles(overlay, shapes, context.theme(), highlightedId, 0.7);
}

std::vector<Field> valueHandleFields(EditContext& context) {
    std::vector<std::pair<ValuePart, AffineMatrix>> named;
    forEachPartIn(context, viewRect(context.camera(), 0), [&](const ValuePart& part, const AffineMatrix& toWorld) {
        if (named.size() <= mostLabels && !part.handle->label.isEmpty() && !part.handle->edit &&
            (named.empty() || named.back().first.handle != part.handle))
            named.emplace_back(part, toWorld);
    });
    std::vector<Field> fields;
    for (size_t i = 0; i < named.size() && named.size() <= mostLabels; ++i) {
        const auto& [part, toWorld] = named[i];
        const PartView view(context, *part.handle, part.index, toWorld);
        const bool isOneNumber =
            part.handle->parts().size() == 1 && view.gauge().names().isEmpty() && view.gauge().tracker().count() == 1;
        const Label label = view.labelled(isOneNumber ? describeNumbers(context, view) : part.handle->label);
        if (viewRect(view.gizmo().camera, 0).contains(view.gizmo().at(Vec3::Zero())))
            fields.push_back(fieldWith(context, part, label));
    }
    return fields;
}

std::optional<Field> fieldOf(EditContext& context, const ValuePart& part) {
    return placementOf(context, part).transform([&](const AffineMatrix& toWorld) {
        const PartView view(context, *part.handle, part.index, toWorld);
        return fieldWith(context, part, view.labelled(describeNumbers(context, view)));
    });
}

}  // namespace grip3d
