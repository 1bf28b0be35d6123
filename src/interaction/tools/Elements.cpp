#include "interaction/tools/Elements.h"

#include "interaction/input/ClickOrDrag.h"
#include "interaction/tools/Guides.h"
#include "manipulation/SnapSearch.h"
#include "model/MeshData.h"

namespace grip3d {
namespace {

class ElementPainter {
public:
    ElementPainter(Overlay& overlay, const ViewContext& context, const QColor& color)
        : m_overlay(overlay), m_scene(context.scene()), m_camera(context.camera()), m_color(color) {}

    void draw(ObjectId object, std::span<const Element> elements) {
        const Slot slot = m_scene.table().find(object);
        const MeshData* mesh = MeshData::of(m_scene.node(slot).mesh);
        if (!mesh || m_scene.node(slot).is(State::InHidden))
            return;
        m_world = m_scene.shownWorld(slot);
        const std::vector<Vec3>& points = mesh->surface().points;
        QSet<qsizetype> faces;
        for (const Element& element : elements) {
            if (element.kind == Element::Kind::Face)
                faces.insert(element.index);
            else if (element.kind == Element::Kind::Vertex && element.index < std::ssize(points))
                drawVertex(points[element.index]);
            else if (const Features* features = mesh->features(); features && element.index < features->edgeCount())
                drawEdge(features->edge(element.index));
        }
        const Features* features = faces.isEmpty() || !mesh->faces() ? nullptr : mesh->features();
        for (size_t i = 0; features && i < features->sides.size(); ++i) {
            if (const Features::Side& side = features->sides[i]; faces.contains(mesh->faces()->of(side.triangle)))
                drawPiece(points[side.from], points[side.to], {m_color, 1.5, Stroke::Edge::Plain});
        }
    }
    void draw(const ShapeOnMesh& shape) {
        const Stroke stroke{m_color, 2.5};
        const Vec3 across = shape.isRound() ? Vec3(shape.direction.unitOrthogonal() * shape.radius) : Vec3::Zero();
        if (shape.kind == AnalyticShape::Kind::Point)
            drawVertex(shape.point);
        else if (shape.kind == AnalyticShape::Kind::Line)
            drawPiece(shape.point - shape.direction * shape.length / 2,
                      shape.point + shape.direction * shape.length / 2, stroke);
        constexpr int sides = 48;
        const auto onRim = [&](int side) {
            return Vec3(shape.point + rotationAbout(shape.direction, 2 * pi * side / sides) * across);
        };
        for (int side = 0; side < sides && shape.kind == AnalyticShape::Kind::Circle; ++side)
            drawPiece(onRim(side), onRim(side + 1), {m_color, 2.5, Stroke::Edge::Plain});

        const Slot slot = m_scene.table().find(shape.object);
        const MeshData* mesh = shape.patch != Patches::none ? MeshData::of(m_scene.node(slot).mesh) : nullptr;
        const Patches* patches = mesh ? mesh->patches(MeshData::Patience::DoesNotWait) : nullptr;
        const Features* features = patches ? mesh->features() : nullptr;
        m_world = m_scene.shownWorld(slot);
        for (size_t i = 0; features && i < features->sides.size(); ++i) {
            if (const Features::Side& side = features->sides[i]; patches->ofTriangle[side.triangle] == shape.patch)
                drawPiece(mesh->surface().points[side.from], mesh->surface().points[side.to],
                          {m_color, 1.5, Stroke::Edge::Plain});
        }
    }
    bool isFull() const { return m_marksLeft <= 0; }

private:
    void drawVertex(const Vec3& local) {
        const Vec3 point = m_world * local;
        if (!isFull() && isInFront(m_camera, point) &&
            viewRect(m_camera, 4).contains(screenPosition(m_camera, point))) {
            m_overlay.shape(circleAround(screenPosition(m_camera, point), 4, 8), m_color, {m_color, 1});
            m_marksLeft -= 4;
        }
    }
    void drawEdge(std::span<const Features::Feature> pieces) {
        for (const Features::Feature& piece : pieces)
            drawPiece(piece.from, piece.to, {m_color, 3, Stroke::Edge::Plain});
    }
    void drawPiece(const Vec3& from, const Vec3& to, const Stroke& stroke) {
        if (const std::optional<QLineF> line =
                isFull() ? std::nullopt : visiblePart(m_camera, m_world * from, m_world * to)) {
            m_overlay.line(line->p1(), line->p2(), stroke);
            --m_marksLeft;
        }
    }

    Overlay& m_overlay;
    const SceneData& m_scene;
    Camera m_camera;
    QColor m_color;
    AffineMatrix m_world = AffineMatrix::Identity();
    // More would stall each frame, and could not be told apart.
    int m_marksLeft = 40'000;
};

}  // namespace

std::optional<Element::Kind> selectedKind(const ViewContext& context) {
    switch (context.settings.selectionMode) {
    case FaceSelection: return Element::Kind::Face;
    case EdgeSelection: return Element::Kind::Edge;
    case VertexSelection: return Element::Kind::Vertex;
    case ObjectSelection: break;
    }
    return std::nullopt;
}

std::optional<Element> elementAt(const ViewContext& context, QPointF position, Element::Kind kind, Device device) {
    if (kind != Element::Kind::Face)
        return findElement(context.scene(), context.camera(), context.sight(), position, pickTolerance(device) + 2,
                           kind);
    const std::optional<SurfaceHit> hit = context.pickAt(position);
    const qsizetype face = hit ? context.scene().node(hit->slot).mesh.faceOf(hit->triangle) : -1;
    return hit && face >= 0 ? std::optional(Element{hit->object, kind, face}) : std::nullopt;
}

void drawShape(Overlay& overlay, const ViewContext& context, const ShapeOnMesh& shape, const QColor& color) {
    ElementPainter(overlay, context, color).draw(shape);
}

void drawElements(Overlay& overlay, const ViewContext& context, const QList<Element>& elements, const QColor& color) {
    if (elements.isEmpty())
        return;
    ElementPainter painter(overlay, context, color);
    for (auto first = elements.begin(), last = first; first != elements.end() && !painter.isFull(); first = last) {
        last = std::find_if(first, elements.end(), [&](const Element& each) { return each.object != first->object; });
        painter.draw(first->object, {&*first, size_t(last - first)});
    }
}

}  // namespace grip3d
