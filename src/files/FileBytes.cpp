#include "files/FileBytes.h"

#include "files/Limits.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace grip3d {

QByteArray readFileBytes(const QString& path, const Progress& progress) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Refusal(FileText::tr("The file does not exist."));
    if (!info.isFile())  // a pipe or a device might never end
        throw Refusal(FileText::tr("It is a folder or a device, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal(FileText::tr("The file cannot be read: %1.").arg(file.errorString()));
    const qint64 size = file.size();
    checkFileSize(size);

    // Not memory-mapped: the host would crash if another program truncated a mapped file.
    constexpr qint64 blockSize = 8 << 20;
    QByteArray bytes(size, Qt::Uninitialized);
    for (qint64 done = 0; done < size;) {
        progress.report(done, size);
        const qint64 count = file.read(bytes.data() + done, std::min(blockSize, size - done));
        if (count <= 0)
            throw Refusal(FileText::tr("The file cannot be read: %1.").arg(file.errorString()));
        done += count;
    }
    return bytes;
}

std::optional<QString> findBeside(QString name, const QDir& folder) {
    name.replace(u'\\', u'/').remove(u'"');
    const auto follow = [&](const QString& path) -> std::optional<QString> {
        QFileInfo at(folder.path());
        for (const QString& step : path.split(u'/', Qt::SkipEmptyParts)) {
            const QDir inside(at.filePath());
            const QStringList names =
                inside.exists(step) ? QStringList{step} : inside.entryList(QDir::AllEntries, QDir::NoSort);
            const auto found = std::ranges::find_if(
                names, [&](const QString& each) { return each.compare(step, Qt::CaseInsensitive) == 0; });
            if (found == names.end())
                return std::nullopt;
            at.setFile(inside, *found);
        }
        return at.isFile() ? std::optional(at.canonicalFilePath()) : std::nullopt;
    };
    const std::optional<QString> whole =
        !name.contains(u':') && QDir::isRelativePath(name) ? follow(name) : std::nullopt;
    return whole ? whole : follow(name.section(u'/', -1).section(u':', -1));
}

QByteArray asUtf8(const QByteArray& text) {
    const auto marked = QStringConverter::encodingForData(text);
    return marked ? QString(QStringDecoder(*marked).decode(text)).toUtf8() : text;
}

}  // namespace grip3d
