#include "interaction/input/KeyCommands.h"

#include "interaction/tools/GripEdit.h"

namespace grip3d {
namespace {

bool nudgeSelection(Context& context, Command command) {
    const EditSelection& selection = context.engine.selection();
    if (selection.isEmpty())
        return false;
    const ManipulatorSettings& settings = context.engine.settings;
    const Camera camera = context.camera();
    Motion motion;
    motion.translation = nudgeDirection(camera, selection.frame(settings.space, settings, camera), AllAxes, command) *
                         settings.translationStep;
    context.engine.perform({}, motion);
    return true;
}

}  // namespace

bool runCommand(Context& context, Command command) {
    CameraController& controller = context.cameraController;
    Scene& scene = *context.engine.scene();
    if (command >= Command::NudgeLeft && command <= Command::NudgeCloser)
        return nudgeSelection(context, command);
    if (command >= Command::ResetPosition && command <= Command::ResetScale) {
        const bool selected = !context.engine.selection().isEmpty();
        context.manipulator.reset(Channel(1 << (int(command) - int(Command::ResetPosition))));
        return selected;
    }
    if (command >= Command::FitAll && command <= Command::ViewIsometric)
        context.lastOrbitPivot.reset();
    if (command >= Command::ViewFront && command <= Command::ViewIsometric)
        controller.setView(StandardView(int(command) - int(Command::ViewFront)));
    else if (command == Command::FitAll || command == Command::FitSelection)
        controller.fit(scene.boundsOf(command == Command::FitAll || scene.selection().isEmpty() ? scene.childObjects(0)
                                                                                                : scene.selection()));
    else if (command == Command::ToggleProjection)
        controller.setProjection(isPerspective(controller.camera()) ? OrthographicProjection : PerspectiveProjection);
    else if (command == Command::SelectAll)
        scene.selectAll();
    else
        return false;
    return true;
}

}  // namespace grip3d
