#pragma once

#include "render/MeshStore.h"
#include "scene/SceneData.h"

namespace grip3d {

/// How an object gets to where it is shown.
enum class Layer : quint8 {
    Static,     // stays put, and is drawn into the cached picture
    Spinning,   // turned by the shader
    Dragged,    // turned, then moved, by the shader
    CpuPlaced,  // placed by the processor in every frame
    None
};
constexpr int layerCount = 4;

/// What choosing the objects to draw needs to know of each.
struct Instance {
    static constexpr MeshStore::Index noMesh = ~0U;
    Bounds bounds() const { return inflated(Bounds(center), double(reach)); }

    Vec3 center = Vec3::Zero();
    float reach = 0;  // from the centre, at any angle of spin
    float radius = 0;
    float ballError = 0;  // how far it is from the ball that a dot shows, in the world
    MeshStore::Index mesh = noMesh;
    Layer layer = Layer::None;
    bool mirrored = false;
    bool selected = false;
};

/// The scene's objects as the GPU has them: a texture with a few texels for each slot, which every kind of draw
/// reads in its vertex shader.
class InstanceTable {
public:
    explicit InstanceTable(Gl& gl);

    struct Changes {
        Bounds resting;        // where the cached picture is out of date
        bool members = false;  // any layer has other objects, or they lie elsewhere
    };
    /// Takes over what has changed in the scene, and places the loose objects.
    Changes update(SceneData& scene, const SlotSet& changed);

    const Instance& operator[](Slot slot) const { return m_instances[slot]; }
    Slot size() const { return Slot(m_instances.size()); }
    const std::vector<Slot>& members(Layer layer) const { return m_members[int(layer)]; }
    MeshStore& meshes() { return m_meshes; }
    const MeshStore& meshes() const { return m_meshes; }
    /// Round the objects that spin, or follow one that does.
    const Bounds& spinBounds() const { return m_spinBounds; }
    const Bounds& selectedBounds() const { return m_selectedBounds; }
    qsizetype selectedCount() const { return m_selectedCount; }

    /// As many triangles as this OpenGL draws without a noticeable wait.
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
    std::array<std::vector<Slot>, layerCount> m_members;
    std::vector<Slot> m_cpuPlacedInEdit;
    Bounds m_spinBounds, m_selectedBounds;
    qsizetype m_selectedCount = 0;
    // Phases are stored as they were at this time, so that a float is enough for the time since.
    double m_epoch = 0;
    double m_fastestSpin = 0;
};

}  // namespace grip3d
