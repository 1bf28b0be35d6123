#pragma once

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace grip3d {

/// A button that shows the checked action of a group, and offers all of its actions in a menu.
class Chooser : public QToolButton {
public:
    Chooser(const QActionGroup& choices, QWidget* parent) : QToolButton(parent) {
        setAutoRaise(true);
        setFocusPolicy(Qt::TabFocus);
        setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        setPopupMode(InstantPopup);
        setMenu(new QMenu(this));
        menu()->addActions(choices.actions());
        for (const QAction* action : choices.actions()) {
            connect(action, &QAction::changed, this, [this, action] { showIfChecked(*action); });
            showIfChecked(*action);
        }
    }

    /// Wide enough for every choice, so that neighbouring buttons do not move when the choice changes.
    QSize sizeHint() const override {
        int widest = 0;
        for (const QAction* action : menu()->actions())
            widest = std::max(widest, fontMetrics().horizontalAdvance(action->iconText()));
        return QToolButton::sizeHint() + QSize(widest - fontMetrics().horizontalAdvance(text()), 0);
    }

private:
    void showIfChecked(const QAction& action) {
        if (!action.isChecked())
            return;
        setIcon(action.icon());
        setText(action.iconText());
        setToolTip(action.statusTip());
    }
};

}  // namespace grip3d
