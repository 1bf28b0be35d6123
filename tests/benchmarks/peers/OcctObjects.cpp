#include "OcctObjects.h"

#include <AIS_ConnectedInteractive.hxx>
#include <Graphic3d_ArrayOfSegments.hxx>
#include <Graphic3d_ArrayOfTriangles.hxx>
#include <Graphic3d_AspectFillArea3d.hxx>
#include <Graphic3d_AspectLine3d.hxx>
#include <Graphic3d_Group.hxx>
#include <Select3D_SensitivePrimitiveArray.hxx>
#include <SelectMgr_Selection.hxx>
#include <gp_Quaternion.hxx>

#include <map>
#include <memory>

namespace grip3d::bench {
namespace {

class OcctMesh {
public:
    OcctMesh(const MeshData& mesh, Edges edges)
        : m_triangles(new Graphic3d_ArrayOfTriangles(int(mesh.vertices.size()), int(mesh.indices.size()),
                                                     Graphic3d_ArrayFlags_VertexNormal)) {
        const std::vector<Eigen::Vector3f> normals = mesh.computeNormals();
        for (size_t i = 0; i < normals.size(); ++i) {
            const Eigen::Vector3f vertex = mesh.vertices[i].cast<float>();
            m_triangles->AddVertex(vertex.x(), vertex.y(), vertex.z(), normals[i].x(), normals[i].y(), normals[i].z());
        }
        for (const std::uint32_t index : mesh.indices)
            m_triangles->AddEdge(int(index) + 1);
        const std::vector<Eigen::Vector3f> ends =
            edges == Edges::Shown ? mesh.sharpEdges() : std::vector<Eigen::Vector3f>();
        if (!ends.empty())
            m_edges = new Graphic3d_ArrayOfSegments(int(ends.size()));
        for (const Eigen::Vector3f& end : ends)
            m_edges->AddVertex(end.x(), end.y(), end.z());
    }

    /// Null if there are none.
    const handle<Graphic3d_ArrayOfSegments>& edges() const { return m_edges; }
    const handle<Graphic3d_ArrayOfTriangles>& triangles() const { return m_triangles; }

    const handle<Select3D_SensitivePrimitiveArray>& sensitive() {
        if (!m_sensitive) {
            m_sensitive = new Select3D_SensitivePrimitiveArray(nullptr);
            m_sensitive->InitTriangulation(m_triangles->Attributes(), m_triangles->Indices(), TopLoc_Location());
        }
        return m_sensitive;
    }

private:
    handle<Graphic3d_ArrayOfTriangles> m_triangles;
    handle<Graphic3d_ArrayOfSegments> m_edges;
    handle<Select3D_SensitivePrimitiveArray> m_sensitive;
};

class NumberedOwner : public SelectMgr_EntityOwner {
public:
    NumberedOwner(const handle<SelectMgr_SelectableObject>& object, ObjectNumber objectNumber)
        : SelectMgr_EntityOwner(object), number(objectNumber) {}
    const ObjectNumber number;
};

/// OCCT would give every instance a copy of the mesh's pick tree. This lends it the one that they share.
class BorrowedSensitive : public Select3D_SensitiveEntity {
public:
    BorrowedSensitive(const handle<SelectMgr_EntityOwner>& owner, Select3D_SensitiveEntity& shared)
        : Select3D_SensitiveEntity(owner), m_shared(shared) {}

    bool Matches(SelectBasics_SelectingVolumeManager& volume, SelectBasics_PickResult& result) override {
        return m_shared.Matches(volume, result);
    }
    int NbSubElements() const override { return m_shared.NbSubElements(); }
    Select3D_BndBox3d BoundingBox() override { return m_shared.BoundingBox(); }
    gp_Pnt CenterOfGeometry() const override { return m_shared.CenterOfGeometry(); }
    void BVH() override { m_shared.BVH(); }
    bool ToBuildBVH() const override { return m_shared.ToBuildBVH(); }

private:
    Select3D_SensitiveEntity& m_shared;
};

/// Draws a mesh in one colour.
class Appearance : public AIS_InteractiveObject {
public:
    Appearance(const OcctMesh& mesh, const handle<Graphic3d_AspectFillArea3d>& aspect)
        : m_triangles(mesh.triangles()), m_edges(mesh.edges()), m_aspect(aspect) {}

private:
    void Compute(const handle<PrsMgr_PresentationManager>&, const handle<Prs3d_Presentation>& presentation,
                 int /*mode*/) override {
        const handle<Graphic3d_Group> group = presentation->NewGroup();
        group->SetClosed(true);
        group->SetGroupPrimitivesAspect(m_aspect);
        group->AddPrimitiveArray(m_triangles);
        if (!m_edges)
            return;
        // As AIS_Shape draws the boundaries of faces.
        const handle<Graphic3d_Group> lines = presentation->NewGroup();
        lines->SetGroupPrimitivesAspect(new Graphic3d_AspectLine3d(Quantity_NOC_GRAY30, Aspect_TOL_SOLID, 1));
        lines->AddPrimitiveArray(m_edges);
    }
    void ComputeSelection(const handle<SelectMgr_Selection>&, int /*mode*/) override {}

