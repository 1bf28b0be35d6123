#pragma once

#include "files/Refusal.h"
#include "files/gltf/GltfFormat.h"

#include <QDir>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace grip3d {

// The JSON and the buffers of a glTF or GLB file. Looking up something that does not exist throws a Refusal.
class GltfDocument {
public:
    // `bytes` must outlive the document.
    GltfDocument(const QByteArray& bytes, const QDir& folder);

    const QJsonObject& root() const { return m_root; }
    // Returns true if saveModel() wrote the file. A program that rewrites the file replaces the generator's name.
    bool isOurs() const { return m_root[u"asset"][u"generator"].toString() == gltf::generator; }
    // The entry at `index` of a top-level list such as "nodes".
    QJsonObject entry(QStringView list, const QJsonValue& index) const;
    // The bytes of a buffer view. A buffer's file is read when it is first needed.
    QByteArrayView bytesOf(const QJsonObject& view);
    const QDir& folder() const { return m_folder; }
    // The bytes of a data URI, or of a file beside this one.
    QByteArray fetch(const QString& uri);
    // Many meshes may share the same data, or have none in the file, so the file's size does not limit the memory used.
    void claimMemory(qint64 bytes);

    // Returns a non-negative integer that can be multiplied by a stride without overflow.
    static qint64 size(const QJsonObject& object, QStringView key, std::optional<qint64> fallback = std::nullopt);
    static Refusal badValue(QStringView key);

private:
    QByteArray splitChunks(const QByteArray& bytes);
    void checkSupport() const;
    QByteArrayView storedBytesOf(const QJsonObject& view);
    QByteArrayView buffer(const QJsonValue& index);

    QDir m_folder;
    QJsonObject m_root;
    QByteArray m_binaryChunk;
    QHash<qint64, QByteArray> m_buffers;
    QHash<QString, QByteArray> m_files;
    QHash<QByteArray, QByteArray> m_unpackedViews;
    qint64 m_bytesRead;
    qint64 m_claimedBytes = 0;
};

}  // namespace grip3d
