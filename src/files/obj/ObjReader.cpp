#include "files/FileBytes.h"
#include "files/Polygon.h"
#include "files/Readers.h"
#include "files/Textures.h"
#include "files/obj/MtlReader.h"
#include "files/obj/ObjFile.h"

#include <numeric>

namespace grip3d {
namespace {

QString shownName(const QByteArray& name) {
    return name.isEmpty() ? QString() : QString::fromUtf8(name);
}

// Gives each piece the vertices that it uses: one for each combination of a position, coordinates and a normal.
class ObjMeshes {
public:
    explicit ObjMeshes(const ObjFile& file) : m_file(file), m_latestAt(file.positions.size(), ObjFile::none) {}

    MeshArrays arraysOf(const ObjFile::Piece& piece, const ObjMaterial& material, const QImage& texture,
                        Progress progress) {
        MeshArrays mesh;
        mesh.primitive = piece.primitive;
        mesh.material.texture = texture;
        std::vector<quint32> vertices;
        vertices.reserve(piece.corners.size());
        for (const ObjFile::Corner& corner : piece.corners)
            vertices.push_back(
                vertexOf({corner.position, texture.isNull() ? ObjFile::none : corner.coordinates, corner.normal}));
        takeVertices(mesh, material);
        if (piece.primitive != Primitive::Triangles || vertices.size() == 3 * piece.faceSizes.size()) {
            mesh.indices = std::move(vertices);
            return mesh;
        }
        for (size_t first = 0; const quint16 size : piece.faceSizes) {
            progress.reportThrottled(qint64(first), std::ssize(vertices));
            appendPolygon(mesh, std::span(vertices).subspan(std::exchange(first, first + size), size));
        }
        return mesh;
    }

private:
    struct Vertex {
        ObjFile::Corner corner;
        quint32 previous;  // at the same position
    };

    quint32 vertexOf(const ObjFile::Corner& corner) {
        quint32 vertex = m_latestAt[corner.position];
        // Only the latest few are tried, or the hub of a large fan would take quadratic time.
        for (int tries = 0; vertex != ObjFile::none && tries < 16; ++tries, vertex = m_vertices[vertex].previous) {
            if (m_vertices[vertex].corner.coordinates == corner.coordinates &&
                m_vertices[vertex].corner.normal == corner.normal)
                return vertex;
        }
        m_vertices.push_back({corner, std::exchange(m_latestAt[corner.position], quint32(m_vertices.size()))});
        return m_latestAt[corner.position];
    }

    void takeVertices(MeshArrays& mesh, const ObjMaterial& material) {
        mesh.vertices.reserve(m_vertices.size());
        for (const auto& [corner, previous] : m_vertices) {
            m_latestAt[corner.position] = ObjFile::none;
            mesh.vertices.push_back(m_file.positions[corner.position]);
            if (!m_file.colors.empty())
                mesh.vertexColors.push_back(m_file.colors[corner.position]);
            if (corner.normal < m_file.normals.size()) {
                mesh.normals.resize(m_vertices.size(), Eigen::Vector3f::Zero());
                mesh.normals[mesh.vertices.size() - 1] = m_file.normals[corner.normal];
            }
            if (corner.coordinates < m_file.coordinates.size()) {
                const Eigen::Vector2f place =
                    m_file.coordinates[corner.coordinates].cwiseProduct(material.textureScale) + material.textureOffset;
                mesh.coordinates.resize(m_vertices.size(), Eigen::Vector2f::Zero());
                mesh.coordinates[mesh.vertices.size() - 1] = {place.x(), 1 - place.y()};
            }
        }
        m_vertices = std::vector<Vertex>();
    }

    const ObjFile& m_file;
    std::vector<quint32> m_latestAt;  // for each position, its latest vertex
    std::vector<Vertex> m_vertices;
};

ObjMaterial materialNamed(const QByteArray& name, const ObjMaterials& materials, const ObjFile& file,
                          ModelBuilder& builder) {
    for (const QByteArray& spelling : {name, name.left(name.indexOf(" #"))}) {
        if (materials.contains(spelling))
            return materials.value(spelling);
    }
    // A missing library has been reported already, and these names stand for no material.
    const bool isNone =
        name.isEmpty() || isKeyword(name, "(null)") || isKeyword(name, "none") || isKeyword(name, "default");
    if (!isNone && (!materials.isEmpty() || file.libraries.isEmpty()))
        builder.warn(FileText::tr("The material “%1” is not defined in any MTL file.").arg(shownName(name)));
    return {};
}

void addCloud(ObjFile& file, ModelBuilder& builder) {
    builder.warn(FileText::tr("The file has no faces, so its vertices are shown as points. It may be cut short."));
    MeshArrays cloud;
    cloud.primitive = Primitive::Points;
    cloud.vertices = std::move(file.positions);
    cloud.vertexColors = std::move(file.colors);
    cloud.indices.resize(cloud.vertices.size());
    std::iota(cloud.indices.begin(), cloud.indices.end(), 0);
    builder.add({}, std::array{cloud.toShape()});
}

}  // namespace

void readObj(QByteArray bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress) {
    ObjFile file(asUtf8(std::exchange(bytes, {})), progress.stage(0, 0.6));
    file.stray.report(builder);
    if (file.pieces.empty())
        return addCloud(file, builder);
    const ObjMaterials materials = readObjMaterials(file.libraries, folder, builder);
    Textures textures(builder, folder);
    ObjMeshes meshes(file);
    std::vector<std::vector<Shape>> shapes(size_t(file.partNames.size()));
    for (size_t i = 0; i < file.pieces.size(); ++i) {
        ObjFile::Piece& piece = file.pieces[i];
        const Progress stage = progress.stage(0.6, 1).stage(double(i) / double(file.pieces.size()),
                                                            double(i + 1) / double(file.pieces.size()));
        stage.report(0, 1);
        const ObjMaterial material = materialNamed(piece.material, materials, file, builder);
        const MeshArrays arrays =
            meshes.arraysOf(piece, material,
                            material.textureName.isEmpty() ? QImage() : textures.fromFile(material.textureName), stage);
        piece.corners = std::vector<ObjFile::Corner>();
        // Other programs show a texture in place of the colour, which some then write as black.
        const bool hasColor =
            arrays.coordinates.empty() && (material.textureName.isEmpty() || material.color != Qt::black);
        const bool groupSaysMore = !piece.group.isEmpty() && piece.group != file.partNames[piece.part];
        shapes[size_t(piece.part)].push_back(arrays.toShape(shownName(groupSaysMore ? piece.group : piece.material),
                                                            hasColor ? material.color : QColor(), material.opacity));
    }
    for (size_t part = 0; part < shapes.size(); ++part) {
        if (std::ranges::any_of(shapes[part], &Mesh::isDrawn, &Shape::mesh))
            builder.add({shownName(file.partNames[qsizetype(part)]), {}, {}, {}}, shapes[part]);
        else if (!shapes[part].empty())
            builder.warnOfEmptyMesh();
    }
}

}  // namespace grip3d
