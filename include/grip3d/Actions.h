#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QAction>
#include <QActionGroup>
#include <memory>

class QToolButton;

namespace grip3d {

/// Ready-made actions for the menus and toolbars of one view, with icons, tooltips and shortcuts.
///
/// Checkable actions are synchronised with the view's properties in both directions. The others are enabled while they
/// have something to act on. No shortcut clashes with a key of the default Bindings: if the view already has a key for
/// a command, the action only displays that key. This object owns all the actions.
class GRIP3D_WIDGET_EXPORT Actions : public QObject {
    Q_OBJECT

public:
    /// Constructs the actions for @p view, which becomes the parent.
    explicit Actions(ManipulatorWidget& view);
    ~Actions() override;

    /// @name Groups
    /// The `data()` of each action is its enumerator, as an `int`.
    /// @{

    /// Returns a group with one action for each Tool.
    QActionGroup* tools() const;
    /// Returns a group with one action for each Space. The CustomSpace action is visible only while that space is in
    /// use.
    QActionGroup* spaces() const;
    /// Returns a group with one action for each Pivot.
    QActionGroup* pivots() const;
    /// Returns a group with one action for each SelectionMode.
    QActionGroup* selectionModes() const;
    /// Returns a group with one action for each SnapTarget. Checking one of them enables snapping.
    QActionGroup* snapTargets() const;
    /// Returns a group with one action for each Projection.
    QActionGroup* projections() const;
    /// Returns a group with one action for each DisplayStyle.
    QActionGroup* displayStyles() const;
    /// Returns a group with one action for each Navigation preset.
    QActionGroup* navigations() const;
    /// Returns a group with one action for each StandardView. These actions are not checkable.
    QActionGroup* views() const;

    /// @}
    /// @name Switches and commands of the view
    /// @{

    QAction* snap() const;            ///< Returns the action that toggles ManipulatorWidget::snapEnabled.
    QAction* alignToFaces() const;    ///< Returns the action that toggles ManipulatorWidget::alignToFaces.
    QAction* collisions() const;      ///< Returns the action that toggles ManipulatorWidget::collisionsEnabled.
    QAction* showGap() const;         ///< Returns the action that toggles ManipulatorWidget::gapVisible.
    QAction* measure() const;         ///< Returns the action that toggles ManipulatorWidget::measuring.
    QAction* mate() const;            ///< Returns the action that calls ManipulatorWidget::pickMate().
    QAction* fly() const;             ///< Returns the action that toggles ManipulatorWidget::flying.
    QAction* pickPivot() const;       ///< Returns the action that calls ManipulatorWidget::pickPivot().
    QAction* pickGizmoFrame() const;  ///< Returns the action that calls ManipulatorWidget::pickGizmoFrame().
    QAction* fitAll() const;          ///< Returns the action that calls ManipulatorWidget::fitAll().
    QAction* fitSelection() const;    ///< Returns the action that calls ManipulatorWidget::fitSelection().
    QAction* selectAll() const;       ///< Returns the action that calls ManipulatorWidget::selectAll().
    QAction* dropToGround() const;    ///< Returns the action that calls ManipulatorWidget::dropToGround().
    QAction* layFlat() const;         ///< Returns the action that calls ManipulatorWidget::pickFaceToLayFlat().

    /// @}
    /// @name Edits of the selection
    /// These push a command onto the view's undo stack. All except duplicate() skip locked objects.
    /// @{

    QAction* duplicate() const;  ///< Returns the action that calls SceneEditor::duplicate().
    QAction* remove() const;     ///< Returns the action that calls SceneEditor::remove().
    QAction* group() const;      ///< Returns the action that calls SceneEditor::group().
    QAction* ungroup() const;    ///< Returns the action that calls SceneEditor::ungroup().

    /// @}

    /// Creates a toolbar button, owned by @p parent, that shows the checked action of the exclusive group @p choices
    /// and offers all of the group's actions in a menu.
    static QToolButton* createChooser(QActionGroup& choices, QWidget* parent = nullptr);

protected:
    /// @cond
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// @endcond

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace grip3d
