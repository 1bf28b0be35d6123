#include "interaction/input/KeyMeaning.h"
#include "interaction/input/Router.h"
#include "interaction/tools/ModalEdit.h"
#include "interaction/touch/TouchControls.h"

#include <QCoreApplication>

namespace grip3d {
namespace {

struct BarText {
    Q_DECLARE_TR_FUNCTIONS(grip3d::TouchBar)
};

constexpr int barWidth = 64;
constexpr int barPlaces = 5;

QRect onOtherSide(const ViewContext& context, QRect box) {
    box.moveRight(int(context.camera().viewport().width()) - 1 - box.left());
    return box;
}

// The edit that the tool's handles make, unless the host has taken that command away.
std::optional<Command> typedEditFor(const ToolSettings& settings) {
    const Command ofTool = settings.tool == RotateTool                              ? Command::Rotate
                           : settings.tool == ScaleTool || settings.tool == BoxTool ? Command::Scale
                                                                                    : Command::Move;
    for (const Command each : {ofTool, Command::Move, Command::Rotate, Command::Scale}) {
        if (isOffered(settings, each))
            return each;
    }
    return std::nullopt;
}

}  // namespace

QRect homeOfTouchBar(const ViewContext& context) {
    if (!context.settings.showsTouchControls())
        return {};
    const QSize view = context.camera().viewport().toSize();
    if (view.boundedTo(smallestKeypad) != smallestKeypad)
        return {};
    const int height = barPlaces * std::min(52, view.height() / barPlaces);
    const QRect left(TouchButton::margin, (view.height() - height) / 2, barWidth, height);
    return context.settings.touchControls == LeftTouchControls ? left : onOtherSide(context, left);
}

TouchModes touchModesInForce(const ViewContext& context) {
    return homeOfTouchBar(context).isEmpty() ? TouchModes() : context.settings.touchModes;
}

bool isOffered(const ToolSettings& settings, Command command) {
    const std::optional<Channel> channel = command == Command::PickBase ? MoveChannel : channelEditedBy(command);
    return settings.tool != SelectTool &&
           (settings.tool != DirectTool || !channel || settings.directChannels.testFlag(*channel)) &&
           std::ranges::contains(settings.bindings.keys, command, &KeyBinding::command);
}

TouchButtons layOutTouchBar(EditContext& context, TouchModes& modes, Router& router,
                            const std::shared_ptr<Interaction>& active, std::optional<QPointF> hand) {
    constexpr int handReach = 90;
    QRect box = homeOfTouchBar(context);
    if (box.isEmpty())
        return {};
    if (hand && std::abs(hand->x() - QRectF(box).center().x()) < handReach)
        box = onOtherSide(context, box);
    box.setHeight(box.height() / barPlaces);
    TouchButtons buttons;
    const auto add = [&](const QString& text, std::function<void()> action, bool isOn = false) {
        buttons.push_back({text, box, std::move(action), isOn ? TouchButton::Look::Lit : TouchButton::Look::Plain});
        box.translate(0, box.height());
    };
    const auto toggleSnapping = [&context, active] {
        ManipulatorSettings settings = context.manipulator.settings();
        settings.snapEnabled = !settings.snapEnabled;
        context.manipulator.setSettings(settings);
        if (active && !active->isOver())
            active->repeatUpdate();
    };
    const auto starting = [&](Command command) {
        return [&context, &router, command] { router.start(editModally(context, command, std::nullopt)); };
    };
    add(BarText::tr("Add"), [&modes] { modes.addsToSelection = !modes.addsToSelection; }, modes.addsToSelection);
    add(BarText::tr("Snap"), toggleSnapping, context.engine.settings.snapEnabled);
    add(BarText::tr("Fine"), [&modes] { modes.isPrecise = !modes.isPrecise; }, modes.isPrecise);
    if (active && active->kind() != Interaction::Kind::Undecided) {
        add(BarText::tr("Cancel"), [&router] { router.cancelAll(); });
        buttons.back().trigger = TouchButton::Trigger::Press;
    } else if (!context.editable().isEmpty()) {
        if (const std::optional<Command> edit = typedEditFor(context.settings))
            add(BarText::tr("123"), starting(*edit));
        if (isOffered(context.settings, Command::PickBase))
            add(BarText::tr("Base"), starting(Command::PickBase));
    }
    return buttons;
}

}  // namespace grip3d
