#include "render/InstanceTable.h"

#include "scene/FlushOrder.h"

#include <bit>

namespace grip3d {
namespace {

constexpr int texelsPerSlot = 6;
constexpr quint32 selectedBit = 1U << 24;
constexpr quint32 ownColorBit = 1U << 25;
constexpr int flushBonusShift = 26;
// An object is animated while the host changes it at least this often.
constexpr IdleTime longestAnimationStep{1};

quint32 bitsOf(double value) {
    return std::bit_cast<quint32>(float(value));
}

Layer layerOf(const Node& node, const Node& parent) {
    // The shader applies one spin only.
    if (parent.is(State::InSpinning))
        return Layer::CpuPlaced;
    if (node.is(State::InEdited))
        return Layer::Dragged;
    return node.is(State::Spinning) ? Layer::Spinning : Layer::Static;
}

CullFace cullFaceOf(const MeshData& mesh, const Mat3& linear) {
    const Appearance& appearance = mesh.appearance();
    const bool hasHoles = appearance.isTranslucent || appearance.material.alpha == Material::Alpha::Mask;
    const Facing facing = appearance.material.singleSided ? Facing::Outward
                          : hasHoles                      ? Facing::Both
                                                          : mesh.surface().facing;
    if (facing == Facing::Both)
        return CullFace::Neither;
    return (facing == Facing::Outward) == (linear.determinant() >= 0) ? CullFace::Back : CullFace::Front;
}

DrawState stateOf(const Node& node, const Mat3& linear) {
    const MeshData& mesh = *MeshData::of(node.mesh);
    const double width = mesh.surface().isStrokes() ? node.extra().pixelSize * DrawState::stepsPerPixel : 0;
    return {.primitive = mesh.surface().primitive,
            .cullFace = cullFaceOf(mesh, linear),
            .isSingleSided = mesh.appearance().material.singleSided,
            .opacity = quint8(node.shownOpacity * DrawState::opaque + 0.49F),
            .width = quint8(std::min(width + 0.49, 255.0))};
}

}  // namespace

InstanceTable::InstanceTable(Gl& gl, MeshData::Patience patience)
    : m_texture(gl),
      m_triangleBudget(isSoftware(gl) ? 50'000 : 2'000'000),
      m_slotsPerLine(int(std::bit_floor(std::min(1024U, quint32(integerOf(gl, GL_MAX_TEXTURE_SIZE) / texelsPerSlot))))),
      m_meshes(gl, patience) {}

InstanceTable::Changes InstanceTable::update(SceneData& scene, const SlotSet& changed, const Look& look,
                                             std::optional<IdleTime> now) {
    const Slot known = std::exchange(m_isSeeThrough, look.seesThroughFaces()) == look.seesThroughFaces() ? size() : 0;
    const size_t lines = (scene.table().size() + m_slotsPerLine - 1) / m_slotsPerLine;
    m_instances.resize(scene.table().size());
    m_rows.resize(lines * m_slotsPerLine);
    m_staleLines.resize(lines, 1);

    Changes changes;
    settleAnimated(now, changes);
    if (const double time = scene.clock().time(); known == 0 || std::abs(time - m_epoch) * m_fastestSpin > 2000) {
        m_epoch = time;
        m_fastestSpin = 0;
        for (Slot slot = 1; slot < known; ++slot) {
            if (scene.node(slot).is(State::Spinning))
                take(scene, slot, std::nullopt, changes);
        }
    }
    for (const Slot slot : changed.list()) {
        if (slot < known)
            take(scene, slot, now, changes);
    }
    for (Slot slot = known; slot < size(); ++slot)
        take(scene, slot, std::nullopt, changes);

    static const std::vector<Slot> none;
    const std::vector<Slot>& cpuPlaced = scene.preview() ? scene.previewLayout().cpuPlaced() : none;
    if (changes.layers[size_t(Layer::CpuPlaced)] || cpuPlaced != m_cpuPlacedInEdit) {
        for (const Slot slot : std::exchange(m_cpuPlacedInEdit, cpuPlaced))
            take(scene, slot, std::nullopt, changes);
        for (const Slot slot : cpuPlaced)
            setLayer(slot, m_instances[slot].mesh == Instance::noMesh ? Layer::None : Layer::CpuPlaced, changes);
    }
    m_lists.update([this](Slot slot) -> const Membership& { return m_instances[slot]; });
    if (members(Layer::Static, Group::Translucent).empty())
        m_translucentBounds.setEmpty();
    for (const Group group : {Group::Opaque, Group::Translucent}) {
        for (const Slot slot : members(Layer::CpuPlaced, group))
            writePlacement(slot, scene.node(slot), scene.shownWorld(slot));
    }
    upload();
    return changes;
}

void InstanceTable::note(const Instance& instance, Changes& changes) {
    if (instance.layer != Layer::None)
        changes.layers.set(size_t(instance.layer));
    if (instance.layer == Layer::Static)
        changes.resting.add(instance.bounds());
    if (instance.isIn(Layer::Static, Group::Translucent))
        m_translucentBounds.extend(instance.bounds());
}

void InstanceTable::setLayer(Slot slot, Layer layer, Changes& changes) {
    const Instance before = m_instances[slot];
    m_instances[slot].layer = layer;
    m_lists.move(slot, before, m_instances[slot]);
    note(before, changes);
    note(m_instances[slot], changes);
}

void InstanceTable::settleAnimated(std::optional<IdleTime> now, Changes& changes) {
    m_animatedPieces = 0;
    for (const Group group : {Group::Opaque, Group::Translucent}) {
        for (const Slot slot : members(Layer::Animated, group)) {
            if (now && *now - IdleTime(m_instances[slot].changedAt) < longestAnimationStep)
                m_animatedPieces += pieceCountOf(m_instances[slot]);
            else
                setLayer(slot, Layer::Static, changes);
        }
    }
}

void InstanceTable::noteChangeByHost(Instance& instance, IdleTime now) {
    const IdleTime before(std::exchange(instance.changedAt, float(now.count())));
    // The layer is drawn whenever anything moves, even the pointer, so it must stay light.
    if (now - before < longestAnimationStep && m_animatedPieces + pieceCountOf(instance) <= m_triangleBudget) {
        m_animatedPieces += pieceCountOf(instance);
        instance.layer = Layer::Animated;
    }
}

void InstanceTable::take(const SceneData& scene, Slot slot, std::optional<IdleTime> now, Changes& changes) {
    Instance& instance = m_instances[slot];
    const Instance before = instance;
    const Row rowBefore = m_rows[slot];
    const bool hasOtherMesh = (before.mesh == Instance::noMesh ? nullptr : m_meshes[before.mesh].data) !=
                              (scene.node(slot).isDrawn() ? MeshData::of(scene.node(slot).mesh) : nullptr);
    if (before.layer == Layer::Animated)
        m_animatedPieces -= pieceCountOf(before);
    write(scene, slot);
    // The row of an object that the CPU places is not final yet.
    const bool looksTheSame = instance.layer != Layer::CpuPlaced && !hasOtherMesh && rowBefore == m_rows[slot] &&
                              before.state == instance.state;
    const bool wasAtRest = before.layer == Layer::Static || before.layer == Layer::Animated;
    if (now && wasAtRest && instance.layer == Layer::Static && !looksTheSame && before.selected == instance.selected)
        noteChangeByHost(instance, *now);
    if (looksTheSame && Membership(before) == Membership(instance))
        return;
    changes.meshes = changes.meshes || hasOtherMesh;
    m_lists.move(slot, before, instance);
    note(before, changes);
    note(instance, changes);
}

void InstanceTable::write(const SceneData& scene, Slot slot) {
    const Node& node = scene.node(slot);
    const MeshData* mesh = MeshData::of(node.mesh);
    Instance& instance = m_instances[slot];
    if (instance.mesh != Instance::noMesh && (!node.isDrawn() || m_meshes[instance.mesh].data != mesh))
        m_meshes.release(std::exchange(instance.mesh, Instance::noMesh));
    instance.layer = Layer::None;
    if (!node.isDrawn())
        return;
    if (instance.mesh == Instance::noMesh)
        instance.mesh = m_meshes.acquire(node.mesh);
    instance.layer = layerOf(node, scene.node(node.parent));
    instance.selected = node.is(State::InSelected);
    writePlacement(slot, node, node.world);
    writeSpin(slot, node, scene.node(node.parent));
    const bool isTranslucent = instance.state.opacity < DrawState::opaque || mesh->appearance().isTranslucent ||
                               (m_isSeeThrough && instance.state.primitive == Primitive::Triangles);
    instance.group = isTranslucent ? Group::Translucent : Group::Opaque;
}

void InstanceTable::writePlacement(Slot slot, const Node& node, const AffineMatrix& world) {
    const Surface& surface = MeshData::of(node.mesh)->surface();
    const Mat3 linear = world.linear() * surface.radius;
    Instance& instance = m_instances[slot];
    instance.center = world * Vec3(surface.bounds.center());
    instance.reach = instance.radius = float(largestStretch(linear));
    instance.state = stateOf(node, linear);
    m_strokeReach = std::max(m_strokeReach, 0.75 * instance.state.width / DrawState::stepsPerPixel);
    const auto narrowest = float(std::sqrt(linear.colwise().squaredNorm().minCoeff()));
    instance.ballError = std::min(instance.radius, instance.radius * surface.ballError + instance.radius - narrowest);

    // The centre is stored as the sum of two floats, from which the shader subtracts the eye's position.
    Row& row = m_rows[slot];
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j)
            row[4 * i + j] = bitsOf(linear(j, i));
        row[4 * i + 3] = bitsOf(instance.center[i]);
        row[12 + i] = bitsOf(instance.center[i] - double(nearestFloat(instance.center[i])));
    }
    row[15] = (node.color ? (*node.color & RGB_MASK) | ownColorBit : 0) | (instance.selected ? selectedBit : 0) |
              FlushOrder::bonus(node) << flushBonusShift;
    m_staleLines[slot / m_slotsPerLine] = 1;
}

