// Scene: its life, and the properties of single objects.
#include <grip3d/Scene.h>

#include "geometry/Misuse.h"
#include "scene/Picking.h"
#include "scene/SceneData.h"

namespace grip3d {
namespace {

using Reach = SceneData::Reach;

// An unknown object reads as the root, whose values are the defaults.
const Node& read(const SceneData& data, ObjectId object, const char* function) {
    return data.node(data.require(object, function));
}

template <typename Change>
void write(const Announcing& data, ObjectId object, const char* function, Reach reach, Change apply) {
    if (const Slot slot = data->require(object, function))
        data->change(slot, reach, apply);
}

// For a change that an edit of the object cannot survive.
template <typename Change>
void overwrite(const Announcing& data, ObjectId object, const char* function, Change apply) {
    data->cancelEditAt(data->require(object, function));
    if (const Slot slot = data->table().find(object))
        data->change(slot, Reach::Subtree, apply);
}

void setOwnState(const Announcing& data, ObjectId object, const char* function, State state, bool on) {
    if (const Slot slot = data->require(object, function); slot != rootSlot && data->node(slot).is(state) != on)
        overwrite(data, object, function, [&](Node& node) { node.states.setFlag(state, on); });
}

bool isUsableRange(const Bounds& range) {
    const bool unset = (range.min().array() > range.max().array()).all();
    return unset || (range.min().array() <= range.max().array()).all();
}

}  // namespace

Scene::Batch::Batch(Scene& scene) : m_data(SceneData::of(scene)) {
    m_data->announcements().hold();
}

Scene::Batch::~Batch() {
    m_data->announcements().release();
}

Scene::Scene(QObject* parent) : QObject(parent), m_data(std::make_shared<SceneData>(this)) {}

Scene::~Scene() {
    m_data->close();
}

Transform Scene::transform(ObjectId object) const {
    return m_data->shownTransform(m_data->require(object, "Scene::transform"));
}

Transform Scene::committedTransform(ObjectId object) const {
    return read(*m_data, object, "Scene::committedTransform").transform;
}

void Scene::setTransform(ObjectId object, const Transform& transform) {
    const char* function = "Scene::setTransform";
    const Slot slot = m_data->require(object, function);
    if (slot == rootSlot || !require(transform.isValid(), function, "invalid transform:", transform))
        return;
    const Node& target = m_data->node(slot);
    if (transform != m_data->shownTransform(slot) || target.is(State::AboveEdited))
        overwrite(Announcing(m_data), object, function, [&](Node& node) { node.transform = normalized(transform); });
}

AffineMatrix Scene::worldMatrix(ObjectId object) const {
    return m_data->shownWorld(m_data->require(object, "Scene::worldMatrix"));
}

Bounds Scene::bounds() const {
    return m_data->tree().bounds();
}

Bounds Scene::boundsOf(const QList<ObjectId>& objects) const {
    Bounds box;
    for (const Slot top :
         m_data->topmost(m_data->requireAll(objects, "Scene::boundsOf").value_or(std::vector<Slot>()))) {
        m_data->table().forSubtree(top, [&](Slot slot) {
            if (!m_data->node(slot).is(State::InHidden))
                box.extend(transformed(m_data->node(slot).mesh.bounds(), m_data->shownWorld(slot)));
        });
    }
    return box;
}

Mesh Scene::mesh(ObjectId object) const {
    return read(*m_data, object, "Scene::mesh").mesh;
}

void Scene::setMesh(ObjectId object, const Mesh& mesh) {
    if (require(mesh.isValid(), "Scene::setMesh", "invalid mesh for object", object))
        write(Announcing(m_data), object, "Scene::setMesh", Reach::Subtree, [&](Node& node) { node.mesh = mesh; });
}

QColor Scene::color(ObjectId object) const {
    return read(*m_data, object, "Scene::color").ownColor();
}

void Scene::setColor(ObjectId object, const QColor& color) {
    write(Announcing(m_data), object, "Scene::setColor", Reach::Record, [&](Node& node) { node.setOwnColor(color); });
}

QString Scene::name(ObjectId object) const {
    return read(*m_data, object, "Scene::name").extra().name;
}

void Scene::setName(ObjectId object, const QString& name) {
    write(Announcing(m_data), object, "Scene::setName", Reach::Record,
          [&](Node& node) { node.editExtra().name = name; });
}

bool Scene::isVisible(ObjectId object) const {
    return !read(*m_data, object, "Scene::isVisible").is(State::Hidden);
}

void Scene::setVisible(ObjectId object, bool visible) {
    setOwnState(Announcing(m_data), object, "Scene::setVisible", State::Hidden, !visible);
}

bool Scene::isLocked(ObjectId object) const {
    return read(*m_data, object, "Scene::isLocked").is(State::Locked);
}

void Scene::setLocked(ObjectId object, bool locked) {
    setOwnState(Announcing(m_data), object, "Scene::setLocked", State::Locked, locked);
}

bool Scene::isSealed(ObjectId object) const {
    return read(*m_data, object, "Scene::isSealed").is(State::Sealed);
}

void Scene::setSealed(ObjectId object, bool sealed) {
    setOwnState(Announcing(m_data), object, "Scene::setSealed", State::Sealed, sealed);
}

QVariant Scene::data(ObjectId object) const {
    return read(*m_data, object, "Scene::data").extra().data;
}

void Scene::setData(ObjectId object, const QVariant& data) {
    write(Announcing(m_data), object, "Scene::setData", Reach::Record,
          [&](Node& node) { node.editExtra().data = data; });
}

Limits Scene::limits(ObjectId object) const {
    const auto& limits = read(*m_data, object, "Scene::limits").extra().limits;
    return limits ? *limits : Limits();
}

void Scene::setLimits(ObjectId object, const Limits& limits) {
    for (const Bounds& range : {limits.positionRange, limits.rotationRange, limits.scaleRange}) {
        if (!require(isUsableRange(range), "Scene::setLimits", "a range must run from low to high:", range.min(),
                     range.max()))
            return;
    }
    overwrite(Announcing(m_data), object, "Scene::setLimits",
              [&](Node& node) { node.editExtra().limits = std::make_shared<const Limits>(limits); });
}

void Scene::setSpin(ObjectId object, const Vec3& axis, double radiansPerSecond, double phase) {
    const bool spins = radiansPerSecond != 0 || phase != 0;
    const bool usable = isPositive(axis.norm()) && isInRange({radiansPerSecond, phase, 0});
    if (!require(usable || !spins, "Scene::setSpin", "unusable axis, speed or phase:", axis, radiansPerSecond, phase))
        return;
    write(Announcing(m_data), object, "Scene::setSpin", Reach::Subtree, [&](Node& node) {
        node.states.setFlag(State::Spinning, spins);
        node.editExtra().spin = spins ? std::optional(Spin{axis.normalized(), radiansPerSecond, phase}) : std::nullopt;
    });
}

double Scene::time() const {
    return m_data->clock().time();
}

void Scene::setTime(double seconds) {
    if (require(std::abs(seconds) <= largestValue, "Scene::setTime", "unusable time", seconds))
        m_data->clock().setTime(seconds);
}

void Scene::resumeTime() {
    m_data->clock().resume();
}

QList<ObjectId> Scene::selection() const {
    return m_data->selection();
}

void Scene::setSelection(const QList<ObjectId>& objects) {
    if (const auto list = m_data->requireAll(objects, "Scene::setSelection"))
        Announcing(m_data)->setSelection(*list);
}

bool Scene::isSelected(ObjectId object) const {
    return read(*m_data, object, "Scene::isSelected").is(State::Selected);
}

void Scene::selectAll() {
    QList<ObjectId> objects = childObjects(0);
    objects.removeIf([this](ObjectId object) { return !isVisible(object); });
    setSelection(objects);
}

std::optional<Hit> Scene::pick(const Ray& ray) const {
    const double speed = ray.direction.norm();
    if (!require(ray.origin.allFinite() && speed > 0 && speed < infinity, "Scene::pick", "unusable ray", ray.origin,
                 ray.direction))
        return std::nullopt;
    return pickNearest(*m_data, {ray.origin, ray.direction / speed}, Among::All);
}

void Scene::setPickHook(PickHook hook) {
    m_data->pickHook = std::move(hook);
}

}  // namespace grip3d
