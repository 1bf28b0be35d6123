#include "files/gltf/GltfDocument.h"

#include "files/FileBytes.h"
#include "files/Limits.h"
#include "files/gltf/Compression.h"
#include "files/gltf/GltfNode.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUrl>

namespace grip3d {
namespace {

Refusal oldGltfVersion() {
    return Refusal(FileText::tr("Only version 2 of glTF is supported."));
}

QJsonObject parseGltfJson(const QByteArray& json) {
    if (!json.left(1024).trimmed().startsWith('{'))
        throw Refusal(FileText::tr("The file is not glTF: it starts with neither “glTF” nor “{”."));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(FileText::tr("The file is cut short or damaged: %1, in line %2 of its JSON.")
                          .arg(error.errorString())
                          .arg(1 + json.left(error.offset).count('\n')));
    }
    return document.object();
}

}  // namespace

GltfDocument::GltfDocument(const QByteArray& bytes, const QDir& folder) : m_folder(folder), m_bytesRead(bytes.size()) {
    m_root = parseGltfJson(bytes.startsWith("glTF") ? splitChunks(bytes) : asUtf8(bytes));
    checkSupport();
}

// Keeps the binary chunk and returns the JSON.
QByteArray GltfDocument::splitChunks(const QByteArray& bytes) {
    const auto need = [&](qint64 end) {
        if (end > bytes.size())
            throw Refusal(FileText::tr("The file is cut short: it has %L1 bytes of %L2.").arg(bytes.size()).arg(end));
    };
    const auto field = [&](qint64 at) { return qFromLittleEndian<quint32>(bytes.constData() + at); };
    need(gltf::headerSize);
    if (field(4) != 2)
        throw oldGltfVersion();
    const qint64 end = field(8);
    need(end);
    QByteArray json;
    for (qint64 at = gltf::headerSize; at + gltf::chunkHeaderSize <= end;) {
        const qint64 length = field(at), start = at + gltf::chunkHeaderSize;
        need(start + length);
        const QByteArray chunk = QByteArray::fromRawData(bytes.constData() + start, length);
        if (field(at + 4) == gltf::jsonChunk)
            json = chunk;
        else if (field(at + 4) == gltf::binaryChunk)
            m_binaryChunk = chunk;
        at = start + length;
    }
    while (json.endsWith('\0'))  // some programs pad with zeros instead of spaces
        json.chop(1);
    return json;
}

void GltfDocument::checkSupport() const {
    if (!m_root[u"asset"].isObject())
        throw Refusal(FileText::tr("The file is not glTF: its JSON has no “asset”."));
    if (!m_root[u"asset"][u"version"].toVariant().toString().startsWith(u'2'))
        throw oldGltfVersion();
    if (isOurs() && m_root[u"asset"][u"extras"][gltf::versionKey].toInt(1) > gltf::formatVersion)
        throw Refusal(FileText::tr("The file was saved by a newer version of Grip3D."));
    for (const QJsonValue required : m_root[u"extensionsRequired"].toArray()) {
        const QString name = required.toString();
        const bool leavesShapeAlone = name.contains(u"_materials_") || name.contains(u"_texture_") ||
                                      name.contains(u"_lights_") || name.contains(u"_technique") ||
                                      name == gltf::visibilityExtension;
        const bool isRead = name == gltf::dracoExtension || name == gltf::instancingExtension ||
                            name == u"KHR_mesh_quantization" || name.endsWith(u"_meshopt_compression");
        if (!leavesShapeAlone && !isRead) {
            throw Refusal(
                FileText::tr("The file needs the extension %1, which is not supported. Save it without.").arg(name));
        }
    }
}

QJsonObject GltfDocument::entry(QStringView list, const QJsonValue& index) const {
    const QJsonValue found = m_root[list][qsizetype(index.toInteger(-1))];
    if (!found.isObject()) {
        throw Refusal(FileText::tr("The file refers to entry “%1” of its “%2”, which does not exist.")
                          .arg(index.toVariant().toString(), list));
    }
    return found.toObject();
}

