#include "files/MeshArrays.h"

#include "files/Refusal.h"

namespace grip3d {
namespace {

bool hasArea(const MeshSource& triangles) {
    const auto corner = [&](size_t i) { return triangles.positions[triangles.indices[i]]; };
    for (size_t i = 0; i < triangles.indices.size(); i += 3) {
        // NaN passes this test, so that Mesh reports it as an error.
        if ((corner(i + 1) - corner(i)).cross(corner(i + 2) - corner(i)).squaredNorm() != 0)
            return true;
    }
    return false;
}

}  // namespace

Mesh meshOf(const MeshSource& source) {
    if (source.indices.empty())
        return {};
    if (std::ranges::max(source.indices) >= source.positions.size())
        throw Refusal(FileText::tr("A mesh has an index that is out of range."));
    if (source.primitive == Primitive::Triangles && !hasArea(source))
        return {};
    QString fault;
    Mesh mesh = Mesh::fromSource(source, &fault);
    if (!mesh.isValid())
        throw Refusal(fault);
    return mesh;
}

Shape MeshArrays::toShape(const QString& name, const QColor& color, double opacity) const {
    MeshSource source = this->source();
    if (coordinates.empty())
        source.material.texture = {};
    const std::vector<QRgb>& colors = triangleColors.empty() ? vertexColors : triangleColors;
    if (colors.empty() || !isUniform(colors))
        return {name, meshOf(source), colors.empty() ? color : QColor(), opacity};
    source.vertexColors = source.triangleColors = {};
    // Programs that do not use alpha may write it as zero.
    const int alpha = qAlpha(colors.front());
    return {name, meshOf(source), QColor(colors.front()), alpha > 0 ? opacity * alpha / 255 : opacity};
}

}  // namespace grip3d
