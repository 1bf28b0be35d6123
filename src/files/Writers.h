#pragma once

#include "files/OutputFile.h"

#include <grip3d/Model.h>

namespace grip3d {

// Each writer throws a Refusal for a model that could not be loaded again from its format.
void writeGlb(const Model& model, OutputFile& file);
void writeStl(const Model& model, OutputFile& file);

}  // namespace grip3d
