#pragma once

#include <QString>
#include <QSurfaceFormat>

namespace grip3d {

struct FormatChoice {
    QSurfaceFormat format;
    QString error;  // why a widget cannot be shown; empty if it can
};

/// Finds, by creating contexts, the format nearest to the default one in which a widget can draw and its window can
/// show the result. It changes the default format if that is what it takes.
FormatChoice chooseSurfaceFormat();

}  // namespace grip3d
