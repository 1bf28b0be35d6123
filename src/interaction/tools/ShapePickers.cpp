#include "interaction/tools/ShapePickers.h"

#include <grip3d/Measurement.h>

#include "interaction/tools/EditFeedback.h"
#include "interaction/tools/Elements.h"
#include "interaction/tools/Guides.h"
#include "interaction/values/Readout.h"
#include "manipulation/SnapSearch.h"
#include "manipulation/mates/MateCommands.h"

namespace grip3d {
namespace {

void drawPrompt(Overlay& overlay, const ViewContext& context, const QString& prompt, const QString& onCancel) {
    drawHint(overlay, context, describeKeys(context, {{{}, prompt}, {{Command::Cancel}, onCancel}}));
}

QString describeValue(const ViewContext& context, const QString& name, Quantity quantity, double value,
                      const Vec3& point) {
    Reading reading{name, quantity, {}, point};
    reading.fields.append({QString(), value});
    return describe(context, reading);
}

QString describeAngle(const ViewContext& context, double angle) {
    return describeValue(context, Manipulator::tr("Angle"), Quantity::Angle, angle, Vec3::Zero());
}

// The point of a flat face that was clicked is a better place for a dimension line than its centroid.
AnalyticShape standingAt(AnalyticShape shape, const Vec3& point) {
    if (shape.kind == AnalyticShape::Kind::Plane)
        shape.point = point - shape.direction * shape.direction.dot(point - shape.point);
    return shape;
}

class MatePicker : public ShapePicker {
public:
    using ShapePicker::ShapePicker;

    void draw(Overlay& overlay) const override {
        drawPrompt(overlay, context(),
                   m_hasFailed                     ? Manipulator::tr("The part cannot go there. Pick another place")
                   : picks.empty()                 ? Manipulator::tr("Pick a face or a rim of the part to move")
                   : picks.front().shape.isRound() ? Manipulator::tr("Pick the hole, pin or rim that it goes to")
                                                   : Manipulator::tr("Pick the flat face that it goes to"),
                   Manipulator::tr("cancel"));
    }

private:
    bool isLocked(ObjectId object) const {
        const SceneData& scene = context().scene();
        return scene.node(scene.table().find(object)).is(State::InLocked);
    }

    std::optional<Pick> pickAt(const PointerInput& input) const override {
        const auto fits = [&](const std::optional<Pick>& pick) {
            return pick && (picks.empty() ? canMate(pick->shape, pick->shape) && !isLocked(pick->shape.object)
                                          : canMate(picks.front().shape, pick->shape) &&
                                                pick->shape.object != picks.front().shape.object);
        };
        if (const std::optional<Pick> edge = edgeAt(input); fits(edge))
            return edge;
        const std::optional<Pick> face = faceAt(input);
        return fits(face) ? face : std::nullopt;
    }

    void clicked(const std::optional<Pick>& pick, Device device) override {
        // Touch has no Esc, so a miss cancels.
        if (!pick && device == Device::Finger)
            end();
        if (!pick)
            return;
        if (picks.empty())
            return picks.push_back(*pick);
        const Pick first = picks.front();
        m_hasFailed =
            !mateParts(context().engine, first.shape, pick->shape, MateSense::Usual, first.point, pick->point);
        if (!m_hasFailed)
            end();
    }

