#pragma once

#include "render/DrawState.h"
#include "render/MeshStore.h"
#include "render/SceneView.h"
#include "scene/SceneData.h"

namespace grip3d {

/// How an object's displayed position is computed.
enum class Layer : quint8 {
    Static,     // does not move, and is drawn into the cached picture
    Spinning,   // rotated by the vertex shader
    Dragged,    // rotated, then moved, by the vertex shader
    CpuPlaced,  // the CPU computes its matrix every frame
    None
};
constexpr int layerCount = 4;
constexpr std::array movingLayers{Layer::Spinning, Layer::Dragged, Layer::CpuPlaced};
constexpr std::array allLayers{Layer::Static, Layer::Spinning, Layer::Dragged, Layer::CpuPlaced};

/// The objects of a layer that one pass draws. Each object is in one of the first two.
enum class Group : quint8 { Opaque, Translucent, Selected };
constexpr int groupCount = 3;

/// The data per object that culling and the choice of a level of detail need.
struct Instance {
    static constexpr MeshStore::Index noMesh = ~0U;
    Bounds bounds() const { return inflated(Bounds(center), double(reach)); }

    Vec3 center = Vec3::Zero();
    float reach = 0;  // the radius of a bounding sphere that holds at any angle of spin
    float radius = 0;
    float ballError = 0;  // its deviation from a dot's sphere, in world units
    MeshStore::Index mesh = noMesh;
    Layer layer = Layer::None;
    bool selected = false;
    DrawState state;
};

/// The scene's objects on the GPU: a texture with a few texels for each slot, which every draw call
/// reads in its vertex shader.
class InstanceTable {
public:
    InstanceTable(Gl& gl, MeshData::Patience patience);

    struct Changes {
        Bounds resting;        // where the cached picture is out of date
        bool members = false;  // whether objects have moved, or have joined or left a layer
        bool edges = false;    // whether edges have arrived from the background
    };
    /// Applies the scene's changes, and recomputes the matrices of Layer::CpuPlaced.
    Changes update(SceneData& scene, const SlotSet& changed, const Look& look);

    const Instance& operator[](Slot slot) const { return m_instances[slot]; }
    Slot size() const { return Slot(m_instances.size()); }
    const std::vector<Slot>& members(Layer layer, Group group) const { return m_members[int(layer)][int(group)]; }
    bool isEmpty(Layer layer) const {
        return members(layer, Group::Opaque).empty() && members(layer, Group::Translucent).empty();
    }
    MeshStore& meshes() { return m_meshes; }
    const MeshStore& meshes() const { return m_meshes; }
    /// Returns the bounds of the objects that spin or follow a spinning one.
    const Bounds& spinBounds() const { return m_spinBounds; }
    const Bounds& selectedBounds() const { return m_selectedBounds; }
    /// Returns the bounds of the translucent objects that are at rest.
    const Bounds& translucentBounds() const { return m_translucentBounds; }
    qsizetype count(Group group) const;
    bool hasSelectedTranslucent() const { return m_hasSelectedTranslucent; }
    /// Returns how far, in logical pixels, any line or point that was ever in the table reaches past its bounds.
    double strokeReach() const { return m_strokeReach; }

    /// Returns how many triangles this OpenGL implementation draws without a noticeable delay.
    size_t triangleBudget() const { return m_triangleBudget; }

    void bind(Program& program, double time) const;

private:
    using Row = std::array<quint32, 24>;

    void write(const SceneData& scene, Slot slot);
    void writePlacement(Slot slot, const Node& node, const AffineMatrix& world);
    void writeSpin(Slot slot, const Node& node, const Node& parent);
    void sortIntoLayers(const SceneData& scene);
    void upload();

    Texture m_texture;
    size_t m_triangleBudget;
    int m_slotsPerLine;
    int m_allocatedLines = 0;
    std::vector<Row> m_rows;
    std::vector<char> m_staleLines;
    std::vector<Instance> m_instances;
    MeshStore m_meshes;
    std::array<std::array<std::vector<Slot>, groupCount>, layerCount> m_members;
    std::vector<Slot> m_cpuPlacedInEdit;
    Bounds m_spinBounds, m_selectedBounds, m_translucentBounds;
    bool m_isSeeThrough = false;
    bool m_hasSelectedTranslucent = false;
    double m_strokeReach = 0;
    // Spin phases are stored for this time, so that a float is precise enough for the time elapsed since.
    double m_epoch = 0;
    double m_fastestSpin = 0;
};

}  // namespace grip3d
