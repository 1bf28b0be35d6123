#pragma once

#include <grip3d/Model.h>

#include <QIODevice>

namespace grip3d {

// Each throws a Refusal for a model that the format cannot hold. A failed write is for `device` to remember.
void writeGlb(const Model& model, QIODevice& device);
void writeStl(const Model& model, QIODevice& device);

}  // namespace grip3d
