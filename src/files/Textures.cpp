#include "files/Textures.h"

#include "files/FileBytes.h"
#include "files/Format.h"

#include <QBuffer>
#include <QImageReader>

namespace grip3d {

QImage Textures::fromFile(const QString& name) {
    return fromBytes(name, [&] {
        const std::optional<QString> path = findBeside(name, m_folder);
        if (!path)
            throw Refusal(FileText::tr("The file does not exist beside the model."));
        return readFileBytes(*path);
    });
}

QImage Textures::fromBytes(const QString& name, const std::function<QByteArray()>& read) {
    constexpr qint64 maxDecodedBytes = qint64(4) << 30;
    if (m_images.contains(name))
        return m_images.value(name);
    QImage image;
    const QString cause = causeOfFailure([&] {
        if (m_decodedBytes > maxDecodedBytes)
            throw Refusal(FileText::tr("The images unpack to more than the limit of 4 GiB."));
        QBuffer file;
        file.setData(read());
        // The extension is only a hint, for formats without a signature such as TGA.
        if (!QImageReader(&file, extensionOf(name).toLatin1()).read(&image))
            throw Refusal(FileText::tr("It is damaged, too large, or in a format that Qt cannot read."));
    });
    if (!cause.isEmpty())
        m_builder.warn(FileText::tr("The texture “%1” is left out. %2").arg(name, cause));
    m_decodedBytes += image.sizeInBytes();
    return m_images[name] = image;
}

}  // namespace grip3d
