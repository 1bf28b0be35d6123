#pragma once

#include <grip3d/ManipulatorWidget.h>

#include <QAction>
#include <QActionGroup>
#include <memory>

class QToolButton;

namespace grip3d {

/// Ready actions for the menus and toolbars of one view, with icons, tips and shortcuts.
///
/// Checkable ones stay in step with the view's properties both ways, and the rest are enabled while they have
/// something to act on. No shortcut is a key of the default Bindings: where the view has a key for the same job, the
/// action only shows it. All belong to this object.
class GRIP3D_WIDGET_EXPORT Actions : public QObject {
    Q_OBJECT

public:
    /// Actions for @p view, which becomes the parent.
    explicit Actions(ManipulatorWidget& view);
    ~Actions() override;

    /// @name Groups
    /// The `data()` of each action is its enumerator, as an `int`.
    /// @{

    QActionGroup* tools() const;        ///< One for each Tool.
    QActionGroup* spaces() const;       ///< One for each Space; that of CustomSpace shows only while it is in use.
    QActionGroup* pivots() const;       ///< One for each Pivot.
    QActionGroup* snapTargets() const;  ///< One for each SnapTarget. Checking one switches snapping on.
    QActionGroup* projections() const;  ///< One for each Projection.
    QActionGroup* navigations() const;  ///< One for each Navigation.
    QActionGroup* views() const;        ///< One for each StandardView; these are not checkable.

    /// @}
    /// @name Switches and commands of the view
    /// @{

    QAction* snap() const;          ///< ManipulatorWidget::snapEnabled.
    QAction* alignToFaces() const;  ///< ManipulatorWidget::alignToFaces.
    QAction* fly() const;           ///< ManipulatorWidget::flying.
    QAction* pickPivot() const;     ///< ManipulatorWidget::pickPivot().
    QAction* fitAll() const;        ///< ManipulatorWidget::fitAll().
    QAction* fitSelection() const;  ///< ManipulatorWidget::fitSelection().
    QAction* selectAll() const;     ///< ManipulatorWidget::selectAll().
    QAction* dropToGround() const;  ///< ManipulatorWidget::dropToGround().
    QAction* layFlat() const;       ///< ManipulatorWidget::pickFaceToLayFlat().

    /// @}
    /// @name Edits of the selection
    /// These go on the view's undo stack. All but duplicate() leave locked objects alone.
    /// @{

    QAction* duplicate() const;  ///< SceneEditor::duplicate().
    QAction* remove() const;     ///< SceneEditor::remove().
    QAction* group() const;      ///< SceneEditor::group().
    QAction* ungroup() const;    ///< SceneEditor::ungroup().

    /// @}

    /// A new button for a toolbar, owned by @p parent, that shows the checked action of the exclusive group
    /// @p choices and offers all of them in a menu.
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
