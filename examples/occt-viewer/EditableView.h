// All of this example's Grip3D code: handles, keys, snapping and undo over Open CASCADE's own viewer.
#pragma once

#include "OcctView.h"
#include "Shapes.h"

#include <grip3d/ViewController.h>

#include <QPainter>
#include <map>

class EditableView : public OcctView {
public:
    explicit EditableView(QUndoStack* undoStack) {
        m_grip.setNavigationEnabled(false);
        m_grip.setUndoStack(undoStack);
        connect(&m_grip, &grip3d::ViewController::updateRequested, this, qOverload<>(&QWidget::update));
        connect(&m_grip, &grip3d::ViewController::cursorChanged, this, &QWidget::setCursor);
        grip3d::ManipulatorSettings settings = m_grip.manipulator()->settings();
        settings.snapTargets = grip3d::SnapToVertices | grip3d::SnapToEdges;
        m_grip.manipulator()->setSettings(settings);
    }

    grip3d::ViewController& grip() { return m_grip; }

    void addShape(const TopoDS_Shape& shape, const Eigen::Vector3d& position) {
        const Triangles triangles = triangulate(shape);
        const grip3d::Mesh mesh = grip3d::Mesh::fromTriangles(triangles.vertices, triangles.indices);
        const grip3d::ObjectId object = m_grip.scene()->add(mesh, {position});
        grip3d::Limits limits;
        limits.uniformScaleOnly = true;  // as in a gp_Trsf
        m_grip.scene()->setLimits(object, limits);
        m_shapes[object] = display(shape, m_grip.scene()->worldMatrix(object));
    }

protected:
    bool event(QEvent* event) override { return m_grip.handleEvent(event) || OcctView::event(event); }

    void paintGL() override {
        for (const auto& [object, shape] : m_shapes) {
            place(shape, m_grip.scene()->worldMatrix(object));
            setHighlighted(shape, m_grip.scene()->isSelected(object));
        }
        OcctView::paintGL();
        const grip3d::Mat4 viewMatrix(view().Camera()->OrientationMatrix().GetData());
        const grip3d::Mat4 projection(view().Camera()->ProjectionMatrix().GetData());
        QPainter painter(this);
        if (const auto camera = grip3d::Camera::fromMatrices(viewMatrix, projection, size()))
            m_grip.paint(painter, *camera);
    }

private:
    grip3d::ViewController m_grip;
    std::map<grip3d::ObjectId, Handle(AIS_Shape)> m_shapes;
};
