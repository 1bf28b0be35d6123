#pragma once

#include "files/ModelBuilder.h"
#include "files/Progress.h"

namespace grip3d {

// What grip3d-convert writes before each of its messages. The libraries that it uses print other lines too.
constexpr QByteArrayView converterError = "grip3d-convert: error: ";
constexpr QByteArrayView converterWarning = "grip3d-convert: warning: ";

// Runs grip3d-convert on the file at `path`, and returns the GLB that it makes. Its warnings go to `builder`.
QByteArray convertToGlb(const QString& path, ModelBuilder& builder, const Progress& progress);

}  // namespace grip3d
