#pragma once

#include "render/InstanceTable.h"

#include <map>

namespace grip3d {

/// What a draw call's vertices are.
enum class DrawnShape : quint8 { Mesh, Dots, Edges, Cap };

/// What a pass writes.
struct Output {
    enum class Kind {
        Opaque,       // colour, and the selection in alpha
        Blended,      // colour with its opacity
        HalfBlended,  // likewise, but so that drawing it twice gives the opacity
        Flat          // `color`, whatever the object
    };
    Kind kind;
    QColor color = {};
    double depthBias = 0;  // in pixels
};

/// Chooses the shader variant and the OpenGL state for each draw call of the scene's objects.
class MeshPipeline {
public:
    MeshPipeline(Gl& gl, InstanceTable& table);

    /// The arguments hold for all calls of use() until the next begin().
    void begin(const SceneView& view, Layer layer, const Output& output);
    /// For vertices in their mesh's coordinates. `mesh` may be null unless it is painted.
    void use(DrawnShape shape, const DrawState& state, StoredMesh* mesh = nullptr);
    /// For vertices that the CPU has put into view space.
    void useInViewSpace(DrawnShape shape, const DrawState& state);
    void end();

    /// The macros of the shaders, whose names are these in capitals.
    enum Feature {
        Moving = 1 << 0,  // the object spins or is dragged
        InViewSpace = 1 << 1,
        Dots = 1 << 2,   // the whole object is one point
        Unlit = 1 << 3,  // lines and points
        Edges = 1 << 4,
        Cap = 1 << 5,
        Wide = 1 << 6,     // lines go through the geometry shader
        Round = 1 << 7,    // points are discs
        Painted = 1 << 8,  // vertices have colours
        Textured = 1 << 9,
        Masked = 1 << 10,  // fragments below an alpha are left out
        Cut = 1 << 11,
        Blended = 1 << 12,
        DrawnTwice = 1 << 13,
        SeeThrough = 1 << 14,
        Flat = 1 << 15,
        Snapped = 1 << 16  // the shader rounds vertices to subpixels, and corrects their depth
    };
    Q_DECLARE_FLAGS(Features, Feature)

private:
    void apply(Features features, DrawnShape shape, const DrawState& state, StoredMesh* mesh);
    Features featuresOf(DrawnShape shape, const DrawState& state, const StoredMesh* mesh) const;
    /// Returns the width of lines or points in device pixels.
    double widthOf(DrawnShape shape, const DrawState& state) const;
    Program& programFor(Features features);
    void setView(Program& program, Features features) const;
    void setSections(Program& program) const;
    void setCulling(const DrawState& state);

    Gl& m_gl;
    InstanceTable& m_table;
    bool m_hasGeometryShaders;
    int m_subpixelBits;
    std::map<int, Program> m_programs;

    const SceneView* m_view = nullptr;
    Layer m_layer = Layer::Static;
    Output m_output{};
    std::optional<Features> m_features;
    std::optional<DrawState> m_state;
};

}  // namespace grip3d
