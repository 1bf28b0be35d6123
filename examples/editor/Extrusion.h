#pragma once

#include <grip3d/Mesh.h>

#include <QPolygonF>

/// Extrudes `outline` upwards from Z = 0, with a round hole at the origin unless `boreRadius` is 0. The outline must
/// run counter-clockwise, and all of it must be visible from the origin.
grip3d::Mesh extrude(const QPolygonF& outline, double height, double boreRadius = 0);

/// `count` points on an arc, from one angle to another, in degrees.
QPolygonF arc(QPointF center, double radius, double from, double to, int count);
QPolygonF regularPolygon(double radius, int corners);
