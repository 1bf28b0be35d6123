#include "interaction/input/KeyCommands.h"

#include "interaction/tools/GripEdit.h"
#include "interaction/values/Readout.h"

namespace grip3d {
namespace {

void nudgeSelection(EditContext& context, Nudge nudge) {
    EditEngine& engine = context.engine;
    const Camera camera = context.camera();
    const Quat frame = context.editable().frame(engine.settings.space, engine.settings, camera);
    const Vec3 direction = nudgeDirection(camera, frame, AllAxes, nudge);
    const Grip grip{
        MoveChannel, engine.settings.space, frame, axisAt(dominantIndex(frame.conjugate() * direction)), {}, {}, {}};
    engine.perform(EditPlan(), {direction * engine.settings.translationStep},
                   [&](const Motion&) { context.report(describeMotion(context, grip)); });
}

}  // namespace

bool runEditCommand(EditContext& context, Command command) {
    if (command == Command::SelectAll) {
        context.publicScene().selectAll();
        return true;
    }
    if (command == Command::FlipMate) {
        const bool isMated = context.manipulator.mateCount() > 0;
        context.manipulator.flipMate();
        return isMated;
    }
    if (context.editable().isEmpty())
        return false;
    if (const std::optional<Nudge> nudge = nudgeOf(command)) {
        nudgeSelection(context, *nudge);
    } else if (const std::optional<Channel> channel = channelResetBy(command)) {
        context.manipulator.reset(*channel);
    }
    return true;
}

void runViewCommand(NavigationContext& context, Command command) {
    CameraController& controller = context.cameraController;
    if (command == Command::ToggleProjection)
        return controller.setProjection(isPerspective(controller.camera()) ? OrthographicProjection
                                                                           : PerspectiveProjection);
    context.lastOrbitPivot.reset();
    const Scene& scene = context.publicScene();
    if (const std::optional<StandardView> view = viewChosenBy(command))
        controller.setView(*view);
    else
        controller.fit(scene.boundsOf(command == Command::FitAll || scene.selection().isEmpty() ? scene.childObjects(0)
                                                                                                : scene.selection()));
}

}  // namespace grip3d
