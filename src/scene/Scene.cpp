// Scene: construction, and the properties of single objects.
#include <grip3d/Scene.h>

#include "base/Misuse.h"
#include "model/TightBounds.h"
#include "scene/Attributes.h"
#include "scene/SceneData.h"

namespace grip3d {
namespace {

using ChangeScope = SceneData::ChangeScope;

// An unknown object reads as the root, whose values are the defaults.
const ObjectRecord& read(const SceneData& data, ObjectId object, const char* function) {
    return data.record(data.require(object, function));
}

// Whether an edit of the object, or of a descendant, goes on when an attribute changes.
enum class RunningEdit { GoesOn, IsCanceled };

// Applies a change, unless the object `isSet` to that value already.
template <typename IsSet, typename Change>
void write(const std::shared_ptr<SceneData>& shared, ObjectId object, const char* function, ChangeScope scope,
           RunningEdit edit, IsSet isSet, Change apply) {
    const Slot slot = shared->require(object, function);
    if (slot == rootSlot || isSet(shared->record(slot)))
        return;
    const SceneUpdate data(shared);
    if (edit == RunningEdit::IsCanceled)
        data->cancelEditAt(slot);
    if (const Slot remaining = data->find(object))
        data->change(remaining, scope, apply);
}

void setOwnState(const std::shared_ptr<SceneData>& data, ObjectId object, const char* function, State state, bool on,
                 RunningEdit edit = RunningEdit::IsCanceled) {
    write(
        data, object, function, ChangeScope::Subtree, edit,
        [&](const ObjectRecord& node) { return node.is(state) == on; },
        [&](Node& node) { node.states.setFlag(state, on); });
}

template <typename Value>
void setExtra(const std::shared_ptr<SceneData>& data, ObjectId object, const char* function, ChangeScope scope,
              Value ObjectExtras::* member, const Value& value) {
    write(
        data, object, function, scope, RunningEdit::GoesOn,
        [&](const ObjectRecord& node) { return node.extra().*member == value; },
        [&](Node& node) { node.editExtra().*member = value; });
}

// Returns the extreme coordinate of the committed objects along `axis`, in the direction of `sign`, to within
// `tolerance`.
double farthestAlong(SceneData& data, int axis, double sign, double tolerance) {
    const auto costOf = [&](const Bounds& box) { return sign > 0 ? -box.max()[axis] : box.min()[axis]; };
    double bound = infinity;
    data.index().bvh().search(costOf, bound, [&](Slot slot, double cost) {
        const Node& node = data.node(slot);
        TightBounds box;
        box.add(node.mesh, node.world);
        bound = std::min(bound, (node.is(State::InSpinning) ? cost : costOf(box.result())) - tolerance);
    });
    return -sign * bound;
}

std::optional<PlacedJoint> requireJoint(const SceneData& data, ObjectId object, const char* function) {
    const Slot slot = data.require(object, function);
    const std::optional<PlacedJoint> placed = data.jointOf(slot);
    require(placed || slot == rootSlot, function, "there is no joint on object", object);
    return placed;
}

}  // namespace

Scene::Batch::Batch(Scene& scene) : m_data(SceneData::of(scene)) {
    m_data->pendingSignals().hold();
}

Scene::Batch::~Batch() {
    m_data->pendingSignals().release();
}

Scene::Scene(QObject* parent) : QObject(parent), m_data(std::make_shared<SceneData>(this)) {}

Scene::~Scene() {
    m_data->editLock().close();
    m_data->pendingSignals().close();
}

Transform Scene::transform(ObjectId object) const {
    return m_data->shownTransform(m_data->require(object, "Scene::transform"));
}

Transform Scene::committedTransform(ObjectId object) const {
    return read(*m_data, object, "Scene::committedTransform").transform;
}

void Scene::setTransform(ObjectId object, const Transform& transform) {
    const char* function = "Scene::setTransform";
    if (!require(transform.isValid(), function, "invalid transform:", transform))
        return;
    const Transform stored = normalized(transform);
    const auto isSet = [&](const ObjectRecord& node) {
        return node.transform == stored || (node.is(State::Edited) && this->transform(object) == stored);
    };
    write(m_data, object, function, ChangeScope::Placement, RunningEdit::IsCanceled, isSet,
          [&](Node& node) { node.transform = stored; });
}

AffineMatrix Scene::worldMatrix(ObjectId object) const {
    return m_data->shownWorld(m_data->require(object, "Scene::worldMatrix"));
}

Bounds Scene::bounds() const {
    const Bounds loose = m_data->index().bvh().bounds();
    if (loose.isEmpty())
        return loose;
    // This exceeds the padding of the BVH's boxes, so that the search need not visit all objects that end in one plane.
    const double tolerance = 2e-9 * loose.sizes().maxCoeff() + 2e-15 * (loose.min().norm() + loose.max().norm());
    Bounds box;
    for (int axis = 0; axis < 3; ++axis) {
        box.min()[axis] = farthestAlong(*m_data, axis, -1, tolerance);
        box.max()[axis] = farthestAlong(*m_data, axis, 1, tolerance);
    }
    return box.intersection(loose);
}

Bounds Scene::boundsOf(const QList<ObjectId>& objects) const {
    TightBounds box;
    for (const Slot top :
         m_data->topmost(m_data->requireAll(objects, "Scene::boundsOf").value_or(std::vector<Slot>()))) {
        m_data->table().forSubtree(top, [&](Slot slot) {
            if (!m_data->node(slot).is(State::InHidden))
                box.add(m_data->node(slot).mesh, m_data->shownWorld(slot));
        });
    }
    return box.result();
}

Mesh Scene::mesh(ObjectId object) const {
    return read(*m_data, object, "Scene::mesh").mesh;
}

void Scene::setMesh(ObjectId object, const Mesh& mesh) {
    if (require(mesh.isValid(), "Scene::setMesh", "invalid mesh for object", object))
        write(
            m_data, object, "Scene::setMesh", ChangeScope::Subtree, RunningEdit::GoesOn,
            [&](const ObjectRecord& node) { return node.mesh == mesh; }, [&](Node& node) { node.mesh = mesh; });
}

QColor Scene::color(ObjectId object) const {
    return read(*m_data, object, "Scene::color").ownColor();
}

void Scene::setColor(ObjectId object, const QColor& color) {
    write(
        m_data, object, "Scene::setColor", ChangeScope::Record, RunningEdit::GoesOn,
        [&](const ObjectRecord& node) { return node.color == storedColor(color); },
        [&](Node& node) { node.color = storedColor(color); });
}

double Scene::opacity(ObjectId object) const {
    return read(*m_data, object, "Scene::opacity").extra().opacity;
}

void Scene::setOpacity(ObjectId object, double opacity) {
    if (require(opacity >= 0 && opacity <= 1, "Scene::setOpacity", "an opacity must be from 0 to 1:", opacity))
        setExtra(m_data, object, "Scene::setOpacity", ChangeScope::Subtree, &ObjectExtras::opacity, opacity);
}

double Scene::pixelSize(ObjectId object) const {
    return read(*m_data, object, "Scene::pixelSize").extra().pixelSize;
}

void Scene::setPixelSize(ObjectId object, double pixels) {
    if (require(pixels > 0 && pixels <= Model::maxPixelSize, "Scene::setPixelSize",
                "a size must be above 0 and at most 64:", pixels))
        setExtra(m_data, object, "Scene::setPixelSize", ChangeScope::Record, &ObjectExtras::pixelSize, pixels);
}

QString Scene::label(ObjectId object) const {
    return read(*m_data, object, "Scene::label").extra().label;
}

void Scene::setLabel(ObjectId object, const QString& text) {
    setExtra(m_data, object, "Scene::setLabel", ChangeScope::Record, &ObjectExtras::label, text);
}

QString Scene::name(ObjectId object) const {
    return read(*m_data, object, "Scene::name").extra().name;
}

void Scene::setName(ObjectId object, const QString& name) {
    setExtra(m_data, object, "Scene::setName", ChangeScope::Data, &ObjectExtras::name, name);
}

bool Scene::isVisible(ObjectId object) const {
    return !read(*m_data, object, "Scene::isVisible").is(State::Hidden);
}

void Scene::setVisible(ObjectId object, bool visible) {
    setOwnState(m_data, object, "Scene::setVisible", State::Hidden, !visible);
}

bool Scene::isLocked(ObjectId object) const {
    return read(*m_data, object, "Scene::isLocked").is(State::Locked);
}

void Scene::setLocked(ObjectId object, bool locked) {
    setOwnState(m_data, object, "Scene::setLocked", State::Locked, locked);
}

bool Scene::isSealed(ObjectId object) const {
    return read(*m_data, object, "Scene::isSealed").is(State::Sealed);
}

void Scene::setSealed(ObjectId object, bool sealed) {
    setOwnState(m_data, object, "Scene::setSealed", State::Sealed, sealed);
}

bool Scene::isPickable(ObjectId object) const {
    return !read(*m_data, object, "Scene::isPickable").is(State::Unpickable);
}

void Scene::setPickable(ObjectId object, bool pickable) {
    setOwnState(m_data, object, "Scene::setPickable", State::Unpickable, !pickable, RunningEdit::GoesOn);
}

bool Scene::isCollidable(ObjectId object) const {
    return !read(*m_data, object, "Scene::isCollidable").is(State::Uncollidable);
}

void Scene::setCollidable(ObjectId object, bool collidable) {
    setOwnState(m_data, object, "Scene::setCollidable", State::Uncollidable, !collidable, RunningEdit::GoesOn);
}

QVariant Scene::data(ObjectId object) const {
    return read(*m_data, object, "Scene::data").extra().data;
}

void Scene::setData(ObjectId object, const QVariant& data) {
    write(
        m_data, object, "Scene::setData", ChangeScope::Data, RunningEdit::GoesOn,
        [&](const ObjectRecord& node) { return isSameData(node.extra().data, data); },
        [&](Node& node) { node.editExtra().data = data; });
}

Limits Scene::limits(ObjectId object) const {
    return read(*m_data, object, "Scene::limits").ownLimits();
}

void Scene::setLimits(ObjectId object, const Limits& limits) {
    const char* function = "Scene::setLimits";
    if (require(limits.isValid(), function, "a range must run from low to high, for object", object))
        write(
            m_data, object, function, ChangeScope::Subtree, RunningEdit::IsCanceled,
            [&](const ObjectRecord& node) { return node.ownLimits() == limits; },
            [&](Node& node) { node.editExtra().limits = storedLimits(limits); });
}

std::optional<Joint> Scene::joint(ObjectId object) const {
    const std::shared_ptr<const JointState>& state = read(*m_data, object, "Scene::joint").extra().joint;
    return state ? std::optional(state->joint) : std::nullopt;
}

void Scene::setJoint(ObjectId object, const std::optional<Joint>& joint) {
    const char* function = "Scene::setJoint";
    if (require(!joint || joint->isValid(), function, "unusable axis or range for object", object))
        write(
            m_data, object, function, ChangeScope::Subtree, RunningEdit::IsCanceled,
            [&](const ObjectRecord&) { return this->joint(object) == joint; },
            [&](Node& node) {
                node.transform.winding.setZero();
                node.editExtra().joint = storedJoint(joint, node.transform, 0);
            });
}

void Scene::setJointRange(ObjectId object, double minimum, double maximum) {
    const char* function = "Scene::setJointRange";
    if (!requireJoint(*m_data, object, function) ||
        !require(isRange(minimum, maximum), function, "a range must run from low to high:", minimum, maximum))
        return;
    const SceneUpdate data(m_data);
    const auto isSet = [&](const ObjectRecord& node) {
        return node.extra().joint->joint.minimum == minimum && node.extra().joint->joint.maximum == maximum;
    };
    write(m_data, object, function, ChangeScope::Subtree, RunningEdit::IsCanceled, isSet, [&](Node& node) {
        // A slot of the cancelled edit may have removed the joint.
        const std::optional<PlacedJoint> placed = PlacedJoint::of(node, data->node(node.parent));
        if (!placed)
            return;
        JointState state = *node.extra().joint;
        state.joint.minimum = minimum;
        state.joint.maximum = maximum;
        const double value = std::clamp(placed->value(), minimum, maximum);
        node.transform = placed->transformAt(value);
        node.transform.winding = {value, 0, 0};
        node.editExtra().joint = std::make_shared<const JointState>(state);
    });
}

double Scene::jointValue(ObjectId object) const {
    const Slot slot = m_data->require(object, "Scene::jointValue");
    const std::optional<PlacedJoint> placed = m_data->jointOf(slot);
    return placed ? placed->valueAt(m_data->shownTransform(slot)) : 0;
}

void Scene::setJointValue(ObjectId object, double value) {
    const char* function = "Scene::setJointValue";
    const std::optional<PlacedJoint> placed = requireJoint(*m_data, object, function);
    if (!placed || !require(std::abs(value) <= largestValue, function, "unusable value", value) ||
        value == jointValue(object))
        return;
    setTransform(object, placed->transformAt(std::clamp(value, placed->joint().minimum, placed->joint().maximum)));
}

std::optional<Spin> Scene::spin(ObjectId object) const {
    return read(*m_data, object, "Scene::spin").extra().spin;
}

void Scene::setSpin(ObjectId object, const Vec3& axis, double radiansPerSecond, double phase) {
    const char* function = "Scene::setSpin";
    const Spin given{axis, radiansPerSecond, phase};
    const std::optional<Spin> stored = storedSpin(given);
    if (!require(!stored || given.isValid(), function, "unusable axis, speed or phase:", axis, radiansPerSecond, phase))
        return;
    write(
        m_data, object, function, ChangeScope::Subtree, RunningEdit::GoesOn,
        [&](const ObjectRecord& node) { return node.extra().spin == stored; },
        [&](Node& node) {
            node.states.setFlag(State::Spinning, stored.has_value());
            node.editExtra().spin = stored;
        });
}

void Scene::cancelEditOf(const QList<ObjectId>& objects) {
    const SceneUpdate data(m_data);
    for (const ObjectId object : objects)
        data->cancelEditAt(data->table().find(object));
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

}  // namespace grip3d
