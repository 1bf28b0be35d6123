#include "interaction/input/KeyCommands.h"

#include "interaction/tools/GripEdit.h"

namespace grip3d {

bool runEditCommand(EditContext& context, Command command) {
    if (command == Command::SelectAll) {
        context.publicScene().selectAll();
        return true;
    }
    if (context.editable().isEmpty())
        return false;
    if (const std::optional<Nudge> nudge = nudgeOf(command)) {
        const ManipulatorSettings& settings = context.engine.settings;
        const Camera camera = context.camera();
        const Quat frame = context.editable().frame(settings.space, settings, camera);
        context.engine.perform({}, {nudgeDirection(camera, frame, AllAxes, *nudge) * settings.translationStep});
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
