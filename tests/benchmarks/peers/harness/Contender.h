#pragma once

#include "harness/Image.h"
#include "harness/Options.h"
#include "harness/SceneData.h"

#include <memory>
#include <optional>

namespace grip3d::bench {

enum class Detail { Full, Adaptive };
enum class Output { Framebuffer, Screen };

/// A library under test. The driver calls these in the order they are declared, and may catch std::exception.
///
/// A frame ends with glFinish and is not swapped or composed, unless setOutput() says so. A step draws one frame; its
/// argument is the total since the phase began. Beginning and ending a phase is not timed, and the end puts back what
/// the phase changed.
class Contender {
public:
    virtual ~Contender() = default;

    /// Not timed: makes a view of viewWidth by viewHeight pixels and draws an empty frame.
    virtual void open(Antialiasing antialiasing) = 0;
    /// Not timed: the frame drawn last. It is also called in mid-phase.
    virtual Image image() = 0;

    /// Takes the scene, which outlives the contender, and draws the first frame from its viewpoint.
    virtual void load(const SceneData& scene) = 0;
    /// Timed as a part of the first pick: builds whatever picking needs and loading has left out.
    virtual void preparePicking() {}
    /// The nearest object along the ray.
    virtual std::optional<ObjectNumber> pick(const PickRay& ray) = 0;
    /// Not timed: finishes background work. It comes once, after the first frame and the first pick.
    virtual void settle() {}

    /// Places the subject so that the next pick finds it there. It draws nothing.
    virtual void moveSubject(const Vec3& position) = 0;

    /// Not timed. With Screen, a step of a drag also swaps or composes its frame, and waits until the X server has it.
    virtual void setOutput(Output output) = 0;
    virtual void beginDrag() {}
    /// Shows the subject moved by an offset, which lies along world X.
    virtual void stepDrag(const Vec3& offset) = 0;
    virtual void endDrag() = 0;

    /// With Adaptive, the driver orbits and rotates all a second time, and asks for Full.
    virtual Detail usualDetail() const { return Detail::Full; }
    virtual void beginOrbit(Detail /*detail*/) {}
    /// Shows the scene from SceneData::orbited.
    virtual void stepOrbit(double radians) = 0;
    virtual void endOrbit() = 0;

    virtual void beginRotateAll(Detail /*detail*/) {}
    /// Shows every object moved by SceneData::turn.
    virtual void stepRotateAll(double radians) = 0;
    virtual void endRotateAll() = 0;

    // The rest is for the libraries that can do it. The others return nothing, or false.

    /// Not timed: the frame drawn last, but without any culling of the library's own.
    virtual std::optional<Image> plainImage() { return std::nullopt; }
    /// Prepares to move SceneData::animated in every frame, to the screen.
    virtual bool beginAnimation() { return false; }
    virtual void stepAnimation(const Vec3& /*offset*/) {}
    virtual void endAnimation() {}
    /// Draws MeshData::sharpEdges, or the library's own, in the frames that follow.
    virtual bool showEdges() { return false; }
};

/// Each contender's executable defines this; the harness supplies main().
std::unique_ptr<Contender> makeContender();

}  // namespace grip3d::bench
