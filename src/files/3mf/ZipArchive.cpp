#include "files/3mf/ZipArchive.h"

#include "files/Refusal.h"

#include <zip.h>
#include <QUrl>

namespace grip3d {

ZipArchive::ZipArchive(const QByteArray& bytes) : m_bytes(bytes) {
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), zip_uint64_t(m_bytes.size()), 0, nullptr);
    zip_t* archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive) {
        zip_source_free(source);
        throw Refusal(FileText::tr("The file is cut short, or is not 3MF: it is not a zip archive."));
    }
    m_archive.reset(archive, zip_discard);
}

bool ZipArchive::contains(const QString& name) const {
    return zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray ZipArchive::read(const QString& path) {
    const QString name = path.sliced(path.startsWith(u'/') ? 1 : 0);
    zip_stat_t entry{};
    const auto finds = [&](const QString& spelling) {
        return zip_stat(m_archive.get(), spelling.toUtf8().constData(), ZIP_FL_NOCASE, &entry) == 0;
    };
    if (!finds(name) && !finds(QUrl::fromPercentEncoding(name.toUtf8())))
        throw Refusal(FileText::tr("The archive lacks “%1”.").arg(name));
    const qint64 limit = std::min(qint64(4) << 30, (qint64(64) << 20) + 100 * m_bytes.size());
    if (std::cmp_greater(entry.size, limit - m_unpackedBytes))
        throw Refusal(
            FileText::tr("The archive unpacks to more than the limit of 64 MiB plus 100 times its size, or 4 GiB."));
    m_unpackedBytes += qint64(entry.size);

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                  zip_fclose);
    QByteArray bytes(qsizetype(entry.size), Qt::Uninitialized);
    // The second read finds the end, where the checksum is compared.
    char surplus = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &surplus, 1) != 0)
        throw Refusal(FileText::tr("“%1” in the archive is damaged or encrypted.").arg(name));
    return bytes;
}

}  // namespace grip3d