    handle<Graphic3d_ArrayOfTriangles> m_triangles;
    handle<Graphic3d_ArrayOfSegments> m_edges;
    handle<Graphic3d_AspectFillArea3d> m_aspect;
};

template <typename Base>
class Pickable : public Base {
public:
    template <typename... Arguments>
    Pickable(ObjectNumber number, std::shared_ptr<OcctMesh> mesh, const Arguments&... arguments)
        : Base(arguments...), m_number(number), m_mesh(std::move(mesh)) {}

private:
    void ComputeSelection(const handle<SelectMgr_Selection>& selection, int /*mode*/) override {
        selection->Add(new BorrowedSensitive(new NumberedOwner(this, m_number), *m_mesh->sensitive()));
    }

    ObjectNumber m_number;
    std::shared_ptr<OcctMesh> m_mesh;
};

handle<Graphic3d_AspectFillArea3d> makeAspect(const Color& color) {
    Graphic3d_MaterialAspect material(Graphic3d_NameOfMaterial_UserDefined);
    material.SetColor(Quantity_Color(color[0], color[1], color[2], Quantity_TOC_RGB));
    material.SetSpecularColor(Quantity_NOC_BLACK);
    handle<Graphic3d_AspectFillArea3d> aspect = new Graphic3d_AspectFillArea3d;
    aspect->SetInteriorStyle(Aspect_IS_SOLID);
    aspect->SetFrontMaterial(material);
    aspect->SetFaceCulling(Graphic3d_TypeOfBackfacingModel_BackCulled);
    return aspect;
}

}  // namespace

std::vector<handle<AIS_InteractiveObject>> makeOcctObjects(const SceneData& scene, Edges edges) {
    std::vector<std::shared_ptr<OcctMesh>> meshes;
    meshes.reserve(scene.meshes.size());
    for (const MeshData& mesh : scene.meshes)
        meshes.push_back(std::make_shared<OcctMesh>(mesh, edges));

    struct Shared {
        size_t users = 0;
        handle<Appearance> appearance;
    };
    std::map<std::pair<std::uint32_t, Color>, Shared> shared;
    std::map<Color, handle<Graphic3d_AspectFillArea3d>> aspects;
    for (const ObjectData& object : scene.objects) {
        ++shared[{object.mesh, object.color}].users;
        if (!aspects.contains(object.color))
            aspects[object.color] = makeAspect(object.color);
    }

    std::vector<handle<AIS_InteractiveObject>> objects;
    for (const ObjectData& object : scene.objects) {
        const auto number = ObjectNumber(objects.size());
        const std::shared_ptr<OcctMesh>& mesh = meshes[object.mesh];
        auto& [users, appearance] = shared[{object.mesh, object.color}];
        if (users == 1) {
            objects.emplace_back(new Pickable<Appearance>(number, mesh, *mesh, aspects[object.color]));
        } else {
            if (!appearance)
                appearance = new Appearance(*mesh, aspects[object.color]);
            auto* instance = new Pickable<AIS_ConnectedInteractive>(number, mesh);
            objects.emplace_back(instance);
            instance->Connect(appearance);
        }
        objects.back()->SetLocalTransformation(toOcct(object.placement()));
    }
    return objects;
}

ObjectNumber numberOf(const SelectMgr_EntityOwner& owner) {
    return static_cast<const NumberedOwner&>(owner).number;
}

gp_Trsf toOcct(const Eigen::Isometry3d& placement) {
    const Eigen::Quaterniond rotation(placement.linear());
    const Vec3 position = placement.translation();
    gp_Trsf transform;
    transform.SetTransformation(gp_Quaternion(rotation.x(), rotation.y(), rotation.z(), rotation.w()),
                                gp_Vec(position.x(), position.y(), position.z()));
    return transform;
}

}  // namespace grip3d::bench
