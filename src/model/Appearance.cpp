#include "model/Appearance.h"

#include <algorithm>

namespace grip3d {
namespace {

VertexPaint paintOf(const MeshSource& source, quint32 vertex, size_t triangle) {
    const QRgb color = !source.triangleColors.empty() ? source.triangleColors[triangle]
                       : !source.vertexColors.empty() ? source.vertexColors[vertex]
                                                      : ~QRgb(0);
    const bool isPlaced = !source.textureCoordinates.empty() && source.textureCoordinates[vertex].allFinite();
    return {isPlaced ? source.textureCoordinates[vertex] : Eigen::Vector2f(0, 0),
            {quint8(qRed(color)), quint8(qGreen(color)), quint8(qBlue(color)), quint8(qAlpha(color))}};
}

SurfaceVertex withGivenNormal(SurfaceVertex vertex, const Eigen::Vector3f& normal) {
    if (const float size = normal.norm(); size > 0 && std::isfinite(size))
        vertex.normal = packedNormal(normal.x() / size, normal.y() / size, normal.z() / size);
    return vertex;
}

bool hasClearTexels(const QImage& image) {
    // Many meshes in a row may share a large image.
    thread_local std::pair<qint64, bool> last;
    if (image.hasAlphaChannel() && std::exchange(last.first, image.cacheKey()) != image.cacheKey()) {
        const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
        last.second = false;
        for (int y = 0; y < alpha.height() && !last.second; ++y)
            last.second = std::ranges::min(std::span(alpha.constScanLine(y), size_t(alpha.width()))) < 255;
    }
    return image.hasAlphaChannel() && last.second;
}

}  // namespace

Appearance::Appearance(const MeshSource& source, std::span<const quint32> indices, const Surface& surface)
    : material(source.material),
      hasColors(!source.vertexColors.empty() || !source.triangleColors.empty()),
      hasNormals(!source.normals.empty() && !surface.isStrokes()) {
    if (source.textureCoordinates.empty() || surface.isStrokes())
        material.texture = {};
    const bool isPainted = hasColors || isTextured();
    if (surface.isStrokes()) {
        for (quint32 vertex = 0; isPainted && vertex < source.positions.size(); ++vertex)
            paint.push_back(paintOf(source, vertex, 0));
    } else if (isPainted || hasNormals) {
        // A vertex of the source is drawn once for each normal and colour that it has. Its copies form a linked list.
        constexpr quint32 none = ~0U;
        std::vector<quint32> lastCopy(source.positions.size(), none);
        std::vector<quint32> previousCopy;
        drawnIndices.reserve(indices.size());
        for (size_t corner = 0; corner < indices.size(); ++corner) {
            const quint32 given = indices[corner];
            const SurfaceVertex& computed = surface.vertices[surface.indices[corner]];
            const SurfaceVertex vertex = hasNormals ? withGivenNormal(computed, source.normals[given]) : computed;
            const VertexPaint painted = paintOf(source, given, corner / 3);
            quint32 copy = lastCopy[given];
            // Only the latest few are tried, or a fan of many colours would take quadratic time.
            const auto differs = [&] {
                return vertices[copy].normal != vertex.normal || (isPainted && paint[copy].color != painted.color);
            };
            for (int tries = 8; copy != none && differs(); --tries)
                copy = tries > 0 ? previousCopy[copy] : none;
            if (copy == none) {
                copy = quint32(vertices.size());
                previousCopy.push_back(std::exchange(lastCopy[given], copy));
                vertices.push_back(vertex);
                if (isPainted)
                    paint.push_back(painted);
            }
            drawnIndices.push_back(copy);
        }
    }
    // QColor also takes 0xff0000 as opaque red.
    if (std::ranges::all_of(paint, [](const VertexPaint& each) { return each.color[3] == 0; })) {
        for (VertexPaint& each : paint)
            each.color[3] = 255;
    }
    hasCutOutTexture = material.alpha != Material::Alpha::Ignore && hasClearTexels(material.texture);
    isTranslucent =
        material.alpha == Material::Alpha::Blend &&
        (hasCutOutTexture || std::ranges::any_of(paint, [](const VertexPaint& each) { return each.color[3] < 255; }));
}

}  // namespace grip3d
