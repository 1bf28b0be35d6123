#include "interaction/tools/ModalEdit.h"

#include "interaction/tools/GripEdit.h"
#include "interaction/tools/Guides.h"
#include "interaction/values/Readout.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

class ModalEdit : public GripEdit {
    Q_DECLARE_TR_FUNCTIONS(grip3d::ModalEdit)

public:
    ModalEdit(EditContext& context, Command command, std::optional<QPointF> pointer)
        : GripEdit(context, Kind::Modal, Qt::NoButton, pointer, EditPlan(),
                   {channelEditedBy(command).value_or(MoveChannel),
                    WorldSpace,
                    Quat::Identity(),
                    AllAxes,
                    {},
                    {},
                    trackUniformScale()}),
          m_first(command),
          m_channel(channelEditedBy(command).value_or(MoveChannel)) {}

    void start() override {
        const EditSelection& selection = context().editable();
        if (const std::optional<PlacedJoint> joint = selection.joint(context().scene()))
            m_gauge = gaugeOf(*joint, selection.center());
        GripEdit::start();
        if (isOver())
            return;
        updateGrip(pointerPosition());
        if (m_first == Command::PickBase && !isOver())
            pickBase();
        apply();
    }

    bool takesButton(Qt::MouseButton button) const override {
        return button == Qt::LeftButton || (button == Qt::MiddleButton && !isPickingBase());
    }

    void pointer(const PointerInput& input) override {
        const bool wasPickingBase = isPickingBase();
        GripEdit::pointer(input);
        if (isOver() || wasPickingBase)
            return;
        if (isClick(input)) {
            confirm();
        } else if (input.buttons.testFlag(Qt::MiddleButton)) {
            keepToNearestAxis(input.position);
            apply();
        }
    }

    std::optional<Typing> typing() const override {
        if (isPickingBase() || hasPickedBase())
            return std::nullopt;
        QList<Command> chosen = keypadChoices();
        chosen.removeIf([this](Command each) {
            return channelEditedBy(each) != m_channel && (m_stage == Stage::Free || axesChosenBy(each) != m_axes);
        });
        return Typing{quantityOf(grip()),
                      grip().fieldCount(),
                      readout(),
                      isRefused(),
                      pivotOnScreen(context().camera(), session().edit.pivot),
                      chosen};
    }

    void draw(Overlay& overlay) const override {
        if (m_channel != MoveChannel && pointerPosition())
            drawLever(overlay, context(), session().edit.pivot, *pointerPosition());
        GripEdit::draw(overlay);
        using enum Command;
        if (isPickingBase())
            return drawHint(
                overlay, context(),
                describeKeys(context(), {{{}, tr("Pick the point to move from")}, {{Cancel}, tr("cancel")}}));
        // A mate has a hint of its own, and the keypad needs none.
        if (session().mating.current || (context().settings.showsTouchControls() && typing()))
            return;
        if (context().settings.showsTouchControls())
            return drawHint(overlay, context(), tr("Pick the point to move to"));
        drawHint(overlay, context(),
                 describeKeys(context(), {{{AxisX, AxisY, AxisZ}, tr("axis")},
                                          {{PlaneZ}, tr("plane")},
                                          {{}, tr("Type a value")},
                                          {{}, tr("%1: precise").arg(Bindings::modifierText(Qt::ShiftModifier))},
                                          {{}, tr("%1: snap").arg(Bindings::modifierText(Qt::ControlModifier))},
                                          {{m_channel == MoveChannel     ? PickBase
                                            : m_channel == RotateChannel ? Rotate
                                                                         : NextValue},
                                           m_channel == MoveChannel     ? tr("base point")
                                           : m_channel == RotateChannel ? tr("trackball")
                                                                        : tr("next axis")},
                                          {{Confirm}, tr("confirm")},
                                          {{Cancel}, tr("cancel")}}));
    }

private:
    enum class RotationMode { AboutAxis, Trackball };
    /// Each press of the same axis key goes to the next.
    enum class Stage { Free, CurrentSpace, OtherSpace };

    bool acceptsCommand(Command command) const override {
        return isPickingBase() ? command == Command::Confirm || command == Command::PickBase
                               : command != Command::PickBase || m_channel == MoveChannel;
    }

    void applyCommand(Command command) override {
        if (const std::optional<Channel> channel = channelEditedBy(command))
            switchTo(*channel);
        else if (const std::optional<Axes> axes = axesChosenBy(command))
            cycle(*axes);
        else
            GripEdit::applyCommand(command);
    }

    void switchTo(Channel channel) {
        if (channel == m_channel && channel != RotateChannel)
            return;
        m_rotationMode = channel == m_channel && m_rotationMode == RotationMode::AboutAxis ? RotationMode::Trackball
                                                                                           : RotationMode::AboutAxis;
        m_channel = channel;
        m_stage = Stage::Free;
        clearTyped();
        updateGrip(pointerPosition());
    }

