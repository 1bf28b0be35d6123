#include "convert/CadMeshes.h"

#include "files/Refusal.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepBndLib.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <GCPnts_TangentialDeflection.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <XCAFDoc_ShapeTool.hxx>
#include <XCAFPrs.hxx>

#include <map>

namespace grip3d::convert {
namespace {

// Facets turn by at most this many radians, and lie within this fraction of the part's size of the true surface.
constexpr double facetAngle = 0.3;
constexpr double relativeDeflection = 5e-4;

using FaceColors = std::map<const TopoDS_TShape*, QRgb>;

FaceColors faceColorsOf(const TDF_Label& label) {
    XCAFPrs_IndexedDataMapOfShapeStyle styles;
    XCAFPrs::CollectStyleSettings(label, {}, styles);
    FaceColors colors;
    // The colour of a face wins over that of its solid.
    for (const TopAbs_ShapeEnum kind : {TopAbs_COMPOUND, TopAbs_COMPSOLID, TopAbs_SOLID, TopAbs_SHELL, TopAbs_FACE}) {
        for (int i = 1; i <= styles.Extent(); ++i) {
            const std::optional<QRgb> color =
                styles.FindKey(i).ShapeType() == kind ? colorOf(styles.FindFromIndex(i)) : std::nullopt;
            for (TopExp_Explorer face(styles.FindKey(i), TopAbs_FACE); color && face.More(); face.Next())
                colors[face.Current().TShape().get()] = *color;
        }
    }
    return colors;
}

Eigen::Vector3d vectorOf(const gp_XYZ& point) {
    return {point.X(), point.Y(), point.Z()};
}

// Returns false if the face could not be tessellated.
bool appendFace(const TopoDS_Face& face, MeshArrays& mesh) {
    TopLoc_Location location;
    const opencascade::handle<Poly_Triangulation>& facets = BRep_Tool::Triangulation(face, location);
    if (facets.IsNull())
        return false;
    const auto first = quint32(mesh.vertices.size());
    const bool hasSurface = facets->HasUVNodes() && BRep_Tool::IsGeometric(face);
    const BRepGProp_Face surface = hasSurface ? BRepGProp_Face(face) : BRepGProp_Face();
    for (int node = 1; node <= facets->NbNodes(); ++node) {
        mesh.vertices.push_back(vectorOf(facets->Node(node).Transformed(location.Transformation()).XYZ()));
        gp_Pnt point;
        gp_Vec normal;
        if (hasSurface)
            surface.Normal(facets->UVNode(node).X(), facets->UVNode(node).Y(), point, normal);
        mesh.normals.emplace_back(normal.Magnitude() > 1e-9
                                      ? Eigen::Vector3f(vectorOf(normal.XYZ()).normalized().cast<float>())
                                      : Eigen::Vector3f(0, 0, 0));
    }
    const bool isReversed = (face.Orientation() == TopAbs_REVERSED) != location.Transformation().IsNegative();
    for (int triangle = 1; triangle <= facets->NbTriangles(); ++triangle) {
        for (const int corner : {1, isReversed ? 3 : 2, isReversed ? 2 : 3})
            mesh.indices.push_back(first + quint32(facets->Triangle(triangle).Value(corner) - 1));
    }
    return true;
}

Shape shapeOfFaces(TopExp_Explorer& faces, const FaceColors& colors, ModelBuilder& builder) {
    MeshArrays mesh;
    bool hasColors = false;
    for (quint32 id = 0; faces.More(); faces.Next(), ++id) {
        if (!appendFace(TopoDS::Face(faces.Current()), mesh))
            builder.warn(FileText::tr("A face that cannot be tessellated is left out."));
        const auto color = colors.find(faces.Current().TShape().get());
        hasColors = hasColors || color != colors.end();
        mesh.faceIds.resize(mesh.indices.size() / 3, id);
        mesh.triangleColors.resize(mesh.faceIds.size(), color != colors.end() ? color->second : qRgb(168, 178, 192));
    }
    if (!hasColors)
        mesh.triangleColors.clear();
    return mesh.toShape();
}

MeshArrays freeCurvesOf(const TopoDS_Shape& shape, double deflection) {
    MeshArrays lines;
    lines.primitive = Primitive::Lines;
    for (TopExp_Explorer edge(shape, TopAbs_EDGE, TopAbs_FACE); edge.More(); edge.Next()) {
        if (!BRep_Tool::IsGeometric(TopoDS::Edge(edge.Current())))
            continue;
        const GCPnts_TangentialDeflection points(BRepAdaptor_Curve(TopoDS::Edge(edge.Current())), facetAngle / 2,
                                                 deflection);
        for (int i = 1; i <= points.NbPoints(); ++i) {
            if (const auto next = quint32(lines.vertices.size()); i > 1)
                lines.indices.insert(lines.indices.end(), {next - 1, next});
            lines.vertices.push_back(vectorOf(points.Value(i).XYZ()));
        }
    }
    return lines;
}

}  // namespace

std::optional<QRgb> colorOf(const XCAFPrs_Style& style) {
    if (!style.IsSetColorSurf())
        return std::nullopt;
    double red = 0, green = 0, blue = 0;
    style.GetColorSurf().Values(red, green, blue, Quantity_TOC_sRGB);
    return qRgba(channelOf(red), channelOf(green), channelOf(blue),
                 channelOf(double(style.GetColorSurfRGBA().Alpha())));
}

std::vector<Shape> tessellate(const TDF_Label& label, ModelBuilder& builder) {
    const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(label).Located({});
    Bnd_Box box;
    BRepBndLib::Add(shape, box);
    std::vector<Shape> shapes;
    if (box.IsOpen())
        builder.warn(FileText::tr("A shape without bounds is left out."));
    if (box.IsVoid() || box.IsOpen())
        return shapes;
    const double deflection = std::max(relativeDeflection * std::sqrt(box.SquareExtent()), 1e-6);
    const BRepMesh_IncrementalMesh mesher(shape, deflection, false, facetAngle, true);
    const FaceColors colors = faceColorsOf(label);
    for (TopExp_Explorer solid(shape, TopAbs_SOLID); solid.More(); solid.Next()) {
        TopExp_Explorer faces(solid.Current(), TopAbs_FACE);
        shapes.push_back(shapeOfFaces(faces, colors, builder));
    }
    if (TopExp_Explorer faces(shape, TopAbs_FACE, TopAbs_SOLID); faces.More())
        shapes.push_back(shapeOfFaces(faces, colors, builder));
    if (const MeshArrays curves = freeCurvesOf(shape, deflection); !curves.indices.empty())
        shapes.push_back(curves.toShape());
    return shapes;
}

}  // namespace grip3d::convert
