#include "interaction/navigation/ViewCube.h"

#include "camera/Pose.h"
#include "interaction/input/ClickOrDrag.h"
#include "interaction/navigation/CameraDrag.h"
#include "interaction/touch/TouchControls.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

// Where a face ends and its edges begin.
constexpr double faceExtent = 0.52;

struct CubeText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::ViewCube)
};

QString nameOfView(StandardView view) {
    switch (view) {
    case FrontView: return CubeText::tr("Front");
    case BackView: return CubeText::tr("Back");
    case LeftView: return CubeText::tr("Left");
    case RightView: return CubeText::tr("Right");
    case TopView: return CubeText::tr("Top");
    case BottomView: return CubeText::tr("Bottom");
    case IsometricView: break;
    }
    return {};
}

double zoneOf(double coordinate) {
    return std::abs(coordinate) > faceExtent ? std::copysign(1.0, coordinate) : 0;
}

class CubePress : public InteractionIn<NavigationContext> {
public:
    CubePress(NavigationContext& context, const PointerInput& press, Vec3 part)
        : InteractionIn(context, Kind::Drag, press.button),
          m_gesture(press.position, press.device),
          m_part(std::move(part)),
          m_drag(context, context.cameraController.viewPivot()) {
        m_drag.anchorAt({press.position});
    }

    void pointer(const PointerInput& input) override {
        if (m_gesture.follow(input.position))
            m_drag.follow({input.position});
        if (!isOwnRelease(input) || isOver())
            return;
        end();
        if (!m_gesture.isDrag())
            context().cameraController.viewFrom(m_part);
    }
    Cursor cursor() const override { return m_gesture.isDrag() ? Cursor::Orbit : Cursor::Arrow; }

private:
    ClickOrDrag m_gesture;
    Vec3 m_part;
    CameraDrag m_drag;
};

}  // namespace

ViewCube::ViewCube(const NavigationContext& context)
    : m_context(context), m_camera(context.camera()), m_half(context.device == Device::Finger ? 46 : 31) {
    const double room = 2 * m_half + 6;
    const QSizeF viewport = m_camera.viewport();
    m_center = {viewport.width() - room, room};
    if (const QRect bar = homeOfTouchBar(context); QRectF(viewport.width() - room, 0, room, 2 * room).intersects(bar))
        m_center.rx() = bar.left() - room;
    if (!context.settings.viewCubeVisible || !context.settings.navigationEnabled ||
        std::min(viewport.width(), viewport.height()) < 3.5 * room)
        return;
    const UpAxis upAxis = context.cameraController.upAxis();
    for (const StandardView view : {FrontView, BackView, LeftView, RightView, TopView, BottomView}) {
        const Vec3 normal = directionOf(view, upAxis);
        if (normal.dot(m_camera.forward()) > -0.02)
            continue;
        const Quat upright = Heading::from(normal, upAxis).orientation(upAxis);
        const Vec3 right = axisOf(upright, 0).array().round();
        const Vec3 up = axisOf(upright, 1).array().round();
        const QPointF x = onScreen(m_camera, right) * m_half;
        const QPointF y = onScreen(m_camera, up) * m_half;
        const QPointF origin = m_center + onScreen(m_camera, normal) * m_half;
        m_faces.push_back({view, normal, right, up, {x.x(), x.y(), y.x(), y.y(), origin.x(), origin.y()}});
    }
}

std::optional<Vec3> ViewCube::partAt(QPointF position) const {
    for (const Face& face : m_faces) {
        const QPointF on = face.toScreen.inverted().map(position);
        if (std::abs(on.x()) <= 1.001 && std::abs(on.y()) <= 1.001)
            return face.normal + face.right * zoneOf(on.x()) + face.up * zoneOf(on.y());
    }
    return std::nullopt;
}

void ViewCube::drawAxes(Overlay& overlay) const {
    // The axes start at the corner with the lowest coordinates.
    const Vec3 corner = Vec3::Constant(-1.06);
    for (int i = 0; i < 3; ++i) {
        const QPointF from = m_center + onScreen(m_camera, corner) * m_half;
        const QPointF along = onScreen(m_camera, Vec3::Unit(i)) * m_half;
        QPointF name = from + along * 2.65;
        name = {std::min(name.x(), m_camera.viewport().width() - 7), std::max(name.y(), 8.0)};
        const QColor& color = m_context.theme().axes[i];
        overlay.line(from, from + along * 2.35, {color, 2, Stroke::Edge::Plain});
        if (length(along) > 0.3 * m_half && !partAt(name))
            overlay.label({QChar(u'X' + i), color, {}, name, {0.5, 0.5}, QTransform::fromScale(0.85, 0.85)});
    }
}

void ViewCube::draw(Overlay& overlay, const std::optional<Vec3>& highlighted) const {
    if (m_faces.empty())
        return;
    const Theme& theme = m_context.theme();
    const QColor border = mixed(theme.panel, theme.text, 0.45);
    drawAxes(overlay);
    for (const Face& face : m_faces) {
        const double facing = -face.normal.dot(m_camera.forward());
        const double shade = 0.1 - 0.07 * face.normal.dot(m_camera.up()) + 0.03 * face.normal.dot(m_camera.right());
        const QPolygonF outline = face.toScreen.map(QPolygonF(QRectF(-1, -1, 2, 2)));
        overlay.fan(outline, mixed(theme.panel, theme.text, shade));
        if (highlighted && highlighted->dot(face.normal) > 0) {
            const auto span = [](double zone) {
                return zone == 0 ? QPointF(-faceExtent, faceExtent) : QPointF(faceExtent, 1) * zone;
            };
            const QPointF x = span(highlighted->dot(face.right));
            const QPointF y = span(highlighted->dot(face.up));
            const QColor color = mixed(theme.panel, theme.selection, 0.7);
            overlay.shape(face.toScreen.map(QPolygonF(QRectF(QPointF(x.x(), y.x()), QPointF(x.y(), y.y())))), color,
                          {color, 1, Stroke::Edge::Plain});
        }
        overlay.path(outline, {border, 1.1, Stroke::Edge::Plain});
        const QTransform& map = face.toScreen;
        const QTransform slant =
            QTransform(map.m11(), map.m12(), -map.m21(), -map.m22(), 0, 0).scale(1 / 34.0, 1 / 34.0);
        overlay.label({nameOfView(face.view),
                       theme.text,
                       {},
                       map.map(QPointF()),
                       {0.5, 0.5},
                       slant,
                       0.85 * smoothStep(0.15, 0.4, facing)});
    }
}

std::shared_ptr<Interaction> pressViewCube(NavigationContext& context, const PointerInput& press, const Vec3& part) {
    return std::make_shared<CubePress>(context, press, part);
}

}  // namespace grip3d
