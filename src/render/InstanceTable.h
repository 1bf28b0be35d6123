#pragma once

#include "render/Areas.h"
#include "render/DrawState.h"
#include "render/Layers.h"
#include "render/MeshStore.h"
#include "render/SceneView.h"
#include "scene/SceneData.h"

#include <bit>

namespace grip3d {

/// The data per object that culling and the choice of a level of detail need.
struct Instance : Membership {
    static constexpr MeshStore::Index noMesh = ~0U;
    Bounds bounds() const { return inflated(Bounds(center), double(reach)); }

    DrawState state;
    MeshStore::Index mesh = noMesh;
    Vec3 center = Vec3::Zero();
    float reach = 0;  // the radius of a bounding sphere that holds at any angle of spin
    float radius = 0;
    float ballError = 0;      // its deviation from a dot's sphere, in world units
    float changedAt = -1e9F;  // by the host, in seconds of IdleTime
};

/// The scene's objects on the GPU: a texture with a few texels for each slot, which every draw call
/// reads in its vertex shader.
class InstanceTable {
public:
    InstanceTable(Gl& gl, MeshData::Patience patience);

    struct Changes {
        bool hasMovingLayer() const {
            return std::ranges::any_of(movingLayers, [this](Layer each) { return layers[size_t(each)]; });
        }

        Volumes resting;                 // where the cached picture is out of date
        std::bitset<layerCount> layers;  // those in which objects have changed, or that they have joined or left
        bool meshes = false;             // whether any object has got another mesh, or none
        bool edges = false;              // whether edges have arrived from the background
    };
    /// Applies the scene's changes, and recomputes the matrices of Layer::CpuPlaced. Without `now`, no object is in
    /// Layer::Animated.
    Changes update(SceneData& scene, const SlotSet& changed, const Look& look, std::optional<IdleTime> now);

    const Instance& operator[](Slot slot) const { return m_instances[slot]; }
    /// Returns the matrix that the shader applies to an object's vertices.
    Eigen::Matrix3f axesOf(Slot slot) const {
        return Eigen::Matrix<float, 4, 6>(std::bit_cast<std::array<float, 24>>(m_rows[slot]).data())
            .topLeftCorner<3, 3>();
    }
    Slot size() const { return Slot(m_instances.size()); }
    const std::vector<Slot>& members(Layer layer, Group group) const { return m_lists.members(layer, group); }
    bool isEmpty(Layer layer) const {
        return members(layer, Group::Opaque).empty() && members(layer, Group::Translucent).empty();
    }
    MeshStore& meshes() { return m_meshes; }
    const MeshStore& meshes() const { return m_meshes; }
    /// Returns a box that holds the translucent objects that are at rest.
    const Bounds& translucentBounds() const { return m_translucentBounds; }
    qsizetype count(Group group) const;
    /// Returns how far, in logical pixels, any line or point that was ever in the table reaches past its bounds.
    double strokeReach() const { return m_strokeReach; }

    /// Returns how many triangles this OpenGL implementation draws without a noticeable delay.
    size_t triangleBudget() const { return m_triangleBudget; }

    void bind(Program& program, double time) const;

private:
    using Row = std::array<quint32, 24>;

    /// Writes an object again, and notes what that changes.
    void take(const SceneData& scene, Slot slot, std::optional<IdleTime> now, Changes& changes);
    void write(const SceneData& scene, Slot slot);
    /// Moves an object that is at rest to Layer::Animated if the host has changed it twice in a short time.
    void noteChangeByHost(Instance& instance, IdleTime now);
    void setLayer(Slot slot, Layer layer, Changes& changes);
    void note(const Instance& instance, Changes& changes);
    void settleAnimated(std::optional<IdleTime> now, Changes& changes);
    size_t pieceCountOf(const Instance& instance) const { return m_meshes[instance.mesh].data->surface().pieceCount(); }
    void writePlacement(Slot slot, const Node& node, const AffineMatrix& world);
    void writeSpin(Slot slot, const Node& node, const Node& parent);
    void upload();

    Texture m_texture;
    size_t m_triangleBudget;
    int m_slotsPerLine;
    int m_allocatedLines = 0;
    std::vector<Row> m_rows;
    std::vector<char> m_staleLines;
    std::vector<Instance> m_instances;
    MeshStore m_meshes;
    LayerLists m_lists;
    std::vector<Slot> m_cpuPlacedInEdit;
    Bounds m_translucentBounds;
    size_t m_animatedPieces = 0;
    bool m_isSeeThrough = false;
    double m_strokeReach = 0;
    // Spin phases are stored for this time, so that a float is precise enough for the time elapsed since.
    double m_epoch = 0;
    double m_fastestSpin = 0;
};

}  // namespace grip3d