    void cycle(Axes axes) {
        m_stage = axes != m_axes || m_stage == Stage::Free ? Stage::CurrentSpace
                  : m_stage == Stage::CurrentSpace         ? Stage::OtherSpace
                                                           : Stage::Free;
        m_axes = axes;
        m_rotationMode = RotationMode::AboutAxis;
        updateGrip(gripOrigin());
    }

    void keepToNearestAxis(QPointF pointer) {
        const Camera camera = context().camera();
        const QPointF travel = pointer - gripOrigin().value_or(pointer);
        const Vec3 at = pointInFront(camera, session().edit.pivot, pointer);
        const Quat frame = frameOf(spaceAt(Stage::CurrentSpace));
        Vec3 agreement;
        for (int i = 0; i < 3; ++i) {
            const QPointF seen =
                screenPosition(camera, at + axisOf(frame, i) * pixelSizeAt(camera, at)) - screenPosition(camera, at);
            agreement[i] = length(seen) > 0.05 ? dot(seen, travel) / length(seen) : 0;
        }
        if (const Axes nearest = axisAt(dominantIndex(agreement));
            !travel.isNull() && (m_stage != Stage::CurrentSpace || m_axes != nearest)) {
            m_stage = Stage::Free;
            cycle(nearest);
        }
    }

    Space spaceAt(Stage stage) const {
        const Space set = context().engine.settings.space;
        const Space current = m_channel == ScaleChannel ? session().target->scaleSpace(set) : set;
        return stage != Stage::OtherSpace ? current : current == WorldSpace ? LocalSpace : WorldSpace;
    }
    Quat frameOf(Space space) const {
        return session().target->frame(space, context().engine.settings, context().camera());
    }

    void updateGrip(std::optional<QPointF> since) {
        const Vec3 pivot = session().edit.pivot;
        Grip next{
            m_channel, spaceAt(m_stage), frameOf(spaceAt(m_stage)), m_stage == Stage::Free ? AllAxes : m_axes, {}, {},
            {}};
        if (m_gauge && m_gauge->channel() == m_channel) {
            next = gripOf(m_gauge);
            next.tracker = next.rotationAxis ? trackScreenRotation(m_gauge->pivot(), *next.rotationAxis)
                                             : trackMove(session().base, pivot, Subspace(next.frame, next.axes));
        } else if (m_channel == MoveChannel) {
            const Limiter& limiter = session().target->limiter();
            // A mated pin has one axis, so a typed value is along that.
            if (m_stage == Stage::Free && limiter.axisPoint() && limiter.moveDirections().rank() == 1) {
                next.frame = limiter.frameToFit(next.frame, {}, MoveChannel);
                next.axes = axisAt(dominantIndex(next.frame.conjugate() * limiter.moveDirections().direction()));
            }
            next.tracker =
                trackMove(session().base, pivot, Subspace(next.frame, next.axes).intersected(limiter.moveDirections()));
        } else if (m_channel == ScaleChannel) {
            next.tracker = trackDistanceScale(pivot, next.axes);
        } else if (m_rotationMode == RotationMode::Trackball) {
            next.tracker = trackTrackball(pivot, 120);
        } else {
            // A rotation within a plane is a rotation about its normal.
            if (next.axisIndices().size() == 2)
                next.axes ^= AllAxes;
            next.rotationAxis = next.axes == AllAxes ? freeRotationAxis(context(), session().target->limiter())
                                                     : axisOf(next.frame, next.axisIndices()[0]);
            next.tracker = trackScreenRotation(pivot, *next.rotationAxis);
        }
        const bool restarts = m_channel != grip().channel ||
                              (m_channel == ScaleChannel && next.frame.coeffs() != session().edit.frame.coeffs());
        // Keep the whole turns, which cannot be recovered from the pointer's position.
        const bool keepsTurns = m_channel == RotateChannel && !restarts && grip().rotationAxis && next.rotationAxis;
        const double windings = keepsTurns ? trackedValue().x() *
                                                 screenSense(context().camera(), pivot, *grip().rotationAxis) *
                                                 screenSense(context().camera(), pivot, *next.rotationAxis)
                                           : 0;
        setGrip(next, keepsTurns ? pointerPosition() : since, Vec3(windings, 0, 0));
        if (restarts)
            context().engine.restart(m_channel, m_channel == ScaleChannel ? next.frame : session().edit.frame);
    }

    Command m_first;
    std::shared_ptr<Gauge> m_gauge;  // of a selected joint, which has one axis whatever the keys say
    Channel m_channel;
    RotationMode m_rotationMode = RotationMode::AboutAxis;
    Stage m_stage = Stage::Free;
    Axes m_axes = AllAxes;
};

}  // namespace

std::shared_ptr<Editing> editModally(EditContext& context, Command command, std::optional<QPointF> pointer) {
    return std::make_shared<ModalEdit>(context, command, pointer);
}

}  // namespace grip3d
