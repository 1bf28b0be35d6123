// Where new parts go, so that they can be seen and grabbed.
#pragma once

#include <grip3d/Model.h>

/// A box that holds `model`. Unlike Model::bounds(), it does not visit each vertex of each instance.
grip3d::Bounds roomFor(const grip3d::Model& model);

/// `model`, moved along X to stand beside `occupied` if it would reach into it.
grip3d::Model placedBeside(const grip3d::Model& model, const grip3d::Bounds& occupied);

/// A round length, such as 0.5 or 20, that is about `fraction` of the size of `bounds`, or of 100 if they are empty.
double roundLength(const grip3d::Bounds& bounds, double fraction);
