#include "render/InstanceTable.h"

#include "scene/FlushOrder.h"

#include <bit>
#include <ranges>

namespace grip3d {
namespace {

constexpr int texelsPerSlot = 6;
constexpr quint32 selectedBit = 1U << 24;
constexpr quint32 ownColorBit = 1U << 25;
constexpr int flushBonusShift = 26;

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

InstanceTable::Changes InstanceTable::update(SceneData& scene, const SlotSet& changed, const Look& look) {
    const Slot known = size();
    const size_t lines = (scene.table().size() + m_slotsPerLine - 1) / m_slotsPerLine;
    m_instances.resize(scene.table().size());
    m_rows.resize(lines * m_slotsPerLine);
    m_staleLines.resize(lines, 1);

    Changes changes;
    changes.members = std::exchange(m_isSeeThrough, look.seesThroughFaces()) != look.seesThroughFaces();
    const auto noteIfResting = [&](const Instance& instance) {
        if (instance.layer == Layer::Static)
            changes.resting.extend(instance.bounds());
    };
    const auto take = [&](Slot slot) {
        noteIfResting(m_instances[slot]);
        write(scene, slot);
        noteIfResting(m_instances[slot]);
        changes.members = true;
    };
    if (const double time = scene.clock().time(); known == 0 || std::abs(time - m_epoch) * m_fastestSpin > 2000) {
        m_epoch = time;
        m_fastestSpin = 0;
        for (Slot slot = 1; slot < known; ++slot) {
            if (scene.node(slot).is(State::Spinning))
                take(slot);
        }
    }
    for (const Slot slot : changed.list()) {
        if (slot < known)
            take(slot);
    }
    for (Slot slot = known; slot < size(); ++slot)
        take(slot);

    static const std::vector<Slot> none;
    const std::vector<Slot>& cpuPlaced = scene.preview() ? scene.previewLayout().cpuPlaced() : none;
    if (changes.members || cpuPlaced != m_cpuPlacedInEdit) {
        for (const Slot slot : std::exchange(m_cpuPlacedInEdit, cpuPlaced))
            take(slot);
        for (const Slot slot : cpuPlaced)
            m_instances[slot].layer = m_instances[slot].mesh == Instance::noMesh ? Layer::None : Layer::CpuPlaced;
        changes.members = true;
        sortIntoLayers(scene);
    }
    for (const Group group : {Group::Opaque, Group::Translucent}) {
        for (const Slot slot : members(Layer::CpuPlaced, group))
            writePlacement(slot, scene.node(slot), scene.shownWorld(slot));
    }
    upload();
    return changes;
}

void InstanceTable::write(const SceneData& scene, Slot slot) {
    const Node& node = scene.node(slot);
    const MeshData* mesh = MeshData::of(node.mesh);
    Instance& instance = m_instances[slot];
    const bool drawn = mesh && mesh->kind() == MeshData::Kind::Drawn && !node.is(State::InHidden);
    if (instance.mesh != Instance::noMesh && (!drawn || m_meshes[instance.mesh].data != mesh))
        m_meshes.release(std::exchange(instance.mesh, Instance::noMesh));
    instance.layer = Layer::None;
    if (!drawn)
        return;
    if (instance.mesh == Instance::noMesh)
        instance.mesh = m_meshes.acquire(node.mesh);
    instance.layer = layerOf(node, scene.node(node.parent));
    instance.selected = node.is(State::InSelected);
    writePlacement(slot, node, node.world);
    writeSpin(slot, node, scene.node(node.parent));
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

void InstanceTable::sortIntoLayers(const SceneData& scene) {
    for (std::vector<Slot>& list : m_members | std::views::join)
        list.clear();
    m_spinBounds = m_selectedBounds = m_translucentBounds = Bounds();
    m_hasSelectedTranslucent = false;
    for (Slot slot = 1; slot < size(); ++slot) {
        const Instance& instance = m_instances[slot];
        if (instance.layer == Layer::None)
            continue;
        const bool isTranslucent = instance.state.opacity < DrawState::opaque ||
                                   m_meshes[instance.mesh].data->appearance().isTranslucent ||
                                   (m_isSeeThrough && instance.state.primitive == Primitive::Triangles);
        auto& groups = m_members[int(instance.layer)];
        groups[int(isTranslucent ? Group::Translucent : Group::Opaque)].push_back(slot);
        if (instance.selected)
            groups[int(Group::Selected)].push_back(slot);
        m_hasSelectedTranslucent = m_hasSelectedTranslucent || (instance.selected && isTranslucent);
        if (instance.layer == Layer::Static && isTranslucent)
            m_translucentBounds.extend(instance.bounds());
        if (instance.layer == Layer::Static && instance.selected)
            m_selectedBounds.extend(instance.bounds());
        else if (instance.layer == Layer::Spinning || instance.layer == Layer::CpuPlaced)
            m_spinBounds.extend(scene.index().boundsOf(slot));
    }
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