    bool m_hasFailed = false;
};

}  // namespace

void ShapePicker::pointer(const PointerInput& input) {
    if (const quint64 now = context().scene().changes().revision(); std::exchange(m_revision, now) != now)
        picks.clear();
    m_hovered = pickAt(input);
    m_pressed = m_pressed || input.kind == PointerInput::Kind::Press;
    // Pick on release, so that a finger can slide until the right shape lights up.
    if (input.kind == PointerInput::Kind::Release && std::exchange(m_pressed, false))
        clicked(std::exchange(m_hovered, std::nullopt), input.device);
}

std::vector<ShapePicker::Pick> ShapePicker::shown() const {
    if (m_revision != context().scene().changes().revision())
        return {};
    std::vector<Pick> all = picks;
    if (m_hovered)
        all.push_back(*m_hovered);
    return all;
}

std::vector<ShapeOnMesh> ShapePicker::litShapes() const {
    std::vector<ShapeOnMesh> shapes;
    std::ranges::transform(shown(), std::back_inserter(shapes), &Pick::shape);
    return shapes;
}

std::optional<ShapePicker::Pick> ShapePicker::edgeAt(const PointerInput& input) const {
    const std::optional<Element> edge = elementAt(context(), input.position, Element::Kind::Edge, input.device);
    // The outline of a section is not an edge of the mesh.
    const std::optional<AnalyticShape> shape =
        edge && edge->index >= 0 ? context().publicScene().shapeOf(*edge) : std::nullopt;
    return shape.transform([](const AnalyticShape& found) { return Pick{{found}, found.point}; });
}

std::optional<ShapePicker::Pick> ShapePicker::faceAt(const PointerInput& input) const {
    const std::optional<SurfaceHit> hit = context().pickAt(input.position);
    if (!hit)
        return std::nullopt;
    const ShapeOnMesh point{{.point = hit->point, .object = hit->object}};
    return Pick{faceShapeAt(context().scene(), *hit, MeshData::Patience::DoesNotWait).value_or(point), hit->point};
}

std::optional<ShapePicker::Pick> Measuring::pickAt(const PointerInput& input) const {
    const SnapQuery query{input.position, pickTolerance(input.device) + 2, SnapToVertices, SnapQuery::Owner::Any};
    const std::optional<Snap> snap = findSnap(context().scene(), context().camera(), context().sight(), query);
    if (snap && snap->kind == Snap::Kind::Center && snap->radius > 0)
        return Pick{{{.kind = AnalyticShape::Kind::Circle,
                      .point = snap->point,
                      .direction = snap->axis,
                      .radius = snap->radius}},
                    snap->point};
    if (snap && snap->radius == 0)
        return Pick{{{.point = snap->point}}, snap->point};
    return edgeAt(input).or_else([&] { return faceAt(input); });
}

void Measuring::clicked(const std::optional<Pick>& pick, Device /*device*/) {
    if (!pick || picks.size() == 2)
        picks.clear();
    if (pick)
        picks.push_back(*pick);
    context().report(picks.empty()       ? QString()
                     : picks.size() == 1 ? describeOne(picks[0])
                                         : describeTwo(picks[0], picks[1]));
}

QString Measuring::describeOne(const Pick& pick) const {
    const AnalyticShape& shape = pick.shape;
    Reading reading{{}, Quantity::Length, {}, pick.point};
    switch (shape.kind) {
    case AnalyticShape::Kind::Point:
        for (int i = 0; i < 3; ++i)
            reading.fields.append({axisName(i), shape.point[i]});
        break;
    case AnalyticShape::Kind::Line: reading.fields = {{Manipulator::tr("Length"), shape.length}}; break;
    case AnalyticShape::Kind::Circle:
    case AnalyticShape::Kind::Cylinder:
        reading.fields = {{Manipulator::tr("Radius"), shape.radius}, {Manipulator::tr("Diameter"), 2 * shape.radius}};
        break;
    case AnalyticShape::Kind::Cone: return describeAngle(context(), 2 * shape.halfAngle);
    case AnalyticShape::Kind::Plane: break;
    }
    return describe(context(), reading);
}

QString Measuring::describeTwo(const Pick& first, const Pick& second) const {
    const Measurement result = Measurement::between(standingAt(first.shape, first.point), second.shape);
    return result.angle
               ? describeAngle(context(), *result.angle)
               : describeValue(context(), Manipulator::tr("Distance"), Quantity::Length, *result.distance, result.from);
}

void Measuring::draw(Overlay& overlay) const {
    const std::vector<Pick> all = shown();
    if (all.size() >= 2) {
        const Measurement result =
            Measurement::between(standingAt(all[0].shape, all[0].point), standingAt(all[1].shape, all[1].point));
        drawDimension(overlay, context(), result.from, result.to, describeTwo(all[0], all[1]));
        // The dimension line may end beside a shape, on its plane or its axis.
        const Camera camera = context().camera();
        OverlayPainter painter(overlay, camera, context().theme());
        for (const auto& [pick, end] : {std::pair(&all[0], result.from), std::pair(&all[1], result.to)})
            painter.drawLine(standingAt(pick->shape, pick->point).point, end, context().theme().highlight, 1,
                             OverlayPainter::LineStyle::Dashed);
    } else if (!all.empty() && isInFront(context().camera(), all[0].point)) {
        drawReadout(overlay, context(), describeOne(all[0]), screenPosition(context().camera(), all[0].point),
                    context().theme().text);
    }
    drawPrompt(overlay, context(),
               picks.size() == 1 ? Manipulator::tr("Pick another for the distance or the angle")
                                 : Manipulator::tr("Pick a point, an edge or a face"),
               Manipulator::tr("stop measuring"));
}

std::shared_ptr<Interaction> pickShapesToMate(EditContext& context) {
    return std::make_shared<MatePicker>(context);
}

}  // namespace grip3d