void InstanceTable::writeSpin(Slot slot, const Node& node, const Node& parent) {
    const Vec3 offset = node.world.linear() * Vec3(node.mesh.bounds().center());
    Spin spin{Vec3::Zero(), 0, 0};
    if (node.is(State::Spinning)) {
        spin = *node.extra().spin;
        spin.axis = spinAxis(spin, node.transform, parent.world.linear());
        m_instances[slot].reach += 2 * float(offset.norm());
        m_fastestSpin = std::max(m_fastestSpin, std::abs(spin.radiansPerSecond));
        spin.phase = wrapped(spin.phase + spin.radiansPerSecond * m_epoch);
    }
    Row& row = m_rows[slot];
    for (int i = 0; i < 3; ++i) {
        row[16 + i] = bitsOf(offset[i]);
        row[20 + i] = bitsOf(spin.axis[i]);
    }
    row[19] = bitsOf(spin.phase);
    row[23] = bitsOf(spin.radiansPerSecond);
}

qsizetype InstanceTable::count(Group group) const {
    qsizetype total = 0;
    for (const Layer layer : allLayers)
        total += std::ssize(members(layer, group));
    return total;
}

void InstanceTable::upload() {
    const int lines = int(m_staleLines.size());
    const int width = m_slotsPerLine * texelsPerSlot;
    if (lines > m_allocatedLines) {
        m_allocatedLines = lines + lines / 4;
        m_texture.allocate({width, m_allocatedLines}, GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST);
        std::fill(m_staleLines.begin(), m_staleLines.end(), 1);
    }
    for (int first = 0; first < lines; ++first) {
        int end = first;
        while (end < lines && std::exchange(m_staleLines[end], 0))
            ++end;
        if (end > first)
            m_texture.upload({0, first, width, end - first}, &m_rows[size_t(first) * m_slotsPerLine]);
        first = end;
    }
}

void InstanceTable::bind(Program& program, double time) const {
    m_texture.bind();
    program.set("lineShift", std::countr_zero(quint32(m_slotsPerLine))).set("time", time - m_epoch);
}

}  // namespace grip3d
