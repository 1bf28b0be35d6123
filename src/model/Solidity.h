#pragma once

#include "model/Surface.h"

namespace grip3d {

/// Whether a surface encloses a volume. Unlike Surface::isClosed, it allows for the cracks that real files have.
struct Solidity {
    explicit Solidity(const Surface& surface) {
        // By the divergence theorem, a closed surface has no net area, and gives the same volume along every axis.
        Vec3 area = Vec3::Zero();
        Mat3 volumes = Mat3::Zero();
        double wholeArea = 0;
        for (size_t i = 0; i < surface.triangleCount(); ++i) {
            const auto [a, b, c] = surface.triangle(i);
            area += surface.triangleNormal(i);
            wholeArea += surface.triangleNormal(i).norm();
            volumes += ((a + b + c) / 3 - surface.bounds.center()) * surface.triangleNormal(i).transpose();
        }
        const double volume = volumes.trace() / 3;
        isSolid = (volumes - volume * Mat3::Identity()).norm() + area.norm() * surface.radius < 0.01 * std::abs(volume);
        facing = volume > 0 ? Facing::Outward : Facing::Inward;
        isSheet = area.norm() > 0.6 * wholeArea;
        thickness = 2 * std::abs(volume) / wholeArea;
    }

    bool isSolid;
    bool isSheet;  // too flat to have an inside
    Facing facing;
    double thickness;  // of the plate that has the same volume and area
};

}  // namespace grip3d
