#pragma once

#include <grip3d/SceneModel.h>

#include <QPointer>
#include <QTreeView>

namespace grip3d {

/// A ready tree of a view's scene: a SceneModel with its selection linked, eyes and padlocks to click, and dragging.
///
/// The view's keys that start an edit or move the camera work from here too. Until setView() is called, it looks for
/// the nearest ManipulatorWidget when it is shown, so a form needs no code. Leave its model as it is.
class GRIP3D_WIDGET_EXPORT Outliner : public QTreeView {
    Q_OBJECT

public:
    /// An empty tree.
    explicit Outliner(QWidget* parent = nullptr);

    ManipulatorWidget* view() const;  ///< Null without one, or once it is destroyed.
    SceneModel* sceneModel() const;   ///< Its own, for all of its life.

public Q_SLOTS:
    /// Shows the scene of @p view, which is not owned and may be null.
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
