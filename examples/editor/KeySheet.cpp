#include "KeySheet.h"

#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace {

using grip3d::Command;

QString headingRow(const QString& text) {
    return QString("<tr><td colspan=2 style='padding-top:10px'><big><b>%1</b></big></td></tr>")
        .arg(text.toHtmlEscaped());
}

QString keyRow(const QString& keys, const QString& meaning) {
    return QString("<tr><td style='white-space:nowrap; padding-right:12px'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString withKeys(Qt::KeyboardModifiers modifiers, const QString& action) {
    return modifiers ? grip3d::Bindings::modifierText(modifiers) + '+' + action : action;
}

QString commandRows(const grip3d::Bindings& bindings, std::initializer_list<Command> commands) {
    QString rows;
    for (const Command command : commands) {
        if (const QString key = bindings.keyText(command); !key.isEmpty())
            rows += keyRow(key, grip3d::Bindings::describe(command));
    }
    return rows;
}

QString describeAction(grip3d::CameraAction action) {
    using enum grip3d::CameraAction;
    return action == Zoom                         ? KeySheet::tr("Zoom")
           : action == Pan || action == GroundPan ? KeySheet::tr("Pan")
                                                  : KeySheet::tr("Orbit");
}

QString dragRow(const grip3d::DragBinding& drag) {
    QStringList buttons;
    for (const auto& [button, name] : {std::pair(Qt::LeftButton, KeySheet::tr("Left")),
                                       {Qt::MiddleButton, KeySheet::tr("Middle")},
                                       {Qt::RightButton, KeySheet::tr("Right")}}) {
        if (drag.buttons.testFlag(button))
            buttons.append(name);
    }
    QString meaning = describeAction(drag.action);
    if (drag.projection)
        meaning = (drag.projection == grip3d::PerspectiveProjection ? KeySheet::tr("%1, in perspective")
                                                                    : KeySheet::tr("%1, when orthographic"))
                      .arg(meaning);
    return keyRow(withKeys(drag.modifiers, KeySheet::tr("%1 drag").arg(buttons.join('+'))), meaning);
}

}  // namespace

KeySheet::KeySheet(const grip3d::Bindings& bindings, const QList<QAction*>& actions, QWidget* parent)
    : QDialog(parent) {
    using enum Command;
    QString looking = headingRow(tr("Mouse")) + keyRow(tr("Click"), tr("Select")) +
                      keyRow(withKeys(Qt::ShiftModifier, tr("Click")), tr("Select more")) +
                      keyRow(withKeys(Qt::AltModifier, tr("Click")), tr("Select what lies behind")) +
                      keyRow(tr("Left drag"), tr("Select with a box")) + keyRow(tr("Wheel"), tr("Zoom"));
    for (const grip3d::DragBinding& drag : bindings.drags)
        looking += dragRow(drag);
    looking +=
        headingRow(tr("View")) + commandRows(bindings, {FitAll, FitSelection, ViewFront, ViewBack, ViewLeft, ViewRight,
                                                        ViewTop, ViewBottom, ViewIsometric, ToggleProjection, Fly,
                                                        FlyForward, FlyBack, FlyLeft, FlyRight, FlyUp, FlyDown});

    const QString editing =
        headingRow(tr("Edit")) +
        commandRows(bindings, {Move, Rotate, Scale, PickBase, NudgeLeft, NudgeRight, NudgeUp, NudgeDown, NudgeAway,
                               NudgeCloser, ResetPosition, ResetRotation, ResetScale, SelectAll}) +
        headingRow(tr("During an edit")) + keyRow(tr("0–9"), tr("Type a value")) +
        keyRow(grip3d::Bindings::modifierText(Qt::ShiftModifier), tr("Move precisely")) +
        keyRow(grip3d::Bindings::modifierText(Qt::ControlModifier), tr("Invert snapping")) +
        commandRows(bindings, {AxisX, AxisY, AxisZ, PlaneX, PlaneY, PlaneZ, NextValue, Erase, Confirm, Cancel});

    QString commands = headingRow(tr("Tools and commands"));
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty())
            commands += keyRow(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }

    auto* sheet = new QTextBrowser;
    sheet->setHtml(QString("<table width=100% cellpadding=8><tr><td><table>%1</table></td><td><table>%2</table></td>"
                           "<td><table>%3</table></td></tr></table>")
                       .arg(looking, editing, commands));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sheet);
    column->addWidget(buttons);
    setWindowTitle(tr("Mouse and Keys"));
    resize(fontMetrics().averageCharWidth() * 140, fontMetrics().height() * 46);
}
