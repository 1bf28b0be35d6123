#pragma once

#include <grip3d/ManipulatorWidget.h>
#include <grip3d/PlaneHandle.h>

#include <QAction>
#include <QCoreApplication>

/// Cuts a view with one plane, which a handle moves and tilts.
class SectionTool : public QObject {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    explicit SectionTool(grip3d::ManipulatorWidget& view);

    QList<QAction*> actions() { return {&m_toggle, &m_flip}; }
    void switchOff() { m_toggle.setChecked(false); }

private:
    void placeFacingCamera();
    void updateCut();

    grip3d::ManipulatorWidget& m_view;
    grip3d::PlaneHandle m_handle;
    QAction m_toggle, m_flip;
};
