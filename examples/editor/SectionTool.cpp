#include "SectionTool.h"

#include <grip3d/Icons.h>

SectionTool::SectionTool(grip3d::ManipulatorWidget& view)
    : QObject(&view), m_view(view), m_toggle(icon(grip3d::Icon::Section), tr("Se&ction")), m_flip(tr("Flip Section")) {
    m_toggle.setCheckable(true);
    m_toggle.setShortcut(tr("Ctrl+K"));
    m_toggle.setStatusTip(tr("Cut the view open through the selection, or through the middle of the model"));
    m_flip.setShortcut(tr("Ctrl+Shift+K"));
    m_flip.setEnabled(false);
    m_handle.setLabel(tr("Section"));
    // Like the camera, a section is not part of the document.
    m_handle.setUndoable(false);
    m_handle.setVisible(false);
    view.addHandle(&m_handle);

    connect(&m_handle, &grip3d::PlaneHandle::valueChanged, this, &SectionTool::updateCut);
    connect(&m_toggle, &QAction::toggled, this, [this](bool isOn) {
        m_flip.setEnabled(isOn);
        m_handle.setVisible(isOn);
        if (isOn)
            placeFacingCamera();
        updateCut();
    });
    connect(&m_flip, &QAction::triggered, this,
            [this] { m_handle.setValue({m_handle.value().point, -m_handle.value().normal}); });
}

void SectionTool::placeFacingCamera() {
    const grip3d::Scene& scene = *m_view.scene();
    const grip3d::Bounds bounds = scene.selection().isEmpty() ? scene.bounds() : scene.boundsOf(scene.selection());
    const Eigen::Vector3d toEye = -m_view.cameraController()->camera().forward();
    // From an isometric view, an upright cut shows more than a level one.
    Eigen::Index axis = 0;
    toEye.cwiseAbs().cwiseProduct(Eigen::Vector3d(0.9, 1, 0.7)).maxCoeff(&axis);
    m_handle.setValue({bounds.isEmpty() ? Eigen::Vector3d::Zero() : Eigen::Vector3d(bounds.center()),
                       Eigen::Vector3d::Unit(axis) * std::copysign(1, toEye[axis])});
}

void SectionTool::updateCut() {
    m_view.setSectionPlanes(m_toggle.isChecked() ? QList{m_handle.value()} : QList<grip3d::Plane>());
}
