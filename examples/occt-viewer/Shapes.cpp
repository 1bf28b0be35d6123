#include "Shapes.h"

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepAlgoAPI_Fuse.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRep_Tool.hxx>
#include <Poly_Triangulation.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

namespace {

TopoDS_Shape box(const gp_Pnt& low, const gp_Pnt& high) {
    return BRepPrimAPI_MakeBox(low, high).Shape();
}

TopoDS_Shape cylinder(const gp_Pnt& base, const gp_Dir& axis, double radius, double height) {
    return BRepPrimAPI_MakeCylinder(gp_Ax2(base, axis), radius, height).Shape();
}

TopoDS_Shape cut(const TopoDS_Shape& shape, const TopoDS_Shape& tool) {
    return BRepAlgoAPI_Cut(shape, tool).Shape();
}

}  // namespace

TopoDS_Shape makePlate() {
    TopoDS_Shape plate = box({-70, -45, -5}, {70, 45, 5});
    for (const double x : {-55, 55}) {
        for (const double y : {-30, 30})
            plate = cut(plate, cylinder({x, y, -6}, gp::DZ(), 6, 12));
    }
    return plate;
}

TopoDS_Shape makeBracket() {
    const TopoDS_Shape angle = cut(box({-20, -20, -20}, {20, 20, 20}), box({-12, -21, -12}, {21, 21, 21}));
    return cut(cut(angle, cylinder({-21, 0, 6}, gp::DX(), 8, 10)), cylinder({6, 0, -21}, gp::DZ(), 6, 10));
}

TopoDS_Shape makePin() {
    return BRepAlgoAPI_Fuse(cylinder({0, 0, -15}, gp::DZ(), 6, 25), cylinder({0, 0, 10}, gp::DZ(), 10, 5)).Shape();
}

Triangles triangulate(const TopoDS_Shape& shape) {
    const BRepMesh_IncrementalMesh mesher(shape, 0.02, false, 0.2);
    Triangles triangles;
    for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
        TopLoc_Location location;
        const Handle(Poly_Triangulation) face = BRep_Tool::Triangulation(TopoDS::Face(faces.Current()), location);
        const auto first = std::uint32_t(triangles.vertices.size());
        for (int node = 1; node <= face->NbNodes(); ++node) {
            const gp_Pnt point = face->Node(node).Transformed(location);
            triangles.vertices.emplace_back(point.X(), point.Y(), point.Z());
        }
        const bool isReversed = faces.Current().Orientation() == TopAbs_REVERSED;
        for (int triangle = 1; triangle <= face->NbTriangles(); ++triangle) {
            for (const int corner : {1, isReversed ? 3 : 2, isReversed ? 2 : 3})
                triangles.indices.push_back(first + face->Triangle(triangle).Value(corner) - 1);
        }
    }
    return triangles;
}
