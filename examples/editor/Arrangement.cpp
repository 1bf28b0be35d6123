#include "Arrangement.h"

grip3d::Bounds roomFor(const grip3d::Model& model) {
    const QList<grip3d::AffineMatrix> placements = model.matrices();
    grip3d::Bounds room;
    for (qsizetype part = 0; part < placements.size(); ++part) {
        const grip3d::Bounds box = model.parts()[part].mesh.bounds();
        for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner)
            room.extend(placements[part] * box.corner(grip3d::Bounds::CornerType(corner)));
    }
    return room;
}

grip3d::Model placedBeside(const grip3d::Model& model, const grip3d::Bounds& occupied) {
    const grip3d::Bounds bounds = roomFor(model);
    if (!bounds.intersects(occupied))
        return model;
    const double gap = roundLength(bounds.merged(occupied), 0.1);
    const double offset = std::ceil((occupied.max().x() - bounds.min().x()) / gap + 0.5) * gap;
    grip3d::Model moved;
    for (grip3d::Model::Part part : model.parts()) {
        if (part.parent == grip3d::Model::noParent)
            part.transform.position.x() += offset;
        moved.add(part);
    }
    return moved;
}

double roundLength(const grip3d::Bounds& bounds, double fraction) {
    const double length = fraction * (bounds.isEmpty() ? 100 : bounds.sizes().maxCoeff());
    const double decade = std::pow(10, std::floor(std::log10(length)));
    return decade * (length >= 5 * decade ? 5 : length >= 2 * decade ? 2 : 1);
}
