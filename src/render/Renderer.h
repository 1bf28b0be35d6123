#pragma once

#include "render/Backdrop.h"
#include "render/MeshPass.h"
#include "render/MotionWatch.h"
#include "render/OverlayPass.h"
#include "render/Targets.h"

namespace grip3d {

/// What a framebuffer holds when a frame begins.
enum class Contents { Unknown, LastFrame };

/// The input of one frame.
struct Frame {
    std::shared_ptr<SceneData> scene;
    Camera camera;
    Theme theme;
    std::optional<Ground> grid;
    Look look;
    /// False for a picture without the marks of the selection.
    bool showsSelection = true;
    ObjectId hovered = 0;
    std::optional<Element> hoveredElement = {};
    Highlights highlights = {};
    /// For static objects, and for those that spin or are dragged.
    Detail staticDetail = Detail::Full, movingDetail = Detail::Full;
    /// Only a frame for the screen has it. Such a frame may take a run of changes by the host for a motion.
    std::optional<IdleTime> time = {};
    /// The host's drawing, before and after the scene's objects.
    std::function<void(const Camera&)> paintBefore = {}, paintAfter = {};

    GLuint framebuffer = 0;
    Contents contents = Contents::Unknown;
    QSize pixels = {};
    /// The part of the picture that the framebuffer holds, from the bottom left.
    QRect tile = {};
    QFont font = {};
};

/// Draws frames, redrawing only what has changed since the last. Its context must be current for all of its life.
class Renderer {
public:
    /// `patience` says whether a frame waits for the edges of large meshes.
    Renderer(QOpenGLContext& context, MeshData::Patience patience);

    /// `changed` is emptied. Returns Detail::Reduced if a later frame at full detail would look different.
    Detail draw(const Frame& frame, SlotSet& changed, const Overlay& overlay);

    /// Makes the next frame upload every object again.
    void forgetScene() { m_scene.reset(); }

private:
    /// What the cached picture was drawn from.
    struct Shown {
        Camera camera;
        Theme theme;
        std::optional<Ground> grid;
        Look look;
        QRect tile;
        Detail staticDetail, movingDetail;
        SelectionStyle selectionStyle;
        Slot hovered;
        double time;
        std::optional<Displacement> displacement;
        std::vector<Transform> poses;
        std::vector<FaceTint> faces;
        std::vector<Slot> highlighted;
        bool hasHook;
    };

    static bool hasSameView(const Shown& a, const Shown& b);
    static bool hasSamePreview(const Shown& a, const Shown& b);
    static bool hasSameStaticPart(const Shown& a, const Shown& b);
    static bool hasSameMovingPart(const Shown& a, const Shown& b);
    /// All is at full detail until chooseDetail().
    Shown describe(const Frame& frame) const;
    void chooseDetail(const Frame& frame, const InstanceTable::Changes& changes, Shown& now);
    Areas restingAreas(const Frame& frame, const InstanceTable::Changes& changes) const;
    Areas movingAreas(const Frame& frame, const Shown& now) const;
    /// Returns the area that has changed. Areas are in device pixels, from the bottom left.
    QRect updatePicture(const Frame& frame, const Shown& now, const InstanceTable::Changes& changes);
    void drawStatic(const Frame& frame, const Shown& now, const QRect& area);
    /// Draws what is not cached: moving and translucent objects, and tints.
    void drawLive(const Frame& frame, const Shown& now, const QRect& area);
    void drawMoving(const Frame& frame, const Shown& now, const QRect& area);
    void drawTints(const Frame& frame, const Shown& now, const QRect& area);
    void drawHostAfter(const Frame& frame, const Shown& now);
    void present(const Frame& frame, const Overlay& overlay, const QRect& changed);
    void drawOutline(const Frame& frame, const QRect& area);
    /// Returns the device pixels that a box, with its outline and wide lines, can cover.
    QRect areaOf(const Bounds& bounds, const Frame& frame) const;
    Volumes movingVolumes(const Frame& frame) const;
    template <typename Draw>
    void forEachSlice(const Frame& frame, const Shown& now, const QRect& area, Draw draw);

    Gl& m_gl;
    MeshData::Patience m_patience;
    QOpenGLVertexArrayObject m_noAttributes, m_meshAttributes;
    Backdrop m_backdrop;
    OverlayPass m_overlay;
    Program m_outline;
    std::weak_ptr<SceneData> m_scene;
    std::unique_ptr<MeshPass> m_meshes;
    std::unique_ptr<Targets> m_targets;
    std::optional<Shown> m_shown;
    bool m_staticPartIsCached = false;
    Areas m_movingAreas;
    MotionWatch m_viewMotion, m_objectMotion;
    GLuint m_presentedTo = 0;
};

}  // namespace grip3d
