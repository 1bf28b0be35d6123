#pragma once

#include "files/Format.h"
#include "files/ModelBuilder.h"

namespace grip3d::convert {

// Each adds the parts of the file at `path` to `builder`, or throws a Refusal.
void readCad(const QString& path, Format format, ModelBuilder& builder);
void readWithAssimp(const QString& path, Format format, ModelBuilder& builder);

}  // namespace grip3d::convert
