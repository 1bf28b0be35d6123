#include "interaction/tools/Selecting.h"

#include "interaction/tools/Elements.h"
#include "interaction/touch/TouchControls.h"
#include "scene/RegionQuery.h"

namespace grip3d {
namespace {

bool extendsSelection(const ViewContext& context, Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ||
           touchModesInForce(context).addsToSelection;
}

class BoxSelection : public InteractionIn<const ViewContext> {
public:
    BoxSelection(const ViewContext& context, const PointerInput& press)
        : InteractionIn(context, Kind::Drag, press.button), m_from(press.position), m_to(m_from) {}

    void pointer(const PointerInput& input) override {
        m_to = input.position;
        if (!isOwnRelease(input))
            return;
        end();
        if (const std::optional<Element::Kind> kind = selectedKind(context())) {
            const QList<Element> kept =
                extendsSelection(context(), input.modifiers) ? context().scene().selectedElements() : QList<Element>();
            return context().publicScene().setSelectedElements(kept + elementsIn(context().scene(), region(), *kind));
        }
        const QList<ObjectId> found = objectsIn(context().scene(), region());
        context().publicScene().setSelection(
            extendsSelection(context(), input.modifiers) ? context().scene().selection() + found : found);
    }

    void draw(Overlay& overlay) const override {
        const QPolygonF outline(QRectF(m_from, m_to).normalized());
        const QColor& color = context().theme().selection;
        const Stroke stroke{color, 1.4, Stroke::Edge::Plain};
        overlay.fan(outline, faded(color, 0.14));
        if (overlap() == Overlap::Enclosed)
            return overlay.path(outline, stroke);
        for (qsizetype i = 1; i < outline.size(); ++i)
            overlay.dashedLine(outline[i - 1], outline[i], stroke);
    }

private:
    Overlap overlap() const { return m_to.x() >= m_from.x() ? Overlap::Enclosed : Overlap::Touched; }

    Region region() const {
        const Camera camera = context().camera();
        const QRectF box = QRectF(m_from, m_to).normalized();
        const auto side = [&](QPointF through, const Vec3& across, const Vec3& inward) {
            const Ray ray = camera.rayAt(through);
            const Vec3 normal = ray.direction.cross(across);
            return HalfSpace{ray.origin, normal * (normal.dot(inward) < 0 ? -1 : 1)};
        };
        return {{side(box.topLeft(), camera.up(), camera.right()),
                 side(box.topLeft(), camera.right(), -camera.up()),
                 side(box.bottomRight(), camera.up(), -camera.right()),
                 side(box.bottomRight(), camera.right(), camera.up()),
                 {camera.rayAt(box.center()).origin, camera.forward()}},
                overlap(),
                context().sections()};
    }

    QPointF m_from, m_to;
};

ObjectId selectableAncestor(const SceneData& scene, Slot slot) {
    return scene.node(scene.table().selectableAncestor(slot)).id;
}

// Returns the next object at `position` behind the active one. After the last, it returns the front one again.
ObjectId nextObjectAt(const ViewContext& context, QPointF position) {
    QList<ObjectId> objects;
    for (const SurfaceHit& hit : pickAll(context.scene(), context.queryAt(position))) {
        if (const ObjectId whole = selectableAncestor(context.scene(), hit.slot); !objects.contains(whole))
            objects.append(whole);
    }
    const QList<ObjectId>& selection = context.scene().selection();
    return objects.value(objects.indexOf(selection.value(selection.size() - 1)) + 1, objects.value(0));
}

ObjectId clickedObject(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::AltModifier))
        return nextObjectAt(context, position);
    const std::optional<SurfaceHit> hit = context.pickAt(position);
    return hit ? selectableAncestor(context.scene(), hit->slot) : 0;
}

template <typename Item>
QList<Item> afterClick(const ViewContext& context, QList<Item> selection, const std::optional<Item>& clicked,
                       Qt::KeyboardModifiers modifiers) {
    if (!extendsSelection(context, modifiers))
        selection.clear();
    if (clicked && !selection.removeOne(*clicked))
        selection.append(*clicked);
    return selection;
}

enum class OnMiss { Deselects, Keeps };

void select(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers, OnMiss onMiss) {
    Scene& scene = context.publicScene();
    if (const std::optional<Element::Kind> kind = selectedKind(context)) {
        const std::optional<Element> element = elementAt(context, position, *kind, context.device);
        if (element || onMiss == OnMiss::Deselects)
            scene.setSelectedElements(afterClick(context, scene.selectedElements(), element, modifiers));
    } else if (const ObjectId object = clickedObject(context, position, modifiers);
               object != 0 || onMiss == OnMiss::Deselects) {
        scene.setSelection(
            afterClick(context, scene.selection(), object != 0 ? std::optional(object) : std::nullopt, modifiers));
    }
}

}  // namespace

void selectByClick(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers) {
    select(context, position, modifiers, OnMiss::Deselects);
}

void selectThroughHandle(const ViewContext& context, QPointF position, Qt::KeyboardModifiers modifiers) {
    select(context, position, modifiers, OnMiss::Keeps);
}

void selectForDrag(const ViewContext& context, ObjectId object, Qt::KeyboardModifiers modifiers) {
    const Slot slot = context.scene().table().find(object);
    if (slot != rootSlot && !context.scene().node(slot).is(State::InSelected))
        context.publicScene().setSelection(
            (extendsSelection(context, modifiers) ? context.scene().selection() : QList<ObjectId>()) +
            QList{selectableAncestor(context.scene(), slot)});
}

std::shared_ptr<Interaction> selectByBox(const ViewContext& context, const PointerInput& press) {
    return std::make_shared<BoxSelection>(context, press);
}

}  // namespace grip3d
