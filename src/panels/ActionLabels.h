// The texts, icons and shortcuts of the actions in Actions.
#pragma once

#include <grip3d/Bindings.h>
#include <grip3d/Icons.h>

#include <QAction>
#include <QCoreApplication>
#include <variant>

namespace grip3d {

/// The actions that do not correspond to a value of one of the view's enums.
enum class SingleAction {
    Snap,
    AlignToFaces,
    Collisions,
    ShowGap,
    Measure,
    Mate,
    Fly,
    PickPivot,
    PickGizmoFrame,
    FitAll,
    FitSelection,
    SelectAll,
    DropToGround,
    LayFlat,
    Duplicate,
    Remove,
    Group,
    Ungroup
};

struct ActionLabel {
    Q_DECLARE_TR_FUNCTIONS(grip3d::Actions)

public:
    static ActionLabel of(Tool tool);
    static ActionLabel of(Space space);
    static ActionLabel of(Pivot pivot);
    static ActionLabel of(SelectionMode mode);
    static ActionLabel of(SnapTarget target);
    static ActionLabel of(Projection projection);
    static ActionLabel of(DisplayStyle style);
    static ActionLabel of(Navigation navigation);
    static ActionLabel of(StandardView view);
    static ActionLabel of(SingleAction action);

    /// Sets the icon and the shortcut, which a host may replace afterwards.
    void setIconAndShortcut(QAction& action) const;
    /// Sets the texts, including the key that the action or the view currently uses.
    void describe(QAction& action, const Bindings& bindings) const;

    Icon subject;
    QString text, tip;
    /// The action's own shortcuts, or the view's command whose key does the same thing.
    std::variant<QKeySequence, QList<QKeySequence>, Command> key = {};
};

}  // namespace grip3d
