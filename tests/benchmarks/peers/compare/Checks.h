#pragma once

#include "compare/Runs.h"

namespace grip3d::bench {

enum class Validity { Valid, Invalid };

/// Prints the evidence that all did the same work. The figures are invalid if one failed, drew or picked wrongly.
Validity printChecks(std::ostream& out, const std::vector<Heat>& heats);

}  // namespace grip3d::bench
