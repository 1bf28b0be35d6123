#include "files/FileBytes.h"
#include "files/Polygon.h"
#include "files/Readers.h"
#include "files/Textures.h"
#include "files/ply/PlyBody.h"

#include <numeric>

namespace grip3d {
namespace {

template <typename Value>
std::vector<Value> atEach(const std::vector<Value>& values, const std::vector<quint32>& indices) {
    std::vector<Value> picked(values.empty() ? 0 : indices.size());
    for (size_t i = 0; i < picked.size(); ++i)
        picked[i] = values[indices[i]];
    return picked;
}

// Programs write white or grey for colours that they do not use, so those that vary win, and else the faces'.
void chooseColors(PlyBody& body) {
    MeshArrays& mesh = body.mesh;
    if (body.faceColors.size() != body.faceSizes.size() ||
        (isUniform(body.faceColors) && !isUniform(mesh.vertexColors)))
        body.faceColors.clear();
    if (!mesh.material.texture.isNull() && !mesh.coordinates.empty()) {
        body.faceColors.clear();
        mesh.vertexColors.clear();
    }
}

Shape surfaceOf(PlyBody& body, ModelBuilder& builder, Progress progress) {
    MeshArrays& mesh = body.mesh;
    if (!mesh.material.texture.isNull() && body.cornerCoordinates.size() == body.corners.size()) {
        mesh.vertices = atEach(mesh.vertices, body.corners);
        mesh.normals = atEach(mesh.normals, body.corners);
        mesh.coordinates = std::move(body.cornerCoordinates);
        std::iota(body.corners.begin(), body.corners.end(), 0);
    }
    chooseColors(body);
    if (std::ranges::all_of(body.faceSizes, [](quint16 size) { return size == 3; })) {
        mesh.indices = std::move(body.corners);
        mesh.triangleColors = std::move(body.faceColors);
        return mesh.toShape();
    }
    for (size_t face = 0, first = 0; face < body.faceSizes.size(); first += body.faceSizes[face++]) {
        progress.reportThrottled(qint64(face), std::ssize(body.faceSizes));
        appendPolygon(mesh, std::span(body.corners).subspan(first, body.faceSizes[face]));
        if (!body.faceColors.empty())
            mesh.triangleColors.resize(mesh.indices.size() / 3, body.faceColors[face]);
    }
    if (std::ranges::min(body.faceSizes) < 3)
        builder.warn(FileText::tr("Faces with fewer than three corners are left out."));
    return mesh.toShape();
}

Shape strokesOf(const MeshArrays& all, Primitive primitive, const std::vector<quint32>& ends) {
    MeshArrays strokes;
    strokes.primitive = primitive;
    strokes.vertices = primitive == Primitive::Points ? all.vertices : atEach(all.vertices, ends);
    strokes.vertexColors = primitive == Primitive::Points ? all.vertexColors : atEach(all.vertexColors, ends);
    strokes.indices.resize(strokes.vertices.size());
    std::iota(strokes.indices.begin(), strokes.indices.end(), 0);
    return strokes.toShape();
}

}  // namespace

void readPly(QByteArray bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress) {
    bytes = asUtf8(bytes);
    TextScanner text(bytes);
    const PlyHeader header = PlyHeader::read(text);
    PlyValues values(bytes, text, header.encoding);
    PlyBody body(header, values, progress.stage(0, 0.4));
    values.stray.report(builder);
    bytes.clear();
    if (body.missingPoints > 0)
        builder.warn(FileText::tr("Points without a position are left out: %L1.").arg(body.missingPoints));
    // Two elements of vertices may have different properties.
    const size_t count = body.mesh.vertices.size();
    if (std::ranges::any_of(
            std::array{body.mesh.normals.size(), body.mesh.vertexColors.size(), body.mesh.coordinates.size()},
            [&](size_t size) { return size != 0 && size != count; }))
        throw Refusal(FileText::tr("The header declares vertices twice, with different properties."));

    std::vector<Shape> shapes;
    if (!body.lineEnds.empty() || body.faceSizes.empty())
        shapes.push_back(
            strokesOf(body.mesh, body.lineEnds.empty() ? Primitive::Points : Primitive::Lines, body.lineEnds));
    if (!body.faceSizes.empty()) {
        if (!header.textureName.isEmpty())
            body.mesh.material.texture = Textures(builder, folder).fromFile(header.textureName);
        shapes.push_back(surfaceOf(body, builder, progress.stage(0.4, 0.6)));
    }
    builder.add({}, shapes);
}

}  // namespace grip3d
