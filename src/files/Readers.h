#pragma once

#include "files/ModelBuilder.h"
#include "files/Progress.h"

#include <QDir>

namespace grip3d {

// Each reader adds the parts in a file's bytes to `builder`, or throws a Refusal. Files that it refers to are looked up
// in `folder`. Those that take the bytes by value free them before they build meshes.
void readStl(QByteArray bytes, ModelBuilder& builder, const Progress& progress);
void readObj(QByteArray bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress);
void readPly(QByteArray bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress);
void read3mf(const QByteArray& bytes, ModelBuilder& builder, const Progress& progress);
void readGltf(const QByteArray& bytes, const QDir& folder, ModelBuilder& builder, const Progress& progress);

}  // namespace grip3d
