#pragma once

#include <grip3d/SceneModel.h>

#include <QPointer>
#include <QTreeView>

namespace grip3d {

/// A ready-made tree view of a ManipulatorWidget's scene. It shows a SceneModel, keeps its selection synchronised with
/// the scene's, has clickable visibility and lock icons, and supports drag and drop.
///
/// Keys that start an edit or move the camera are forwarded to the view. Until setView() is called, the outliner looks
/// for the nearest ManipulatorWidget when it is shown, so a form needs no code. Do not replace its model.
class GRIP3D_WIDGET_EXPORT Outliner : public QTreeView {
    Q_OBJECT

public:
    /// Constructs an empty outliner with the given @p parent.
    explicit Outliner(QWidget* parent = nullptr);

    /// Returns the view, or `nullptr` if there is none or it has been destroyed.
    ManipulatorWidget* view() const;
    /// Returns the outliner's own model, which stays the same for the outliner's lifetime.
    SceneModel* sceneModel() const;

public Q_SLOTS:
    /// Shows the scene of @p view, which may be `nullptr`. The outliner does not take ownership.
    void setView(grip3d::ManipulatorWidget* view);

protected:
    /// @cond
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// @endcond

private:
    SceneModel* m_model;
    QPointer<ManipulatorWidget> m_view;
    bool m_viewWasSet = false;
};

}  // namespace grip3d
