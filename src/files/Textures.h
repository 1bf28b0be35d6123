#pragma once

#include "files/ModelBuilder.h"

#include <QDir>
#include <QHash>

namespace grip3d {

// Decodes the images of one model, up to a limit on their total size.
class GRIP3D_IMPORT_EXPORT Textures {
public:
    Textures(ModelBuilder& builder, const QDir& folder) : m_builder(builder), m_folder(folder) {}

    // These return the image called `name`, which they read only once. If that fails, they warn and return a null
    // image.
    QImage fromFile(const QString& name);
    QImage fromBytes(const QString& name, const std::function<QByteArray()>& read);

private:
    ModelBuilder& m_builder;
    QDir m_folder;
    QHash<QString, QImage> m_images;
    qint64 m_decodedBytes = 0;
};

}  // namespace grip3d
