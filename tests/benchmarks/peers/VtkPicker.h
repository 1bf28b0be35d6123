#pragma once

#include "harness/SceneData.h"

#include <vtkGenericCell.h>
#include <vtkIdList.h>
#include <vtkNew.h>
#include <vtkPolyData.h>
#include <vtkSmartPointer.h>
#include <vtkStaticCellLocator.h>

#include <optional>

namespace grip3d::bench {

/// VTK's own pickers cannot tell glyphs apart without drawing, and visit every actor. This joins its locators in two
/// levels instead: one over the bystanders' boxes, and one for each mesh.
class VtkPicker {
public:
    VtkPicker(const SceneData& scene, const std::vector<vtkSmartPointer<vtkPolyData>>& meshes);

    std::optional<ObjectNumber> pick(const PickRay& ray, const Eigen::Isometry3d& subjectPlacement);

private:
    const SceneData& m_scene;
    std::vector<Eigen::AlignedBox3d> m_meshBounds;
    std::vector<vtkSmartPointer<vtkStaticCellLocator>> m_meshLocators;
    vtkSmartPointer<vtkStaticCellLocator> m_objectLocator;
    vtkNew<vtkIdList> m_candidates;
    vtkNew<vtkGenericCell> m_cell;
};

}  // namespace grip3d::bench