QByteArrayView GltfDocument::bytesOf(const QJsonObject& view) {
    const QJsonObject extensions = view[u"extensions"].toObject();
    const QJsonObject packed = extensions[extensions.contains(u"KHR_meshopt_compression") ? u"KHR_meshopt_compression"
                                                                                          : u"EXT_meshopt_compression"]
                                   .toObject();
    if (packed.isEmpty())
        return storedBytesOf(view);
    QByteArray& unpacked = m_unpackedViews[QJsonDocument(packed).toJson(QJsonDocument::Compact)];
    if (unpacked.isEmpty()) {
        const qint64 count = size(packed, u"count"), stride = size(packed, u"byteStride");
        if (stride == 0 || stride > 256)
            throw badValue(u"byteStride");
        const QByteArrayView source = storedBytesOf(packed);
        claimMemory(count * stride);
        unpacked = gltf::decodeMeshopt(source, size_t(count), size_t(stride), packed[u"mode"].toString(),
                                       packed[u"filter"].toString());
    }
    return unpacked;
}

QByteArrayView GltfDocument::storedBytesOf(const QJsonObject& view) {
    const QByteArrayView whole = buffer(view[u"buffer"]);
    const qint64 offset = size(view, u"byteOffset", 0), length = size(view, u"byteLength");
    if (offset + length > whole.size())
        throw Refusal(FileText::tr("A buffer view reaches past the end of its buffer."));
    return whole.sliced(offset, length);
}

QByteArrayView GltfDocument::buffer(const QJsonValue& index) {
    const QJsonObject declared = entry(u"buffers", index);
    QByteArray& bytes = m_buffers[index.toInteger()];
    if (bytes.isEmpty())
        bytes = declared.contains(u"uri") ? fetch(declared[u"uri"].toString()) : m_binaryChunk;
    if (const qint64 length = size(declared, u"byteLength"); bytes.size() < length)
        throw Refusal(FileText::tr("A buffer is cut short: it has %L1 bytes of %L2.").arg(bytes.size()).arg(length));
    return bytes;
}

QByteArray GltfDocument::fetch(const QString& uri) {
    if (uri.startsWith(u"data:")) {
        const QByteArray encoded = QStringView(uri).sliced(uri.indexOf(u',') + 1).toLatin1();
        const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            throw badValue(u"uri");
        return *decoded;
    }
    const QString name = QUrl::fromPercentEncoding(uri.toUtf8()).replace(u'\\', u'/');
    if (name.contains(u':') || QDir::isAbsolutePath(name))
        throw Refusal(FileText::tr("It needs “%1”, but only relative paths are followed.").arg(name));
    const QString path = m_folder.filePath(name);
    QByteArray& bytes = m_files[QFileInfo(path).canonicalFilePath()];
    if (bytes.isEmpty()) {
        const QString cause = causeOfFailure([&] { bytes = readFileBytes(path); });
        if (!cause.isEmpty())
            throw Refusal(FileText::tr("It needs “%1”. %2").arg(name, cause));
        m_bytesRead += bytes.size();
        checkFileSize(m_bytesRead);
    }
    return bytes;
}

void GltfDocument::claimMemory(qint64 bytes) {
    m_claimedBytes += bytes;
    if (m_claimedBytes > (qint64(64) << 20) + 200 * m_bytesRead)
        throw Refusal(FileText::tr("The meshes unpack to more than the limit of 64 MiB plus 200 times the file."));
    checkFileSize(m_claimedBytes);
}

qint64 GltfDocument::size(const QJsonObject& object, QStringView key, std::optional<qint64> fallback) {
    const qint64 value = object.contains(key) ? object[key].toInteger(-1) : fallback.value_or(-1);
    if (value < 0 || value > qint64(1) << 40)
        throw badValue(key);
    return value;
}

Refusal GltfDocument::badValue(QStringView key) {
    return Refusal(FileText::tr("The file has a missing or impossible value for “%1”.").arg(key));
}

}  // namespace grip3d
