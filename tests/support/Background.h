// A host cannot wait for the library's background work, but tests and benchmarks need to.
#pragma once

#include "../../src/base/Background.h"
