#pragma once

#include <grip3d/Model.h>

/// A small gear train on a base plate, in millimetres with Z up: something to try the tools on.
grip3d::Model gearTrain();
