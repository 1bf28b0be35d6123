#include "VtkPicker.h"

#include <vtkBox.h>
#include <vtkPoints.h>
#include <vtkUnstructuredGrid.h>

namespace grip3d::bench {
namespace {

vtkSmartPointer<vtkStaticCellLocator> makeLocator(vtkDataSet* cells) {
    auto locator = vtkSmartPointer<vtkStaticCellLocator>::New();
    locator->SetDataSet(cells);
    locator->BuildLocator();
    return locator;
}

bool meets(const Eigen::AlignedBox3d& box, const Vec3& start, const Vec3& end) {
    const std::array bounds{box.min().x(), box.max().x(), box.min().y(), box.max().y(), box.min().z(), box.max().z()};
    const Vec3 span = end - start;
    Vec3 entry;
    double fraction = 0;
    return vtkBox::IntersectBox(bounds.data(), start.data(), span.data(), entry.data(), fraction) != 0;
}

}  // namespace

VtkPicker::VtkPicker(const SceneData& scene, const std::vector<vtkSmartPointer<vtkPolyData>>& meshes) : m_scene(scene) {
    for (size_t i = 0; i < meshes.size(); ++i) {
        m_meshBounds.push_back(scene.meshes[i].bounds());
        m_meshLocators.push_back(makeLocator(meshes[i]));
    }
    vtkNew<vtkPoints> corners;
    vtkNew<vtkUnstructuredGrid> boxes;
    boxes->Allocate(scene.subject());
    for (const ObjectNumber number : scene.bystanders()) {
        const ObjectData& object = scene.objects[number];
        const Eigen::AlignedBox3d box = m_meshBounds[object.mesh].transformed(object.placement());
        std::array<vtkIdType, 8> ids{};
        for (size_t corner = 0; corner < ids.size(); ++corner)
            ids[corner] = corners->InsertNextPoint(box.corner(Eigen::AlignedBox3d::CornerType(corner)).data());
        boxes->InsertNextCell(VTK_VOXEL, ids.size(), ids.data());
    }
    boxes->SetPoints(corners);
    m_objectLocator = makeLocator(boxes);
}

std::optional<ObjectNumber> VtkPicker::pick(const PickRay& ray, const Eigen::Isometry3d& subjectPlacement) {
    std::optional<ObjectNumber> nearest;
    // Each hit becomes the end of the segment, so only a nearer one can follow.
    Vec3 end = ray.origin + m_scene.rayLength() * ray.direction;
    const auto tryObject = [&](ObjectNumber number, const Eigen::Isometry3d& placement) {
        const std::uint32_t mesh = m_scene.objects[number].mesh;
        const Eigen::Isometry3d toLocal = placement.inverse();
        const Vec3 localStart = toLocal * ray.origin;
        const Vec3 localEnd = toLocal * end;
        double fraction = 0;
        Vec3 point;
        Vec3 cellCoordinates;
        int part = 0;
        vtkIdType triangle = 0;
        if (meets(m_meshBounds[mesh], localStart, localEnd) &&
            m_meshLocators[mesh]->IntersectWithLine(localStart.data(), localEnd.data(), 0, fraction, point.data(),
                                                    cellCoordinates.data(), part, triangle, m_cell)) {
            nearest = number;
            end = placement * point;
        }
    };
    tryObject(m_scene.subject(), subjectPlacement);
    m_objectLocator->FindCellsAlongLine(ray.origin.data(), end.data(), 0, m_candidates);
    for (const vtkIdType candidate : *m_candidates)
        tryObject(ObjectNumber(candidate), m_scene.objects[candidate].placement());
    return nearest;
}

}  // namespace grip3d::bench
