#include "interaction/handles/ValueHandles.h"

#include "interaction/handles/ValueDrag.h"

#include <ranges>

namespace grip3d {
namespace {

// With more named handles in view, their labels would hide each other, and only the hovered one gets its label.
constexpr size_t mostLabels = 16;

Field fieldWith(EditContext& context, const ValuePart& part, const Label& label) {
    return {label, [&context, part] { return editableValueOf(context, part); }, part.handle.get()};
}

QString describeNumbers(const ViewContext& context, const PartView& view) {
    return describe(context, readingOf(view.gauge(), view.gauge().tracker().coordinates));
}

// Lays out the parts near `position` from the top down, until one is right under it.
class PartSearch {
public:
    PartSearch(const ViewContext& context, QPointF position, double tolerance)
        : m_context(context), m_culler(context), m_position(position), m_tolerance(tolerance) {}

    std::optional<ValuePart> run() {
        for (const auto& [serial, handle] : m_context.settings.valueHandles | std::views::reverse) {
            const std::optional<AffineMatrix> toWorld = placementOf(m_context, *handle);
            if (toWorld && m_culler.mayTouch(handle->parts(), *toWorld, m_position, m_tolerance))
                m_near.push_back(handle.get());
        }
        // Dots come first, since they cannot be grabbed anywhere else.
        search([](HandleShape shape) { return reachOf(shape) <= reachOf(HandleShape::Knob); });
        search([](HandleShape shape) { return reachOf(shape) > reachOf(HandleShape::Knob); });
        std::ranges::reverse(m_shapes);
        return pickHandle(m_shapes, m_position, m_tolerance).transform([this](const HandleId& id) {
            return m_parts[id.part];
        });
    }

private:
    template <typename Counts>
    void search(Counts counts) {
        for (ValueHandleData* handle : m_near) {
            if (m_isOnPart)
                return;
            const QList<HandlePart>& parts = handle->parts();
            const std::optional<AffineMatrix> toWorld = placementOf(m_context, *handle);
            for (qsizetype i = 0; toWorld && i < parts.size(); ++i) {
                if (counts(parts[i].shape) && m_culler.mayTouch(parts[i], *toWorld, m_position, m_tolerance))
                    add({handle->shared_from_this(), i}, *toWorld);
            }
        }
    }

    void add(const ValuePart& part, const AffineMatrix& toWorld) {
        std::vector<Handle> shapes;
        PartView(m_context, *part.handle, part.index, toWorld).addShapes(shapes, std::ssize(m_parts));
        m_parts.push_back(part);
        m_isOnPart = m_isOnPart || pickHandle(shapes, m_position, 0);
        std::ranges::move(shapes, std::back_inserter(m_shapes));
    }

    const ViewContext& m_context;
    PartCuller m_culler;
    QPointF m_position;
    double m_tolerance;
    std::vector<ValueHandleData*> m_near;
    std::vector<ValuePart> m_parts;
    std::vector<Handle> m_shapes;
    bool m_isOnPart = false;
};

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
    return context.settings.valueHandles.empty() ? std::nullopt : PartSearch(context, position, tolerance).run();
}

void drawValueHandles(Overlay& overlay, const ViewContext& context, const std::optional<ValuePart>& highlighted) {
    const PartCuller culler(context);
    const QRectF area = viewRect(context.camera(), 0);
    std::vector<Handle> shapes;
    std::optional<HandleId> highlightedId;
    qsizetype count = 0;
    for (const auto& [serial, handle] : context.settings.valueHandles) {
        const std::optional<AffineMatrix> toWorld = placementOf(context, *handle);
        for (qsizetype i = 0; toWorld && i < handle->parts().size(); ++i) {
            if (!culler.mayReach(handle->parts()[i], *toWorld, area))
                continue;
            const PartView view(context, *handle, i, *toWorld);
            view.drawGuides(overlay);
            view.addShapes(shapes, ++count);
            if (ValuePart{handle, i} == highlighted || (handle->edit && handle->edit->part == i))
                highlightedId = {GizmoHandle::TranslateView, {}, count};
        }
    }
    sortBackToFront(shapes);
    drawHandles(overlay, shapes, context.theme(), highlightedId, 0.7);
}

std::vector<Field> valueHandleFields(EditContext& context) {
    const Camera camera = context.camera();
    std::vector<std::pair<ValuePart, AffineMatrix>> named;
    for (const auto& [serial, handle] : context.settings.valueHandles) {
        const std::optional<AffineMatrix> toWorld =
            handle->label.isEmpty() ? std::nullopt : placementOf(context, *handle);
        if (!toWorld)
            continue;
        const QList<HandlePart>& parts = handle->parts();
        const auto first =
            std::ranges::find_if(parts, [](const HandlePart& part) { return part.shape != HandleShape::None; });
        const std::optional<QPointF> foot =
            first != parts.end() ? camera.project(*toWorld * footOf(*first)) : std::nullopt;
        if (foot && viewRect(camera, 0).contains(*foot))
            named.emplace_back(ValuePart{handle, first - parts.begin()}, *toWorld);
        if (named.size() > mostLabels)
            return {};
    }
    std::vector<Field> fields;
    for (const auto& [part, toWorld] : named) {
        const PartView view(context, *part.handle, part.index, toWorld);
        const bool isOneNumber = part.handle->value().typeId() == QMetaType::Double;
        if (!part.handle->edit)
            fields.push_back(fieldWith(
                context, part, view.labelled(isOneNumber ? describeNumbers(context, view) : part.handle->label)));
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
