#include "Room.h"

#include <grip3d/SceneCommand.h>

#include <QtMath>

namespace {

constexpr double halfWidth = 330;
constexpr double halfDepth = 250;

// Undoing and redoing both take the objects out if they are in the scene, and otherwise put them back.
class PresenceCommand : public grip3d::SceneCommand {
public:
    // Records that `objects` have been added.
    PresenceCommand(const QString& text, grip3d::Scene& scene, QList<grip3d::ObjectId> objects)
        : SceneCommand(scene, text), m_objects(std::move(objects)) {}
    // Records that `taken` has been removed.
    PresenceCommand(const QString& text, grip3d::Scene& scene, const grip3d::Subtree& taken)
        : SceneCommand(scene, text), m_objects(taken.roots()), m_taken(taken) {}

protected:
    void undoIn(grip3d::Scene& scene) override { redoIn(scene); }
    void redoIn(grip3d::Scene& scene) override {
        if (const std::optional<grip3d::Subtree> taken = std::exchange(m_taken, std::nullopt)) {
            scene.restore(*taken);
            scene.setSelection(m_objects);
        } else {
            m_taken = scene.takeObjects(m_objects);
        }
    }

private:
    QList<grip3d::ObjectId> m_objects;
    std::optional<grip3d::Subtree> m_taken;
};

const grip3d::Bounds inside(Eigen::Vector3d(-halfWidth, -halfDepth, -1), Eigen::Vector3d(halfWidth, halfDepth, 999));

}  // namespace

Room::Room() {
    using Kind = Furniture::Kind;
    build();
    place(Furniture::of(Kind::Sofa), {-110, 200, 0});
    place(Furniture::of(Kind::Lamp), {-280, 205, 0});
    place(Furniture::of(Kind::Armchair), {-245, 50, 0}, 70);
    place(Furniture::of(Kind::Shelf), {190, 230, 0});
    place(Furniture::of(Kind::Table), {180, -90, 0});
    const Furniture chair = Furniture::of(Kind::Chair);
    place(chair, {180, -15, 0});
    place(chair, {180, -165, 0}, 180);
}

void Room::add(Furniture::Kind kind) {
    const Furniture furniture = Furniture::of(kind);
    const grip3d::ObjectId piece = place(furniture, freeSpotFor(furniture.mesh.bounds()));
    m_scene.setSelection({piece});
    m_undoStack.push(new PresenceCommand(tr("Add %1").arg(furniture.name), m_scene, QList<grip3d::ObjectId>{piece}));
}

void Room::removeSelection() {
    if (const QList<grip3d::ObjectId> pieces = m_scene.selection(); !pieces.isEmpty())
        m_undoStack.push(new PresenceCommand(tr("Remove"), m_scene, m_scene.takeObjects(pieces)));
}

void Room::build() {
    constexpr double height = 210;
    constexpr double thickness = 12;
    const auto addSlab = [this](const Eigen::Vector3d& from, const Eigen::Vector3d& to, const QColor& color) {
        const grip3d::ObjectId slab = m_scene.add(grip3d::Mesh::box(to - from), {(from + to) / 2});
        m_scene.setColor(slab, color);
        m_scene.setLocked(slab, true);
    };
    const double left = -halfWidth - thickness;
    const double back = halfDepth + thickness;
    addSlab({left, -halfDepth, -thickness}, {halfWidth, back, 0}, QColor(0xdcc7a6));
    addSlab({left, halfDepth, 0}, {halfWidth, back, height}, QColor(0xf4f1ea));
    addSlab({left, -halfDepth, 0}, {-halfWidth, halfDepth, height}, QColor(0xf4f1ea));

    // Tapping the floor or a wall counts as tapping empty space.
    QObject::connect(&m_scene, &grip3d::Scene::selectionChanged, &m_scene, [this] {
        QList<grip3d::ObjectId> pieces = m_scene.selection();
        if (pieces.removeIf([this](grip3d::ObjectId object) { return m_scene.isLocked(object); }) > 0)
            m_scene.setSelection(pieces);
    });
}

grip3d::ObjectId Room::place(const Furniture& furniture, const Eigen::Vector3d& position, double degrees) {
    const grip3d::Quat turn(Eigen::AngleAxisd(qDegreesToRadians(degrees), Eigen::Vector3d::UnitZ()));
    const grip3d::ObjectId piece = m_scene.add(furniture.mesh, {position, turn});
    m_scene.setName(piece, furniture.name);
    m_scene.setColor(piece, furniture.color);

    // Furniture stays upright, on the floor and at its original size, however it is edited.
    grip3d::Limits limits;
    limits.lockedMove = grip3d::ZAxis;
    limits.lockedRotation = grip3d::XAxis | grip3d::YAxis;
    limits.lockedScale = grip3d::AllAxes;
    // Contact stops it at walls and other furniture. Two sides of the room are open, to look in.
    limits.enclosure = inside;
    m_scene.setLimits(piece, limits);
    return piece;
}

Eigen::Vector3d Room::freeSpotFor(const grip3d::Bounds& piece) const {
    constexpr int step = 20;
    constexpr int reach = int(halfWidth) / step;
    QList<grip3d::Bounds> taken;
    for (const grip3d::ObjectId object : m_scene.objects()) {
        if (!m_scene.isLocked(object))
            taken.append(m_scene.boundsOf({object}));
    }
    std::optional<Eigen::Vector3d> best;
    for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) {
            const Eigen::Vector3d spot(x * step, y * step, 0);
            const grip3d::Bounds there = piece.translated(spot);
            const auto isInTheWay = [&](const grip3d::Bounds& other) { return other.intersects(there); };
            if ((!best || spot.norm() < best->norm()) && inside.contains(there) &&
                std::none_of(taken.cbegin(), taken.cend(), isInTheWay))
                best = spot;
        }
    }
    return best.value_or(Eigen::Vector3d::Zero());
}
